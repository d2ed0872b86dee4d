// Package sketch guesses what a drop will do, in about the time that the
// engine takes for four steps. It is close enough to plan with, and to tune on.
package sketch

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/game"
)

// A Board is a game at rest, reduced to what a player sees of it.
type Board struct {
	Mode          *game.Mode
	Line          float32 // the mode's, unless the board is to be judged more leniently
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

// Read fills b from g, reusing its memory. It leaves out plain balls, and the
// smallest pieces of a board that has more than any game reaches.
func (b *Board) Read(g *game.Game) {
	b.Mode, b.Held, b.Reserve, b.Next = g.Mode(), g.Held(), g.Reserve(), g.Next()
	b.Line, b.Pieces = b.Mode.Line, b.Pieces[:0]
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

// Top is the height of the pile.
func (b *Board) Top() (top float32) {
	for _, p := range b.Pieces {
		top = max(top, p.Y+p.R)
	}
	return top
}

// Resembles reports whether two boards have the same pieces, in hand too, and
// none of them further than reach, across or up, from its like.
func (b *Board) Resembles(other *Board, reach float32) bool {
	if len(b.Pieces) != len(other.Pieces) || b.Reserve != other.Reserve || b.Held != other.Held || b.Next != other.Next {
		return false
	}
	for _, p := range b.Pieces {
		if !slices.ContainsFunc(other.Pieces, func(q Piece) bool {
			return q.Tier == p.Tier && max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) < reach
		}) {
			return false
		}
	}
	return true
}

// CopyFrom makes b the same as src, reusing its memory.
func (b *Board) CopyFrom(src *Board) {
	*b, b.Pieces = *src, b.Pieces[:0]
	b.Pieces = append(b.Pieces, src.Pieces...)
}

// sqrt is the square root, which has the same bits on every machine.
func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Length is that of a plane vector, never fused.
func Length(x, y float32) float32 { return sqrt(float32(x*x) + float32(y*y)) }
