package view

import (
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

const (
	maxLabels    = 12
	labelSeconds = 1.1

	// In units of a label's size, which is half the height of its digits:
	labelRise = 3
	chainLift = 3.2 // from the points up to the length of the chain
)

// label is the points that rise from a merge, under the length of its chain.
type label struct {
	piece         uint32 // that the merge made
	points, chain int
	color         paint.Color // of the chain
	x, y, size    float32
	age           float32 // seconds
}

// tally starts a merge's label. It takes over the labels of its parents and of
// whatever it would cover, so a chain shows one growing sum.
func (fx *effects) tally(e *game.Event, c paint.Color) {
	l := label{piece: e.ID, points: e.Points, chain: e.Chain, color: c, x: e.X, y: e.Y + e.R*.75}
	l.size = (1.8 + .25*float32(min(e.Chain, longChain)) + .09*float32(e.Tier)) * unit(fx.mode)
	if e.Vanished {
		l.size *= 1.7
	}
	if fx.mode.Repeats { // where nearly every merge is in a chain
		l.chain, l.size = 1, l.size*.75
	}
	l.confine(fx.mode)
	fx.labels = slices.DeleteFunc(fx.labels, func(old label) bool {
		if old.piece != e.A && old.piece != e.B && !l.covers(&old) {
			return false
		}
		l.points += old.points
		if old.chain > l.chain {
			l.chain, l.color, l.size = old.chain, old.color, old.size
		}
		return true
	})
	if l.confine(fx.mode); len(fx.labels) < maxLabels {
		fx.labels = append(fx.labels, l)
	}
}

func (l *label) reach() float32 { return (art.NumberWidth(l.points) + .5) * l.size }

// confine keeps the label clear of the walls and of the ceiling.
func (l *label) confine(m *game.Mode) {
	l.x = max(l.reach(), min(l.x, m.Width-l.reach()))
	l.y = min(l.y, m.Height-(labelRise+chainLift+2)*l.size)
}

func (l *label) covers(other *label) bool {
	dx, dy := l.x-other.x, l.y-other.y
	return max(dx, -dx) < l.reach()+other.reach() && max(dy, -dy) < chainLift*(l.size+other.size)
}

// draw pops the label in, lifts it and shrinks it away; or just shows it.
func (l *label) draw(pen *paint.Pen, still bool) {
	pen.Frame = paint.Frame{X: l.x, Y: l.y, Scale: l.size}
	if t := l.age / labelSeconds; !still {
		pen.Frame.Y += labelRise * l.size * easeOut(t)
		pen.Frame.Scale *= overshoot(min(.2+t*5, 1)) * min((1-t)*7, 1)
	}
	art.Number(pen, art.Plus, l.points, paint.White)
	if l.chain > 1 {
		pen.Frame.Y += chainLift * pen.Frame.Scale
		pen.Frame.Scale *= 1.15
		art.Number(pen, art.Times, l.chain, l.color)
	}
}
