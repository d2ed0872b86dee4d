package sketch

import (
	"math"

	"github.com/accrete-game/accrete/game/bot/internal/lanes"
)

// Falls is a list of discs to be let fall on a board, which is far quicker for
// many at once. The zero value is empty.
type Falls struct{ x, y, r []float32 }

// aimOffsets are the places from which a piece is aimed at: 1 would just graze it.
var aimOffsets = [...]float32{0, -0.45, 0.45, -0.9, 0.9}

// Reset empties the list.
func (f *Falls) Reset() { f.x, f.r = f.x[:0], f.r[:0] }

// Add lists a disc of radius r that falls at x. Discs are indexed in the order of adding.
func (f *Falls) Add(x, r float32) { f.x, f.r = append(f.x, x), append(f.r, r) }

// Aim lists discs of radius r that fall on and beside p, and returns the index for [Falls.Nearest].
func (f *Falls) Aim(b *Board, p Piece, r float32) int {
	for _, offset := range &aimOffsets {
		f.Add(min(max(p.X+float32(offset*(p.R+r)), r), b.Mode.Width-r), r)
	}
	return len(f.x) - len(aimOffsets)
}

// Land finds where each disc first touches.
func (f *Falls) Land(b *Board) {
	for len(f.x)%lanes.Width != 0 {
		f.Add(0, 0)
	}
	f.y = append(f.y[:0], f.r...)
	xs, ys, rs := lanes.Of(f.x), lanes.Of(f.y), lanes.Of(f.r)
	var zero vector
	for k := range b.Pieces {
		p := &b.Pieces[k]
		px, py, pr := lanes.Splat(p.X), lanes.Splat(p.Y), lanes.Splat(p.R)
		for i := range xs {
			reach, off := rs[i].Add(pr), xs[i].Sub(px)
			square := reach.Sub(off).Mul(reach.Add(off))
			if hits := square.Greater(zero).And(py.Add(reach).Greater(ys[i])); lanes.Any(hits) {
				ys[i] = ys[i].Max(py.Add(square.Sqrt()).Masked(hits))
			}
		}
	}
	lanes.Done()
}

// Height is where the centre of a disc came to.
func (f *Falls) Height(index int) float32 { return f.y[index] }

// Nearest finds, of the discs aimed at p, the one that landed nearest: its x, and the gap that it left.
func (f *Falls) Nearest(aim int, p Piece) (x, gap float32) {
	best := uint64(math.MaxUint64)
	for i := aim; i < aim+len(aimOffsets); i++ {
		left := max(Length(f.x[i]-p.X, f.y[i]-p.Y)-p.R-f.r[i], touchGap)
		best = min(best, uint64(math.Float32bits(left))<<32|uint64(i)) // positive floats sort as their bits do
	}
	return f.x[uint32(best)], math.Float32frombits(uint32(best>>32)) - touchGap
}
