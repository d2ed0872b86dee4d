package view

import (
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// A finish is the colours of an obstacle. A dark rim around a pale face shows against any sky.
type finish struct{ rim, face, shade paint.Color }

const (
	// thinnest is the half-thickness, in units of the marks, that any obstacle is drawn with.
	thinnest = .42
	// maxDetailed is the most segments that get shadows and patterns, which are too small to see among more.
	maxDetailed = 1000
)

func finishOf(material game.Material, theme *art.Theme) finish {
	switch material {
	case game.Springy:
		return finish{0x8f2456, 0xff9dbd, 0xee4a85}
	case game.Slippery:
		return finish{0x2569a3, 0xd5f7ff, 0x62c3ee}
	default:
		return finish{theme.Stone[0], theme.Stone[1], theme.Stone[2]}
	}
}

// A layer is painted for all obstacles before the next, so that those that meet look like one.
type layer uint8

const (
	rimLayer layer = iota
	bodyLayer
	faceLayer
	patternLayer
	layers
)

// An obstacleArt is an obstacle with all that painting it takes.
type obstacleArt struct {
	*physics.Obstacle
	finish
	material game.Material
	r, edge  float32 // its half-thickness as drawn, and how much of that is rim
}

func artOf(o *physics.Obstacle, m *game.Mode, theme *art.Theme) obstacleArt {
	material, r := m.MaterialOf(o), max(o.R, thinnest*unit(m))
	return obstacleArt{o, finishOf(material, theme), material, r, min(.4*r, (.22*unit(m) + .035*r))}
}

// PaintScenery lists the shapes of all that is fixed in the frame's arena. They are
// baked into the sky, so that a frame costs the same however many there are.
func (f *Frame) PaintScenery(pen *paint.Pen) {
	pen.Clear()
	if f.Paired() {
		f.paintSides(pen)
	}
	m := f.Scenery
	if m == nil {
		return
	}
	segments, last := 0, layers
	for i := range m.Obstacles {
		segments += m.Obstacles[i].Segments()
	}
	if segments > maxDetailed {
		last = faceLayer
	}
	for l := range last {
		for i := range m.Obstacles {
			a := artOf(&m.Obstacles[i], m, f.Theme)
			a.paint(pen, l)
		}
	}
	if m.Attracts && m.Core == 0 {
		x, y := m.Attractor.X, m.Attractor.Y
		pen.Sparkle(x, y, 2.2*unit(m), f.Theme.Stone[0])
		pen.Sparkle(x, y, 1.5*unit(m), paint.White)
	}
}

// sceneryOf is nil for an arena with nothing to bake.
func sceneryOf(m *game.Mode) *game.Mode {
	if len(m.Obstacles) == 0 && !m.Attracts {
		return nil
	}
	return m
}

func (a *obstacleArt) paint(pen *paint.Pen, l layer) {
	if len(a.Points) == 1 {
		a.paintPeg(pen, l)
		return
	}
	r, along := a.r-a.edge, float32(0)
	for s := range a.Segments() {
		from, to := a.Segment(s)
		line := func(lift, r float32, c paint.Color) *paint.Shape {
			return pen.Line(from.X-.4*lift, from.Y+lift, to.X-.4*lift, to.Y+lift, r, c)
		}
		length := distance(from, to)
		switch {
		case l == rimLayer:
			line(0, a.r, a.rim)
		case l == bodyLayer:
			line(0, r, a.shade)
		case l == faceLayer:
			line(.26*r, .66*r, a.face)
		case a.material == game.Springy: // a coil, which runs on through the joints
			line(0, .17*r, paint.White).Wave(.52*r, 2.2*r, (along+length/2)*tau/(2.2*r))
		case a.material == game.Slippery: // streaks of light
			line(.36*r, .2*r, paint.White).Dash(7 * r)
		default: // rivets, evenly along the whole rail
			pitch := 6 * a.r
			for at := pitch*float32(math.Ceil(float64(along/pitch))) - along; at <= length && length < 200*pitch; at += pitch {
				t := at / max(length, a.r)
				pen.Disc(lerp(from.X, to.X, t), lerp(from.Y, to.Y, t), .3*r, a.rim).Alpha(.5)
			}
		}
		along += length
	}
}

func (a *obstacleArt) paintPeg(pen *paint.Pen, l layer) {
	x, y, r := a.Points[0].X, a.Points[0].Y, a.r-a.edge
	switch {
	case l == rimLayer:
		pen.Disc(x, y, a.r, a.rim)
	case l == bodyLayer:
		pen.Disc(x, y, r, a.face).Shade(a.shade)
	case l == patternLayer:
		pen.Arc(x, y, .8*r, 1.75, 2.65, .075*r, paint.White).Pinch(.7).Alpha(.9)
	case a.material == game.Springy: // a pinball's bumper: lamps around a starred cap
		for i := float32(0); i < 10; i++ {
			dx, dy := paint.Polar(.82*r, i*tau/10)
			pen.Disc(x+dx, y+dy, .075*r, 0xfff3b8)
		}
		pen.Disc(x, y, .66*r, a.rim)
		pen.Disc(x, y, .59*r, paint.White).Shade(0xffd9e6)
		pen.Star(x, y, .5*r, 5, .5, .16, 0xffc531).Shade(a.shade)
	case a.material == game.Slippery: // a snowflake
		pen.Star(x, y, .66*r, 6, .25, .1, paint.White)
	default: // a screw's head, which no piece could be taken for
		pen.Disc(x, y, .56*r, a.shade).Shade(a.face)
		pen.Star(x, y, .42*r, 4, .3, .2, a.rim).Turn(x + y).Alpha(.7)
	}
}

func distance(p, q physics.Point) float32 {
	dx, dy := q.X-p.X, q.Y-p.Y
	return float32(math.Sqrt(float64(dx*dx + dy*dy)))
}
