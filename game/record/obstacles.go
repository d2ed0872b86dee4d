package record

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
	"github.com/accrete-game/accrete/physics"
)

func appendObstacles(dst []byte, obstacles []physics.Obstacle) []byte {
	dst = wire.AppendCounts(dst, len(obstacles))
	for _, o := range obstacles {
		dst = wire.AppendFloats(wire.AppendCounts(dst, wire.Flags(o.Restitution != nil, o.Friction != nil), len(o.Points)), o.R)
		for _, own := range [...]*float32{o.Restitution, o.Friction} {
			if own != nil {
				dst = wire.AppendFloats(dst, *own)
			}
		}
		for _, p := range o.Points {
			dst = wire.AppendFloats(dst, p.X, p.Y)
		}
	}
	return dst
}

// readObstacles returns them in their JSON form.
func readObstacles(in *wire.Reader) []any {
	obstacles := []any{}
	for n, points := in.Count(game.MaxSegments), 2*game.MaxSegments; n > 0 && !in.Bad; n-- {
		var restitution, friction bool
		in.Flags(&restitution, &friction)
		count := in.Count(points)
		points -= count
		o := readFloats(in, map[string]any{}, "r")
		if restitution {
			readFloats(in, o, "restitution")
		}
		if friction {
			readFloats(in, o, "friction")
		}
		if count == 1 {
			readFloats(in, o, "x", "y")
		} else {
			rail := make([]any, count)
			for i := range rail {
				rail[i] = []any{float64(in.Float()), float64(in.Float())}
			}
			o["points"] = rail
		}
		obstacles = append(obstacles, o)
	}
	return obstacles
}
