// Package sketch guesses what a drop will do, in about the time that the
// engine takes for three steps. It is rough, but good enough to pick the drops
// that are worth simulating, and to tune on.
package sketch

import (
	"math"

	"github.com/accrete-game/accrete/game"
)

// A Board is a game at rest, reduced to what a player sees of it.
type Board struct {
	Mode          *game.Mode
	Pieces        []Piece // from the smallest tier up
	Held, Reserve game.Tier
	Next          [3]game.Tier // NoTier beyond the preview
}

// A Piece is a disc with a tier.
type Piece struct {
	X, Y, R float32
	Tier    game.Tier
}

// A Move is a drop at X, after a swap with the reserve if Swap is set.
type Move struct {
	X    float32
	Swap bool
}

// Look fills b from g, reusing its memory. It leaves out plain balls, and the
// smallest pieces of a board that has more than any game reaches.
func (b *Board) Look(g *game.Game) {
	b.Mode, b.Held, b.Reserve, b.Next = g.Mode(), g.Held(), g.Reserve(), g.Next()
	b.Pieces = b.Pieces[:0]
	bodies := g.Bodies()
	for tier := range game.Tier(len(b.Mode.Radii)) {
		for i, p := range g.Pieces() {
			if p.Tier == tier {
				b.Pieces = append(b.Pieces, Piece{bodies[i].X, bodies[i].Y, bodies[i].R, tier})
			}
		}
	}
	if extra := len(b.Pieces) - maxPieces; extra > 0 {
		b.Pieces = append(b.Pieces[:0], b.Pieces[extra:]...)
	}
}

// Forget takes the last n of the held and coming pieces out of view.
func (b *Board) Forget(n int) {
	for i := max(len(b.Next)-n, 0); i < len(b.Next); i++ {
		b.Next[i] = game.NoTier
	}
	if n > len(b.Next) {
		b.Held = game.NoTier
	}
}

// Hand is the tier that would be dropped, with or without a swap.
func (b *Board) Hand(swap bool) game.Tier {
	switch {
	case !swap:
		return b.Held
	case b.Reserve != game.NoTier:
		return b.Reserve
	}
	return b.Next[0]
}

// Moves appends the drops worth trying: onto each twin within reach, and at
// that many places from wall to wall. With swap, it does so for the reserve too.
func (b *Board) Moves(dst []Move, places int, swap bool) []Move {
	dst = b.movesOfHand(dst, places, false)
	if swap && b.Hand(true) != b.Held {
		dst = b.movesOfHand(dst, places, true)
	}
	return dst
}

func (b *Board) movesOfHand(dst []Move, places int, swap bool) []Move {
	tier := b.Hand(swap)
	if tier == game.NoTier {
		return dst
	}
	r := b.Mode.Radii[tier]
	for _, p := range b.Pieces {
		if p.Tier != tier {
			continue
		}
		if x, gap := b.Approach(p, r); gap < r {
			dst = append(dst, Move{x, swap})
		}
	}
	for i := range places {
		dst = append(dst, Move{r + (b.Mode.Width-r-r)*float32(i)/float32(places-1), swap})
	}
	return dst
}

// Landing is the height at which a disc that falls at x first touches.
func (b *Board) Landing(x, r float32) float32 {
	y := r
	for i := range b.Pieces {
		p := &b.Pieces[i]
		if reach, off := r+p.R, x-p.X; off*off < reach*reach && p.Y+reach > y {
			y = max(y, p.Y+Sqrt((reach-off)*(reach+off)))
		}
	}
	return y
}

// Approach finds the x from which a disc of radius r lands nearest to p, and
// the gap that it leaves.
func (b *Board) Approach(p Piece, r float32) (x, gap float32) {
	gap = math.MaxFloat32
	for _, lean := range [...]float32{0, -0.45, 0.45, -0.9, 0.9} {
		at := min(max(p.X+float32(lean*(p.R+r)), r), b.Mode.Width-r)
		if left := p.Gap(Piece{X: at, Y: b.Landing(at, r), R: r}); left < gap {
			x, gap = at, left
		}
		if gap < touchGap {
			break
		}
	}
	return x, gap
}

// Gap is the distance between two pieces' edges, or 0 if they overlap.
func (p Piece) Gap(q Piece) float32 { return max(Sqrt(norm2(p.X-q.X, p.Y-q.Y))-p.R-q.R, 0) }

// Sqrt is the square root, which has the same bits on every machine.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// norm2 is x² + y², never fused.
func norm2(x, y float32) float32 { return float32(x*x) + float32(y*y) }
