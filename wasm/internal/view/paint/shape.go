package paint

import "math"

// The kinds of shape, as the shader numbers them.
const (
	oval = iota
	stroke
	star
)

// Shape is one instance for the shape shader: nine vec4 attributes, in this
// order. Its methods restyle it and return it, so that they chain.
type Shape struct {
	frame                       Frame
	x, y, cos, sin              float32
	w, h, kind, blur            float32
	form                        [4]float32 // by kind: see Lumps, Wave, Taper and Pen.Star
	curve, outline, pinch, dash float32
	within, without             [4]float32 // ellipses
	top, bottom                 [4]float32
}

// Turn sets the shape's angle about its middle.
//
//go:noinline
func (s *Shape) Turn(angle float32) *Shape {
	s.cos, s.sin = Polar(1, angle)
	return s
}

// Shade blends from the shape's colour at its top to c at its bottom.
//
//go:noinline
func (s *Shape) Shade(c Color) *Shape {
	s.bottom = c.RGBA()
	return s
}

// Alpha sets the opacity.
//
//go:noinline
func (s *Shape) Alpha(a float32) *Shape { return s.Fade(a, a) }

// Fade sets the opacity at the top and at the bottom.
func (s *Shape) Fade(top, bottom float32) *Shape {
	s.top[3], s.bottom[3] = top, bottom
	return s
}

// Light makes the shape add to what lies under it, at the opacity set so far.
func (s *Shape) Light() *Shape { return s.Fade(-s.top[3], -s.bottom[3]) }

// Blur softens the edge over r on either side.
//
//go:noinline
func (s *Shape) Blur(r float32) *Shape {
	s.blur = r
	return s
}

// Outline keeps only the edge, r thick on either side.
//
//go:noinline
func (s *Shape) Outline(r float32) *Shape {
	s.outline = r
	return s
}

// Within crops the shape to an ellipse.
//
//go:noinline
func (s *Shape) Within(x, y, w, h float32) *Shape {
	s.within = [4]float32{x, y, w, h}
	return s
}

// Without cuts an ellipse out of the shape.
//
//go:noinline
func (s *Shape) Without(x, y, w, h float32) *Shape {
	s.without = [4]float32{x, y, w, h}
	return s
}

// Lumps gives an oval n lobes, each standing out by the share depth of its
// radius. A seed other than 0 makes them uneven.
//
//go:noinline
func (s *Shape) Lumps(n, depth, seed float32) *Shape {
	s.form = [4]float32{depth, n, seed, min(seed, .6)}
	return s
}

// Sag bows a line into a circular arc between the same ends, its middle
// hanging by depth: downward, for a line drawn from left to right.
func (s *Shape) Sag(depth float32) *Shape {
	if depth == 0 {
		return s
	}
	s.x, s.y = s.x+s.sin*depth, s.y-s.cos*depth
	s.curve = 2 * depth / (s.w*s.w + depth*depth)
	s.w = 2 * float32(math.Atan2(float64(depth), float64(s.w))) / s.curve
	return s
}

// Wave ripples a stroke.
//
//go:noinline
func (s *Shape) Wave(height, length, phase float32) *Shape {
	s.form[0], s.form[1], s.form[2] = height, 2*math.Pi/length, phase
	return s
}

// Taper thins a stroke toward its end, by a share of its thickness.
//
//go:noinline
func (s *Shape) Taper(share float32) *Shape {
	s.form[3] = share
	return s
}

// Pinch thins a stroke toward both ends, like a brush mark; 1 makes points.
//
//go:noinline
func (s *Shape) Pinch(share float32) *Shape {
	s.pinch = share
	return s
}

// Dash breaks a stroke into dashes, one each period.
func (s *Shape) Dash(period float32) *Shape {
	s.dash = period
	return s
}
