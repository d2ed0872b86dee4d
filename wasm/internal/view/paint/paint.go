// Package paint lists vector shapes for the shape shader, which draws any
// number of them in one call, each from its distance field.
//
// All of the art is such lists. So the shader stays small enough to compile at
// once, and a detail costs only the pixels that it covers.
//
//	pen.Disc(0, 0, 1, 0xffcf33).Shade(0xff9a2e)
//	pen.Line(-.2, 0, .2, 0, .03, 0x000000).Sag(.1) // a smile
//
// Lengths are in the pen's frame, y points up and angles are in radians.
//
// The art makes hundreds of these calls, and inlining them would add about
// 18 KB to the compressed module; hence the directives.
package paint

import "math"

// Color is 0xRRGGBB.
type Color uint32

// White is the colour of glints and flashes.
const White Color = 0xffffff

// RGBA returns the colour's channels from 0 to 1, opaque.
//
//go:noinline
func (c Color) RGBA() [4]float32 {
	return [4]float32{float32(c>>16&255) / 255, float32(c>>8&255) / 255, float32(c&255) / 255, 1}
}

// Frame places a drawing in the camera's space.
type Frame struct {
	X, Y, Scale float32
	Limit       float32 // half the side of a square that crops the drawing; 0 for none. See also [Pen.Include].
}

// Pen collects shapes, back to front. The pointer that a method returns is
// valid until the next shape is added.
type Pen struct {
	Frame  Frame
	Shapes []Shape
}

// Clear forgets the shapes and the frame, and keeps the memory.
func (p *Pen) Clear() {
	p.Frame, p.Shapes = Frame{Scale: 1}, p.Shapes[:0]
}

// Include adds the shapes of one of two boards, moved and scaled as at says, and cropped to that board.
func (p *Pen) Include(shapes []Shape, at Frame, board int) {
	first := len(p.Shapes)
	p.Shapes = append(p.Shapes, shapes...)
	for i := first; i < len(p.Shapes); i++ {
		f := &p.Shapes[i].frame
		f.X, f.Y, f.Scale, f.Limit = at.X+f.X*at.Scale, at.Y+f.Y*at.Scale, f.Scale*at.Scale, float32(-1-board)
	}
}

func (p *Pen) add(kind, x, y, w, h float32, c Color) *Shape {
	rgba := c.RGBA()
	p.Shapes = append(p.Shapes, Shape{frame: p.Frame, x: x, y: y, cos: 1, w: w, h: h, kind: kind, top: rgba, bottom: rgba})
	return &p.Shapes[len(p.Shapes)-1]
}

// Disc adds a filled circle.
//
//go:noinline
func (p *Pen) Disc(x, y, r float32, c Color) *Shape { return p.add(oval, x, y, r, r, c) }

// Oval adds an ellipse with half-axes w and h.
//
//go:noinline
func (p *Pen) Oval(x, y, w, h float32, c Color) *Shape { return p.add(oval, x, y, w, h, c) }

// Glow adds a round light that fades to nothing at r.
//
//go:noinline
func (p *Pen) Glow(x, y, r float32, c Color) *Shape { return p.Disc(x, y, r/2, c).Blur(r / 2) }

// Line adds a stroke with round ends, r thick on either side.
func (p *Pen) Line(x0, y0, x1, y1, r float32, c Color) *Shape {
	dx, dy := x1-x0, y1-y0
	length := float32(math.Sqrt(float64(dx*dx + dy*dy)))
	s := p.add(stroke, (x0+x1)/2, (y0+y1)/2, length/2, r, c)
	if length > 0 {
		s.cos, s.sin = dx/length, dy/length
	}
	return s
}

// Arc adds a stroke along a circle about (x, y), anticlockwise between two angles.
func (p *Pen) Arc(x, y, radius, from, to, r float32, c Color) *Shape {
	dx, dy := Polar(radius, (from+to)/2)
	s := p.add(stroke, x+dx, y+dy, radius*(to-from)/2, r, c)
	s.cos, s.sin, s.curve = -dy/radius, dx/radius, 1/radius
	return s
}

// Path adds straight strokes through the points x0, y0, x1, y1, and so on.
//
//go:noinline
func (p *Pen) Path(r float32, c Color, xy ...float32) {
	for ; len(xy) >= 4; xy = xy[2:] {
		p.Line(xy[0], xy[1], xy[2], xy[3], r, c)
	}
}

// Star adds a star with a point straight up. Its notches lie at the share
// inner of r, and the share round of r goes to rounding its corners.
//
//go:noinline
func (p *Pen) Star(x, y, r, points, inner, round float32, c Color) *Shape {
	s := p.add(star, x, y, r*(1-round), r*round, c)
	s.form = [4]float32{points, inner}
	return s
}

// Sparkle adds a four-pointed twinkle.
//
//go:noinline
func (p *Pen) Sparkle(x, y, r float32, c Color) *Shape { return p.Star(x, y, r, 4, .28, .08, c) }

// Polar returns the point at a distance and an angle from the origin.
//
//go:noinline
func Polar(r, angle float32) (x, y float32) {
	sin, cos := math.Sincos(float64(angle))
	return r * float32(cos), r * float32(sin)
}

// Dice scatters details the same way on every run. Its value is its seed.
type Dice uint32

// Roll returns a number from lo up to hi.
func (d *Dice) Roll(lo, hi float32) float32 {
	*d += 0x9e3779b9
	h := (*d ^ *d>>16) * 0x21f0aaad
	h = (h ^ h>>15) * 0x735a2d97
	return lo + (hi-lo)*float32(h>>8)/(1<<24)
}
