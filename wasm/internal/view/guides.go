package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// unit is the size of marks: the same on screen in every mode.
func unit(m *game.Mode) float32 { return min(m.Width, m.Height) / 100 }

// A fall is the way of a drop, from where it is let go to its first touch.
type fall struct {
	game.Aim
	from, up physics.Point
}

func fallOf(g *game.Game, aim float32) fall {
	from, up := g.Mode().Release(g.Place(aim))
	return fall{g.Aim(aim), from, up}
}

// at is the place that lies some way down the fall, and some way to its right.
func (f *fall) at(down, right float32) (x, y float32) {
	return f.from.X - f.up.X*down + f.up.Y*right, f.from.Y - f.up.Y*down - f.up.X*right
}

// markHand draws the held piece under its saucer, and where it would land.
func (v *View) markHand(g *game.Game, m Moment) {
	f, u, aim := &v.frame, unit(v.mode), fallOf(g, m.Aim)
	if v.mode.Attracts {
		v.markPath(g.Place(m.Aim), aim)
	}
	if m.Hinted {
		v.markHint(fallOf(g, m.Hint))
	}
	held := Piece{X: aim.from.X, Y: aim.from.Y, Cos: 1, Strip: float32(g.Held())}
	if v.mode.Row > 1 {
		// A row has no one piece to show, so the beam shows its width.
		f.Marks.Line(held.X-aim.HalfWidth, held.Y, held.X+aim.HalfWidth, held.Y, .45*u, f.Theme.Gold).Dash(aim.HalfWidth / 5)
		reach := 16 * u
		beam := f.Marks.Oval(held.X, held.Y, aim.HalfWidth, reach, beamColor).Blur(u).Fade(.8, 0)
		beam.Without(held.X, held.Y+reach, 9*reach, reach)
		v.markSaucer(held, -saucerSize*u/2, aim.up, 0, m)
		return
	}

	ready := min((1-g.Cooldown())*1.25, 1)
	if v.mode.Repeats { // too fast to show each piece coming
		ready = 1
	}
	if held.R = aim.R; !m.ReducedMotion {
		held.R *= overshoot(max(ready*1.6-.6, 0))
	}
	color := f.Theme.Mark
	// Behind a stream, the first thing in the way is only the piece before.
	streaming := v.mode.Repeats && aim.Under >= 0 && !g.Pieces()[aim.Under].Landed
	if aim.Tier == g.Held() && !streaming {
		// The pair that would merge is glad of it, which teaches the rule.
		color, held.Mood, f.Bodies[aim.Under].Mood = f.Theme.Gold, float32(art.Joy), float32(art.Joy)
	}
	if g.Reserve() != v.reserve {
		v.reserve = g.Reserve()
		v.effects.swap(held, f.Theme.Gold)
	}
	if held.R > 0 {
		f.Loose = append(f.Loose, held)
	}
	if !streaming {
		v.markFall(aim, color, .65*ready*ready)
	}
	v.markDropTimer(g, held, aim.R, m.ReducedMotion)
	v.markSaucer(held, aim.R, aim.up, ready, m)
	v.markRun(held, g.RunLeft())
}

// markRun counts, in dots under the held piece, the drops of its tier that are left.
func (v *View) markRun(held Piece, left int) {
	u, run := unit(v.mode), v.mode.Run
	for i := 0; i < run && run > 1; i++ {
		orbit := held.R + 1.7*u
		x, y := paint.Polar(orbit, float32(2*i-run+1)*1.25*u/orbit-tau/4)
		if dot := v.frame.Marks.Disc(held.X+x, held.Y+y, .85*u, v.frame.Theme.Gold); i >= left {
			dot.Alpha(.25)
		}
	}
}

// markPath lights the launcher's circle on either side of the held piece.
func (v *View) markPath(degrees float32, aim fall) {
	const reach = .55 // radians
	m, u, angle := v.mode, unit(v.mode), (90-degrees)*tau/360
	path := v.frame.Marks.Arc(m.Attractor.X, m.Attractor.Y, m.HeldY, angle-reach, angle+reach, .4*u, v.frame.Theme.Mark)
	path.Pinch(1).Alpha(.55).Without(aim.from.X, aim.from.Y, aim.R+u, aim.R+u)
}

// markFall draws a dotted fall, and a dashed ghost that no one could take for a piece.
func (v *View) markFall(aim fall, c paint.Color, opacity float32) {
	pen, u := &v.frame.Marks, unit(v.mode)
	length, start := v.mode.HeldY-v.mode.Altitude(aim.X, aim.Y), aim.R+1.5*u
	if v.mode.Run > 1 {
		start += 3 * u
	}
	const pitch = 2.6
	if dots := float32(int((length - start - aim.R - 1.2*u) / (2 * pitch * u))); dots > 0 {
		// Dashes are laid from a stroke's middle: whole pairs of them keep the dots still as it lengthens.
		x0, y0 := aim.at(start, 0)
		x1, y1 := aim.at(start+dots*2*pitch*u, 0)
		v.frame.Theme.Guide(.42*u, c, func(r float32, c paint.Color) {
			pen.Line(x0, y0, x1, y1, r, c).Dash(pitch * u).Alpha(opacity * .8)
		})
	}
	if length > aim.R {
		r := aim.R - .25*u
		pen.Disc(aim.X, aim.Y, aim.R, c).Alpha(opacity * .2)
		v.frame.Theme.Guide(.25*u, c, func(thickness float32, c paint.Color) {
			pen.Arc(aim.X, aim.Y, r, 0, tau, thickness, c).Dash(tau * r / min(14, float32(int(4*r/u)))).Alpha(opacity)
		})
	}
}

// markHint points at the suggested drop.
func (v *View) markHint(hint fall) {
	pen, gold, u := &v.frame.Marks, v.frame.Theme.Gold, unit(v.mode)
	v.markFall(hint, gold, 1)
	pen.Star(hint.X, hint.Y, hint.R*.6, 5, .5, .2, gold)
	height := min(v.mode.Line+1.5*u, v.mode.HeldY-hint.R-3*u)
	if height < v.mode.Altitude(hint.X, hint.Y)+hint.R { // the arrow would cover what it points at
		return
	}
	x, y := hint.at(v.mode.HeldY-height, 0)
	first := len(pen.Shapes)
	pen.Frame = paint.Frame{X: x, Y: y, Scale: u}
	pen.Path(.9, gold, -2.4, 2.6, 0, 0, 2.4, 2.6)
	pen.TurnSince(first, hint.up.X, hint.up.Y)
	pen.Frame = paint.Frame{Scale: 1}
}
