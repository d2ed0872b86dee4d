package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

const (
	// maxStrikes bounds the cost of a frame, however many bodies rain on the pegs.
	maxStrikes = 48
	// strikeSeconds also keeps an obstacle under the three flashes a second that WCAG allows.
	strikeSeconds = .45
	// hardStrike is the closing speed, in units/s, that gets the full display.
	hardStrike = 160
	// strikeReach is how far a rail lights up on either side, in units of the marks.
	strikeReach = 9
)

// A strike is an obstacle's answer to a hit, drawn over its baked picture.
type strike struct {
	obstacle   *physics.Obstacle
	at         physics.Point // on its middle line
	from, to   physics.Point // the stretch of a rail that answers
	force, age float32       // from 0 to 1; seconds
}

// strike starts the answer to a hit, unless that place is still giving one.
func (v *View) strike(e *game.Event) {
	if len(v.strikes) == maxStrikes {
		return
	}
	body, reach := physics.Point{X: e.X, Y: e.Y}, strikeReach*unit(v.mode)
	s := strike{obstacle: e.Obstacle, force: min(.35+e.Speed/hardStrike, 1)}
	for i := range e.Obstacle.Segments() {
		from, to := e.Obstacle.Segment(i)
		length := max(distance(from, to), 1e-6)
		place := func(along float32) physics.Point {
			t := min(max(along/length, 0), 1)
			return physics.Point{X: lerp(from.X, to.X, t), Y: lerp(from.Y, to.Y, t)}
		}
		along := ((body.X-from.X)*(to.X-from.X) + (body.Y-from.Y)*(to.Y-from.Y)) / length
		if at := place(along); i == 0 || distance(at, body) < distance(s.at, body) {
			s.at, s.from, s.to = at, place(along-reach), place(along+reach)
		}
	}
	for i := range v.strikes {
		if other := &v.strikes[i]; other.obstacle == s.obstacle && distance(other.at, s.at) < reach {
			return
		}
	}
	v.strikes = append(v.strikes, s)
}

// markStrikes ages the strikes and draws those that go on. With reduced motion none does.
func (v *View) markStrikes(seconds float32, reduced bool) {
	live := v.strikes[:0]
	for _, s := range v.strikes {
		if s.age += seconds; s.age < strikeSeconds && !reduced {
			live = append(live, s)
			s.draw(&v.frame, v.mode)
		}
	}
	v.strikes = live
}

func (s *strike) draw(f *Frame, m *game.Mode) {
	pen, a, u, t := &f.Marks, artOf(s.obstacle, m, f.Theme), unit(m), s.age/strikeSeconds
	strength, reach := s.force*(1-t), 2*u
	swing, _ := paint.Polar(strength, 2.5*tau*t)
	springy := a.material == game.Springy
	if springy {
		reach = 6 * u
	}
	switch peg := len(a.Points) == 1; {
	case peg && springy: // it throbs, and never shrinks below its baked picture
		a.r *= 1 + .1*(strength+swing)
		for l := range layers {
			a.paintPeg(pen, l)
		}
		fallthrough
	case peg:
		pen.Disc(s.at.X, s.at.Y, a.r, paint.White).Alpha(.8 * strength * (1 - t))
	case springy: // it twangs like a string
		for _, side := range [...]float32{-2, 2} {
			pen.Line(s.from.X, s.from.Y, s.to.X, s.to.Y, .8*a.r, a.shade).Sag(side * u * swing).Pinch(.6).Alpha(strength)
		}
		fallthrough
	default:
		pen.Line(s.from.X, s.from.Y, s.to.X, s.to.Y, a.r, paint.White).Pinch(1).Alpha(strength)
	}
	width := .3 * u * (1 - t)
	f.Theme.Shine(pen.Disc(s.at.X, s.at.Y, a.r+reach*s.force*easeOut(t), a.shade).Outline(width).Blur(width/2), min(1.5*strength, 1))
}
