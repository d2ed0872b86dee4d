// Package judge says how bad a board is, as a weighted sum of its features.
package judge

import (
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// The traits of a piece, each from 0 to about 1.
const (
	present    = iota // always 1
	height            // of its underside
	astray            // how far it is from the home wall, which the large pieces are nearer to
	inland            // away from both walls
	shut              // nothing can be dropped onto it
	starved           // no twin can be dropped onto it, or grown beside it
	buried            // under larger pieces
	littered          // under much smaller ones
	perched           // on much larger ones
	offLadder         // far from any piece of its own tier or the next
	farElder          // far from its elder, a piece of the next larger tier on the board
	underElder        // below its elder
	paired            // it has a twin
	twinApart         // the twin is far away
	stranded          // the twin is far away, and it is starved
	disorder          // nearer to the home wall than larger pieces
	traits
)

// The features of a board. The first ones are each trait summed over the
// pieces, and summed again with large pieces counting for more.
const (
	bySize = traits

	area          = 2*traits + iota - 1 // of the pieces and the reserve
	crowding                            // pieces near the line
	summit                              // how near the highest is
	over                                // pieces over the line
	skyline                             // the mean height at which a small piece would land
	heldUnmatched                       // neither piece in hand has a twin within reach
	nextUnmatched                       // nor has the next one
	kept                                // the size of the reserve
	features
)

// Weights are the cost of each feature.
type Weights [features]float32

// For returns the weights by which to judge the moves on a board.
func For(b *sketch.Board) *Weights {
	if IsEndgame(b) {
		return &Endgame
	}
	return &Main
}

// IsEndgame reports whether a piece of the top tier has half of its twin on the
// board. Until the two vanish, the box is barely large enough.
func IsEndgame(b *sketch.Board) bool {
	n, top := len(b.Pieces), game.Tier(len(b.Mode.Radii)-1)
	return n >= 2 && b.Mode.Merges(top) && b.Pieces[n-1].Tier == top && b.Pieces[n-2].Tier >= top-1
}

// Scales are the sizes of a change to each weight that matter about equally.
func Scales() (w Weights) {
	for i := range w {
		w[i] = 1
	}
	for i := range traits {
		w[bySize+i] = 0.7
	}
	w[bySize+height], w[bySize+astray], w[summit], w[crowding], w[over], w[kept] = 2, 2, 3, 2, 4, 0.5
	return w
}

// A Judge is the memory in which boards are judged. The zero value is ready.
type Judge struct {
	board *sketch.Board
	home  float32   // the x of the home wall
	fed   []float32 // by piece: the opposite of starved
	open  []float32 // by tier: the opposite of shut, for the most open piece
	sums  [features]float32
}

// Cost is lower for a better board.
func (j *Judge) Cost(b *sketch.Board, w *Weights) (cost float32) {
	j.board, j.fed, j.open, j.sums = b, j.fed[:0], j.open[:0], [features]float32{}
	for range b.Mode.Radii {
		j.open = append(j.open, 0)
	}
	j.findHome()
	for i, p := range b.Pieces {
		var t [traits]float32
		j.measurePiece(i, &t)
		size := p.R / 10
		size *= sketch.Sqrt(size)
		for trait, amount := range &t {
			j.sums[trait] += amount
			j.sums[bySize+trait] += float32(amount * size)
		}
	}
	j.measureRoom()
	j.measureHand()
	for i, amount := range &j.sums {
		cost += float32(w[i] * amount)
	}
	return cost
}

func (j *Judge) findHome() {
	width := j.board.Mode.Width
	var lean float32
	for _, p := range j.board.Pieces {
		lean += float32(p.R * p.R * p.R * p.R * (p.X + p.X - width))
	}
	if j.home = 0; lean > 0 {
		j.home = width
	}
}

func (j *Judge) measureRoom() {
	const (
		zone   = 40 // units under the line in which a piece is in the way
		probes = 8
		probeR = 5
	)
	m := j.board.Mode
	for _, p := range j.board.Pieces {
		j.sums[area] += Area(p.R)
		high := max(p.Y+p.R+zone-m.Line, 0) / zone
		j.sums[crowding] += float32(high * high)
		j.sums[summit] = max(j.sums[summit], high*high*high)
		if high > 1 {
			j.sums[over]++
		}
	}
	for i := range probes {
		j.sums[skyline] += j.board.Landing(probeR+(m.Width-2*probeR)*float32(i)/(probes-1), probeR) / (10 * probes)
	}
}

func (j *Judge) measureHand() {
	b := j.board
	open := func(t game.Tier) float32 {
		if t == game.NoTier {
			return 0
		}
		return j.open[t]
	}
	j.sums[heldUnmatched] = 1 - max(open(b.Held), open(b.Reserve))
	if next := b.Next[0]; next != game.NoTier && next != b.Held {
		j.sums[nextUnmatched] = 1 - open(next)
	}
	if b.Reserve != game.NoTier {
		r := b.Mode.Radii[b.Reserve]
		j.sums[area] += Area(r)
		j.sums[kept] = r / 10
	}
}

// Area is the room that a piece takes, with 1 for a radius of 10.
func Area(r float32) float32 { return r * r / 100 }

func abs(x float32) float32 { return float32(math.Abs(float64(x))) }
