package record

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
)

func appendScene(dst []byte, s *game.Scene) []byte {
	m := s.Mode
	ownAttractor := m.Attracts && !m.Deals() // a mode brings its own
	dst = wire.AppendCounts(dst, wire.Flags(m.Sleep, ownAttractor, len(m.Obstacles) > 0, m.Level != nil))
	if !m.Deals() {
		dst = wire.AppendFloats(dst, m.Width, m.Height, m.Gravity, m.Restitution, m.Friction)
	}
	if ownAttractor {
		dst = wire.AppendFloats(dst, m.Attractor.X, m.Attractor.Y)
	}
	if len(m.Obstacles) > 0 {
		dst = appendObstacles(dst, m.Obstacles)
	}
	if m.Level != nil {
		dst = appendLevel(dst, m)
	}
	dst = wire.AppendCounts(dst, len(s.Bodies))
	for _, p := range s.Bodies {
		dst = wire.AppendFloats(wire.AppendCounts(dst, int(p.Tier)+1), p.X, p.Y, p.VX, p.VY)
		if p.Tier == game.NoTier {
			dst = wire.AppendFloats(dst, p.R)
		}
	}
	return dst
}

// readScene goes by way of the JSON form, so that a scene in a record meets
// the very same limits as one in a file.
func (o *Origin) readScene(in *wire.Reader, mode string, older bool, maxBodies int) (*game.Scene, error) {
	var sleep, attractor, obstacles, level bool
	in.Flags(&sleep, &attractor, &obstacles, &level)
	scene := map[string]any{"sleep": sleep}
	if mode == game.PlainName {
		readFloats(in, scene, "width", "height", "gravity", "restitution", "friction")
		in.Require(o.Seed == 0)
	} else {
		scene["mode"], scene["seed"] = mode, float64(o.Seed)
	}
	if attractor {
		scene["attractor"] = readFloats(in, map[string]any{}, "x", "y")
	}
	if obstacles {
		scene["obstacles"] = readObstacles(in)
	}
	number := 0
	if level {
		number = readLevel(in, scene)
	}
	bodies := []any{}
	n := in.Count(game.MaxBodies)
	if n > maxBodies {
		return nil, tooLarge(n, maxBodies, "bodies")
	}
	for ; n > 0 && !in.Bad; n-- {
		body := map[string]any{}
		tier := in.Count(tierBits)
		if readFloats(in, body, "x", "y", "vx", "vy"); tier == 0 {
			readFloats(in, body, "r")
		} else {
			body["tier"] = float64(tier - 1)
		}
		bodies = append(bodies, body)
	}
	if older {
		bodies = bodies[:0] // the opening is never played again, and may not fit today's box
	}
	scene["bodies"] = bodies
	s, err := game.ReadScene(scene)
	if err != nil {
		return nil, err
	}
	if number > 0 {
		s = s.Numbered(number)
	}
	return s.Attempt(o.Seed), nil
}

// readFloats reads a number for each key into an object, which it returns.
func readFloats(in *wire.Reader, into map[string]any, keys ...string) map[string]any {
	for _, key := range keys {
		into[key] = float64(in.Float())
	}
	return into
}
