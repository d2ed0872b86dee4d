package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// A Verdict is how a round has gone for one board.
type Verdict uint8

// The verdicts.
const (
	Undecided Verdict = iota
	Won
	Lost
	Drawn
	unseen // the view has not drawn this board yet
)

// verdictSeconds is how long a verdict takes to appear.
const verdictSeconds = .9

// verdictOf is of the round that the boards show.
func verdictOf(m *game.Match, seat int) Verdict {
	winner := m.Winner()
	if m.BetweenRounds() {
		winner = m.Rounds()[len(m.Rounds())-1]
	} else if winner == game.NoSeat {
		return Undecided
	}
	switch winner {
	case seat:
		return Won
	case game.NoSeat:
		return Drawn
	default:
		return Lost
	}
}

// markVerdict crowns a board that has won, and lets night fall on one that has lost.
// A verdict that was given before the board was first drawn is simply there.
func (v *View) markVerdict(m Moment) {
	pen, u := &v.frame.Marks, unit(v.mode)
	middle := pose{x: v.mode.Width / 2, y: v.mode.Height * .52}
	if m.Verdict != v.verdict {
		if v.verdictAt = v.clock; v.verdict == unseen || m.Verdict == Undecided || m.ReducedMotion {
			v.verdictAt -= verdictSeconds
		} else if m.Verdict == Won {
			for tier := range Tiers {
				v.effects.burst(middle, 12*u, 55*u, 6, 1.8, v.frame.Skin.Sprites[tier].Color, chainColors[tier%longChain])
			}
		}
		v.verdict, v.restAt = m.Verdict, max(v.restAt, v.verdictAt+verdictSeconds)
	}
	if v.verdict == Undecided {
		return
	}
	t := min(float32(v.clock-v.verdictAt)/verdictSeconds, 1)
	if v.verdict != Won {
		pen.Line(0, middle.y, v.mode.Width, middle.y, v.mode.Height, night).Alpha(.4 * easeOut(t))
	}
	pen.Frame = paint.Frame{X: middle.x, Y: middle.y, Scale: 17 * u * overshoot(min(.05+2*t, 1))}
	switch v.verdict {
	case Won:
		pen.Glow(0, 0, 3, 0xfff3b8).Alpha(.8)
		pen.Star(0, 0, 2.8, 12, .3, .002, gold).Turn(easeOut(t) * tau / 12).Alpha(.55)
		pen.Frame.Y -= .5 * pen.Frame.Scale
		paintCrown(pen, .07)
		art.Emblem(pen, m.Seat, 0, .33, .3, ink)
		art.Emblem(pen, m.Seat, 0, .33, .22, v.frame.Theme.Hulls[m.Seat].Bottom)
	case Drawn:
		for y := float32(-.3); y < .5; y += .6 {
			pen.Line(-.6, y, .6, y, .22, ink)
			pen.Line(-.6, y, .6, y, .15, paint.White)
		}
	default:
	}
	pen.Frame = paint.Frame{Scale: 1}
}
