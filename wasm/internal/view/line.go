package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

const (
	// alarmHertz stays under the three flashes a second that WCAG allows.
	alarmHertz = 2
	// alarmOnset is the share of the danger timer over which the alarm fades
	// in, so that a piece that only bounces over the line raises none.
	alarmOnset = .2

	// A ring is drawn in short arcs, which cover few pixels. An odd number of
	// dashes in each puts every joint in a gap.
	ringArcs, dashesPerArc = 12, 5
)

// alarm is how strongly to warn, from 0 to 1. It beats with the game's steps.
func alarm(g *game.Game, steady bool) float32 {
	return min(g.Danger()/alarmOnset, 1) * pulse(g, steady)
}

// pulse beats between .4 and 1.
func pulse(g *game.Game, steady bool) float32 {
	if steady || g.Over() {
		return .7
	}
	const period = physics.StepsPerSecond / alarmHertz
	beat, _ := paint.Polar(.3, float32(g.Steps()%period)/period*tau)
	return .7 + beat
}

// markLine draws the danger line. As the timer runs, it fills in from both ends.
func (v *View) markLine(g *game.Game, crowded, steady bool) {
	pen, theme, u := &v.frame.Marks, v.frame.Theme, unit(v.mode)
	if !crowded {
		v.dashLine(.26*u, theme.Mark, .5)
		return
	}
	danger := g.Danger()
	if danger > 0 {
		v.markAlarm(alarm(g, steady))
	}
	v.dashLine(.36*u, theme.Danger, 1)
	for end := float32(0); end <= 1 && danger > 0; end++ {
		tip := lerp(end, .5, danger)
		v.alongLine(min(end, tip), max(end, tip), .75*u, theme.Danger)
	}
	for end := float32(0); end <= 1 && danger > 0; end++ { // over both, since a ring's ends meet
		tip := lerp(end, .5, danger)
		v.alongLine(min(end, tip), max(end, tip), .22*u, paint.White).Alpha(.85)
		if x, y := v.onLine(tip); danger < 1 {
			pen.Sparkle(x, y, 2.6*u*min(danger/alarmOnset, 1), paint.White)
		}
	}
}

// markAlarm reddens the line and what lies beyond it.
func (v *View) markAlarm(strength float32) {
	pen, red, m, u := &v.frame.Marks, v.frame.Theme.Danger, v.mode, unit(v.mode)
	if at := m.Attractor; m.Attracts {
		pen.Disc(at.X, at.Y, m.Line+2*u, red).Outline(4 * u).Blur(6 * u).Alpha(.55 * strength)
		return
	}
	v.alongLine(0, 1, 2.5*u, red).Blur(3 * u).Alpha(.5 * strength)
	half := (m.Height - m.Line) / 2
	pen.Line(0, m.Line+half, m.Width, m.Line+half, half, red).Fade(.4*strength, 0)
}

func (v *View) dashLine(thickness float32, c paint.Color, opacity float32) {
	parts, pitch := float32(1), 4*unit(v.mode)
	if v.mode.Attracts {
		parts, pitch = ringArcs, tau*v.mode.Line/(ringArcs*dashesPerArc)
	}
	v.frame.Theme.Guide(thickness, c, func(r float32, c paint.Color) {
		for i := float32(0); i < parts; i++ {
			v.alongLine(i/parts, (i+1)/parts, r, c).Dash(pitch).Alpha(opacity)
		}
	})
}

// alongLine adds a stroke between two shares of the line, which runs from wall
// to wall, or round the ring from its lowest point.
func (v *View) alongLine(from, to, r float32, c paint.Color) *paint.Shape {
	pen, m := &v.frame.Marks, v.mode
	if m.Attracts {
		return pen.Arc(m.Attractor.X, m.Attractor.Y, m.Line, ringAngle(from), ringAngle(to), r, c)
	}
	return pen.Line(from*m.Width, m.Line, to*m.Width, m.Line, r, c)
}

func (v *View) onLine(share float32) (x, y float32) {
	m := v.mode
	if !m.Attracts {
		return share * m.Width, m.Line
	}
	x, y = paint.Polar(m.Line, ringAngle(share))
	return m.Attractor.X + x, m.Attractor.Y + y
}

func ringAngle(share float32) float32 { return (share - .25) * tau }
