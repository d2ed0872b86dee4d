package record

import (
	"math"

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
		if r.Scene, err = r.readScene(in, name); err != nil {
			return nil, k.unsound(r.Rules)
		}
		r.Mode = r.Scene.Mode
	}
	if r.Mode == nil {
		return nil, k.altered()
	}
	r.readMoves(in)
	r.readClaim(in)
	if !in.Done() || r.Rules != game.RulesVersion && r.crowded() {
		return nil, k.unsound(r.Rules)
	}
	return r, nil
}

// unsound refuses a payload that these rules could not have written.
func (k kind) unsound(rules int) error {
	if rules > game.RulesVersion {
		return k.newer()
	}
	return k.altered()
}

// older reports whether the record's mode may have had another box, other
// tiers or another timer. It opens all the same, fitted to today's.
func (r *Record) older() bool { return r.Rules < game.RulesVersion }

// readScene goes by way of the JSON form, so that a scene in a record meets
// the very same limits as one in a file.
func (r *Record) readScene(in *wire.Reader, mode string) (*game.Scene, error) {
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
		in.Require(r.Seed == 0)
	} else {
		scene["mode"], scene["seed"] = mode, float64(r.Seed)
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
	if r.older() {
		bodies = bodies[:0] // the opening is never played again, and may not fit today's box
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
	tally, rest, ok := game.ReadTally(r.Mode, in.Data)
	r.Tally, in.Data = tally.Within(r.Mode), rest
	in.Require(ok && (r.Tally == tally || r.older()))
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
		} else {
			in.Require(p.Tier <= r.Mode.Top() || r.older())
			p.Tier = min(p.Tier, r.Mode.Top())
			p.R = r.Mode.Radii[p.Tier]
		}
		in.Require(p.R >= game.MinRadius && r.Mode.Fits(p.R))
		if head&movingBit != 0 {
			p.VX = float32(in.Signed(maxCoordinate))
			p.VY = float32(in.Signed(maxCoordinate))
		}
		above := 0
		if head&aboveBit != 0 {
			above = in.Count(math.MaxUint16)
		}
		r.Board, r.Above = append(r.Board, p), append(r.Above, uint16(above))
	}
}

// crowded reports whether the record's board is too dense to play on from. No
// replay vouches for such a board.
func (r *Record) crowded() bool {
	bodies := make([]physics.Body, len(r.Board))
	for i, p := range r.Board {
		bodies[i] = physics.Body{X: min(p.X, r.Mode.Width), Y: min(p.Y, r.Mode.Height), R: p.R}
	}
	// The mode may have had smaller pieces, or a larger box.
	roomy := r.Mode.Config
	roomy.Width, roomy.Height = 2*roomy.Width, 2*roomy.Height
	return physics.CheckCrowding(roomy, bodies) != nil
}
