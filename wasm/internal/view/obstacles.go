package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// A finish is the colours of an obstacle, which tell its material. A dark rim
// around a pale face shows against any sky.
type finish struct{ rim, face, shade paint.Color }

var (
	rubber = finish{0x8f2456, 0xffa9c4, 0xf2588f} // bouncier than the box
	ice    = finish{0x2569a3, 0xe4fbff, 0x8fd8f5} // more slippery
)

const (
	// thinnest is the half-thickness, in units of the marks, that any obstacle is drawn with.
	thinnest = .42
	// maxDetailed is the most obstacles that get glints, which are too small to see among more.
	maxDetailed = 1000
)

func finishOf(o *physics.Obstacle, m *game.Mode, stone finish) finish {
	switch {
	case o.Restitution != nil && *o.Restitution > m.Restitution:
		return rubber
	case o.Friction != nil && *o.Friction < m.Friction:
		return ice
	}
	return stone
}

// drawObstacles lists the shapes of all that is fixed in an arena.
func drawObstacles(pen *paint.Pen, m *game.Mode, theme *art.Theme) {
	pen.Clear()
	u, stone := unit(m), finish{theme.Stone[0], theme.Stone[1], theme.Stone[2]}
	// Every rim goes under every face, so that obstacles that meet look like one.
	for _, faces := range [...]bool{false, true} {
		for i := range m.Obstacles {
			o := &m.Obstacles[i]
			r, colors := max(o.R, thinnest*u), finishOf(o, m, stone)
			color := colors.rim
			if faces {
				r, color = r-min(.4*r, .35*u), colors.face
			}
			if p := o.Points[0]; faces && len(o.Points) == 1 {
				drawPeg(pen, p.X, p.Y, r, colors, len(m.Obstacles) <= maxDetailed)
				continue
			}
			for s := range o.Segments() {
				from, to := o.Segment(s)
				pen.Line(from.X, from.Y, to.X, to.Y, r, color)
			}
		}
	}
	if m.Attracts {
		x, y := m.Attractor.X, m.Attractor.Y
		pen.Sparkle(x, y, 2.2*u, stone.rim)
		pen.Sparkle(x, y, 1.5*u, paint.White)
	}
}

func drawPeg(pen *paint.Pen, x, y, r float32, colors finish, detailed bool) {
	pen.Disc(x, y, r, colors.face).Shade(colors.shade)
	if !detailed {
		return
	}
	if colors == rubber {
		pen.Disc(x, y, .58*r, colors.rim).Outline(.07 * r).Alpha(.55)
	}
	pen.Oval(x-.36*r, y+.5*r, .3*r, .16*r, paint.White).Turn(.6).Alpha(.85)
}
