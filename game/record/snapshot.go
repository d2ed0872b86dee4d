package record

import (
	"encoding/binary"
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
	"github.com/accrete-game/accrete/physics"
)

const (
	// boardScale is the number of positions to a unit in a snapshot.
	boardScale = 128

	// maxCoordinate bounds the positions and speeds of a snapshot.
	maxCoordinate = 20_000
)

// The first byte of a body in a snapshot holds its tier and these.
const (
	tierBits  = 0x1f
	movingBit = 0x20
	aboveBit  = 0x40
)

// A Snapshot is a game at one moment, in a form that needs no solver.
type Snapshot struct {
	Tally game.Tally
	// Board has positions to 1/128 unit and whole speeds. Above is parallel,
	// see game.Piece.
	Board []game.Placement
	Above []uint16
}

func snapshotOf(g *game.Game) Snapshot {
	pieces := g.Pieces()
	s := Snapshot{g.Tally(), make([]game.Placement, len(pieces)), make([]uint16, len(pieces))}
	for i, b := range g.Bodies() {
		s.Board[i] = game.Placement{
			X: rounded(b.X, boardScale), Y: rounded(b.Y, boardScale),
			VX: rounded(b.VX, 1), VY: rounded(b.VY, 1), R: b.R, Tier: pieces[i].Tier,
		}
		s.Above[i] = pieces[i].Above
	}
	return s
}

func rounded(f float32, scale float64) float32 {
	return float32(math.Round(float64(max(-maxCoordinate, min(f, maxCoordinate)))*scale) / scale)
}

// append puts a hash between the tally and the board.
func (s *Snapshot) append(dst []byte, hash uint64) []byte {
	dst = binary.LittleEndian.AppendUint64(s.Tally.Append(dst), hash)
	dst = wire.AppendCounts(dst, len(s.Board))
	for i, p := range s.Board {
		head := int(p.Tier) + 1
		if p.VX != 0 || p.VY != 0 {
			head |= movingBit
		}
		if s.Above[i] > 0 {
			head |= aboveBit
		}
		dst = wire.AppendCounts(dst, head, int(p.X*boardScale), int(p.Y*boardScale))
		if p.Tier == game.NoTier {
			dst = wire.AppendFloats(dst, p.R)
		}
		if head&movingBit != 0 {
			dst = binary.AppendVarint(binary.AppendVarint(dst, int64(p.VX)), int64(p.VY))
		}
		if head&aboveBit != 0 {
			dst = wire.AppendCounts(dst, int(s.Above[i]))
		}
	}
	return dst
}

// readSnapshot fits a snapshot of older rules, whose mode may have had other
// tiers, to today's.
func readSnapshot(in *wire.Reader, o *Origin) (s Snapshot, hash uint64) {
	mode, older := o.Mode, o.Rules < o.Mode.Version
	tally, rest, ok := game.ReadTally(mode, in.Data)
	s.Tally, in.Data = tally.Within(mode), rest
	in.Require(ok && (s.Tally == tally || older))
	hash = in.Uint64()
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
			in.Require(p.Tier <= mode.Top() || older)
			p.Tier = min(p.Tier, mode.Top())
			p.R = mode.Radii[p.Tier]
		}
		in.Require(p.R >= game.MinRadius && mode.Fits(p.R))
		if head&movingBit != 0 {
			p.VX = float32(in.Signed(maxCoordinate))
			p.VY = float32(in.Signed(maxCoordinate))
		}
		above := 0
		if head&aboveBit != 0 {
			above = in.Count(math.MaxUint16)
		}
		s.Board, s.Above = append(s.Board, p), append(s.Above, uint16(above))
	}
	return s, hash
}

// crowded reports whether the board is too dense to play on from. No replay
// vouches for such a board.
func (s *Snapshot) crowded(m *game.Mode) bool {
	bodies := make([]physics.Body, len(s.Board))
	for i, p := range s.Board {
		bodies[i] = physics.Body{X: min(p.X, m.Width), Y: min(p.Y, m.Height), R: p.R}
	}
	// The mode may have had smaller pieces, or a larger box.
	roomy := m.Config
	roomy.Width, roomy.Height = 2*roomy.Width, 2*roomy.Height
	return physics.CheckCrowding(roomy, bodies) != nil
}

// FromBoard goes on from the record's stored board, without its moves.
func (r *Record) FromBoard() *Session {
	o, from := r.Origin, r.Snapshot
	o.From = &from
	return o.Begin()
}
