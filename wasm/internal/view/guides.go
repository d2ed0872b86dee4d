package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

const (
	// alarmHertz stays under the three flashes a second that WCAG allows.
	alarmHertz = 2
	// alarmOnset is the share of the danger timer over which the alarm fades
	// in, so that a piece that only bounces over the line raises none.
	alarmOnset = .2

	beamColor = 0xc9f2ff

	// Half the sides of the box that a skin's dropper is fitted into, in units of marks.
	dropperWidth, dropperHeight = 8, 4.2
)

// unit is the size of marks: the same on screen in every mode.
func unit(m *game.Mode) float32 { return min(m.Width, m.Height) / 100 }

// alarm is how strongly to warn, from 0 to 1. It beats with the game's steps.
func alarm(g *game.Game, steady bool) float32 {
	strength := min(g.Danger()/alarmOnset, 1)
	if steady || g.Over() {
		return strength * .7
	}
	const period = physics.StepsPerSecond / alarmHertz
	beat, _ := paint.Polar(.3, float32(g.Steps()%period)/period*tau)
	return strength * (.7 + beat)
}

// markLine draws the danger line. As the timer runs, it fills in from both walls.
func (v *View) markLine(g *game.Game, crowded, steady bool) {
	pen, theme, u := &v.frame.Marks, v.frame.Theme, unit(v.mode)
	w, y := v.mode.Width, v.mode.Line
	if !crowded {
		theme.Guide(.26*u, theme.Mark, func(r float32, c paint.Color) { pen.Line(0, y, w, y, r, c).Dash(4 * u).Alpha(.5) })
		return
	}
	danger := g.Danger()
	if danger > 0 {
		a := alarm(g, steady)
		pen.Line(0, y, w, y, 2.5*u, theme.Danger).Blur(3 * u).Alpha(.5 * a)
		half := (v.mode.Height - y) / 2
		pen.Line(0, y+half, w, y+half, half, theme.Danger).Fade(.4*a, 0)
	}
	theme.Guide(.36*u, theme.Danger, func(r float32, c paint.Color) { pen.Line(0, y, w, y, r, c).Dash(4 * u) })
	if danger > 0 {
		for _, wall := range [...]float32{0, w} {
			tip := lerp(wall, w/2, danger)
			pen.Line(wall, y, tip, y, .75*u, theme.Danger)
			pen.Line(wall, y, tip, y, .22*u, paint.White).Alpha(.85)
			if danger < 1 {
				pen.Sparkle(tip, y, 2.6*u*min(danger/alarmOnset, 1), paint.White)
			}
		}
	}
}

// markHand draws the held piece under its saucer, and where it would land.
func (v *View) markHand(g *game.Game, m Moment) {
	f, u := &v.frame, unit(v.mode)
	aim, y := g.Aim(m.Aim), v.mode.HeldY
	if m.Hinted {
		v.markHint(g.Aim(m.Hint))
	}

	const saucerSize = 5.2
	saucerY := v.mode.Height - (art.SaucerTop*saucerSize+.3)*u
	if v.mode.Row > 1 {
		// A pour has no one piece to show, so the beam shows its width.
		f.Marks.Line(aim.X-aim.HalfWidth, y, aim.X+aim.HalfWidth, y, .45*u, f.Theme.Gold).Dash(aim.HalfWidth / 5)
		reach := 16 * u
		beam := f.Marks.Oval(aim.X, y, aim.HalfWidth, reach, beamColor).Blur(u).Fade(.8, 0)
		beam.Without(aim.X, y+reach, 9*reach, reach)
	} else {
		held := Piece{X: aim.X, Y: y, R: aim.R, Cos: 1, Strip: float32(g.Held())}
		ready := min((1-g.Cooldown())*1.25, 1)
		if !m.ReducedMotion {
			held.R *= overshoot(max(ready*1.6-.6, 0))
		}
		color := f.Theme.Mark
		if aim.Tier == g.Held() {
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
		v.markFall(aim, color, .65*ready*ready)
		if f.Skin.Dropper.Place == "" {
			f.Marks.Line(aim.X, y, aim.X, saucerY, held.R, beamColor).Taper(.7).Blur(.5*u).Alpha(.4*ready).
				Without(aim.X, y, held.R+.1, held.R+.1).Within(aim.X, saucerY, 9*u, saucerY-y)
		}
	}
	if picture := f.Skin.Dropper; picture.Place != "" {
		w, h := picture.Fit(dropperWidth*u, dropperHeight*u)
		f.Loose = append(f.Loose, Piece{X: aim.X, Y: v.mode.Height - h, R: max(w, h), Cos: 1, Strip: float32(art.Dropper)})
		return
	}
	f.Marks.Frame = paint.Frame{X: aim.X, Y: saucerY, Scale: saucerSize * u}
	f.Theme.PaintDropper(&f.Marks)
	f.Marks.Frame = paint.Frame{Scale: 1}
}

// markFall draws a dotted fall, and a dashed ghost that no one could take for a piece.
func (v *View) markFall(aim game.Aim, c paint.Color, opacity float32) {
	pen, u := &v.frame.Marks, unit(v.mode)
	top, bottom := v.mode.HeldY-aim.R-1.5*u, aim.Y+aim.R+1.2*u
	const pitch = 2.6
	if dots := float32(int((top - bottom) / (2 * pitch * u))); dots > 0 {
		// Dashes are laid from a stroke's middle: whole pairs of them keep the dots still as it lengthens.
		v.frame.Theme.Guide(.42*u, c, func(r float32, c paint.Color) {
			pen.Line(aim.X, top, aim.X, top-dots*2*pitch*u, r, c).Dash(pitch * u).Alpha(opacity * .8)
		})
	}
	if aim.Y < v.mode.HeldY-aim.R {
		r := aim.R - .25*u
		pen.Disc(aim.X, aim.Y, aim.R, c).Alpha(opacity * .2)
		v.frame.Theme.Guide(.25*u, c, func(thickness float32, c paint.Color) {
			pen.Arc(aim.X, aim.Y, r, 0, tau, thickness, c).Dash(tau * r / 14).Alpha(opacity)
		})
	}
}

// markHint points at the suggested drop.
func (v *View) markHint(hint game.Aim) {
	pen, gold, u := &v.frame.Marks, v.frame.Theme.Gold, unit(v.mode)
	v.markFall(hint, gold, 1)
	pen.Star(hint.X, hint.Y, hint.R*.6, 5, .5, .2, gold)
	y := v.mode.Line + 1.5*u
	pen.Path(.9*u, gold, hint.X-2.4*u, y+2.6*u, hint.X, y, hint.X+2.4*u, y+2.6*u)
}
