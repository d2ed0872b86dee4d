package record

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/wire"
	"github.com/accrete-game/accrete/physics"
)

// decode reads what Record.append wrote, as a part of k. Memory grows with the
// data read, never with a count that the data claims.
func (k kind) decode(data []byte) (*Record, error) {
	in := &wire.Reader{Data: data}
	r := &Record{Rules: in.Count(wire.MaxCount)}
	name := string(in.Bytes(in.Count(len(data))))
	r.Seed = in.Uint32()
	var custom bool
	in.Flags(&custom)
	if in.Bad {
		return nil, k.altered()
	}

	var err error
	if r.Mode, err = game.ModeNamed(name); err != nil && name != game.PlainName {
		return nil, k.newer() // its checksum held, so this is a mode added since
	}
	if custom {
		if r.Scene, err = readScene(in, name, r.Seed); err != nil {
			return nil, k.altered()
		}
		r.Mode = r.Scene.Mode
	}
	if r.Mode == nil {
		return nil, k.altered()
	}
	r.readMoves(in)
	r.readClaim(in)
	if !in.Done() || r.Rules != game.RulesVersion && r.crowded() {
		return nil, k.altered()
	}
	return r, nil
}

// readScene goes by way of the JSON form, so that a scene in a record meets
// the very same limits as one in a file.
func readScene(in *wire.Reader, mode string, seed uint32) (*game.Scene, error) {
	var sleep bool
	in.Flags(&sleep)
	scene := map[string]any{"sleep": sleep}
	readFloats := func(into map[string]any, keys ...string) {
		for _, key := range keys {
			into[key] = float64(in.Float())
		}
	}
	if mode == game.PlainName {
		readFloats(scene, "width", "height", "gravity", "restitution", "friction")
		in.Require(seed == 0)
	} else {
		scene["mode"], scene["seed"] = mode, float64(seed)
	}
	bodies := []any{}
	for n := in.Count(game.MaxBodies); n > 0 && !in.Bad; n-- {
		body := map[string]any{}
		tier := in.Count(tierBits)
		if readFloats(body, "x", "y", "vx", "vy"); tier == 0 {
			readFloats(body, "r")
		} else {
			body["tier"] = float64(tier - 1)
		}
		bodies = append(bodies, body)
	}
	scene["bodies"] = bodies
	return game.ReadScene(scene)
}

func (r *Record) readMoves(in *wire.Reader) {
	aims := uint64(in.Count(maxCoordinate * game.AimsPerUnit))
	in.Require(aims > 0)
	step := uint64(0)
	for n := in.Count(len(in.Data)); n > 0 && !in.Bad; n-- {
		folded := in.Uvarint()
		wait := folded / aims
		step += wait >> 1
		in.Require(step <= wire.MaxCount)
		r.Moves = append(r.Moves, Move{Step: int(step), X: float32(folded%aims) / game.AimsPerUnit, Swap: wait&1 != 0})
	}
}

func (r *Record) readClaim(in *wire.Reader) {
	var ok bool
	r.Tally, in.Data, ok = game.ReadTally(r.Mode, in.Data)
	in.Require(ok)
	r.Hash = in.Uint64()
	for n := in.Count(2 * game.MaxBodies); n > 0 && !in.Bad; n-- {
		head := in.Count(aboveBit | movingBit | tierBits)
		p := game.Placement{
			Tier: game.Tier(head&tierBits - 1),
			X:    float32(in.Count(maxCoordinate*boardScale)) / boardScale,
			Y:    float32(in.Count(maxCoordinate*boardScale)) / boardScale,
		}
		if p.Tier == game.NoTier {
			p.R = in.Float()
		} else if int(p.Tier) < len(r.Mode.Radii) {
			p.R = r.Mode.Radii[p.Tier]
		}
		in.Require(p.R >= game.MinRadius && r.Mode.Fits(p.R))
		if head&movingBit != 0 {
			p.VX = float32(in.Signed(maxCoordinate))
			p.VY = float32(in.Signed(maxCoordinate))
		}
		above := 0
		if head&aboveBit != 0 {
			above = in.Count(game.DangerSteps)
		}
		r.Board, r.Above = append(r.Board, p), append(r.Above, uint16(above))
	}
}

// crowded reports whether the record's board is one that no scene could be. It
// matters for a record that is played on from its board, which no replay vouches for.
func (r *Record) crowded() bool {
	bodies := make([]physics.Body, len(r.Board))
	for i, p := range r.Board {
		bodies[i] = physics.Body{X: min(p.X, r.Mode.Width), Y: min(p.Y, r.Mode.Height), R: p.R}
	}
	return physics.CheckCrowding(r.Mode.Config, bodies) != nil
}
