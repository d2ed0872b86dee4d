package judge

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// leastSide, in CSS pixels, is the longer side of the smallest board that can be played.
	leastSide = 150
	// leastInView is the share of the board that must show, of as much as the viewport can hold.
	leastInView = 0.75
	// leastShowing is how far apart black and white must look, out of 255, where the board shows.
	leastShowing = 64
	// leastChange is how far a pixel must change, out of 255, to count as painted over.
	leastChange = 4
	// leastRadius, in pixels, is that of the smallest body that is looked for.
	leastRadius = 2
	// edgeSlack, in pixels, allows for smoothing and rounding at a body's edge.
	edgeSlack = 1.5
	// leastRight is the share of the pixels in a body, and of those around it, that must be as expected.
	// Here and there a body has the colour of the sky, or lies under a guide.
	leastRight = 0.7
	// mostLooked is the number of bodies, of a large pile, that are looked for.
	mostLooked = 200
)

// Photos are screenshots of a page that differ only in what its game's canvas holds. Comparing them
// shows what reaches the visitor's eye, whatever the art, the theme and the page's styles are.
type Photos struct {
	Black, White image.Image // the canvas is all one colour
	Empty, Full  image.Image // the game drew without its bodies, and with them

	Corners [4]mgl64.Vec2 // of the canvas in the pictures, clockwise from its top left
	Bodies  []Disc        // in Full
	Areas   [][4]float64  // each board's x, y, width and height, as shares of the canvas from its bottom left
	Cover   string        // the element that lies over the canvas, if one is known
}

// onScreen returns the point of the pictures at shares of the canvas from its top left.
func (p Photos) onScreen(u, v float64) mgl64.Vec2 {
	// Under perspective, each corner has a weight that makes the diagonals cross in the middle.
	var corners [4]mgl64.Vec3
	for i, c := range p.Corners {
		corners[i] = c.Vec3(1)
	}
	weights := mgl64.Mat3FromCols(corners[1], corners[3], corners[0].Mul(-1)).Inv().Mul3x1(corners[2])
	origin := corners[0].Mul(weights[2])
	point := origin.Add(corners[1].Mul(weights[0]).Sub(origin).Mul(u)).Add(corners[3].Mul(weights[1]).Sub(origin).Mul(v))
	return point.Vec2().Mul(1 / point.Z())
}

// change is the largest difference in any channel between two pictures at a point, out of 255.
func change(a, b image.Image, point mgl64.Vec2) int {
	x, y := int(math.Floor(point.X())), int(math.Floor(point.Y()))
	ar, ag, ab, _ := a.At(x, y).RGBA()
	br, bg, bb, _ := b.At(x, y).RGBA()
	gap := func(m, n uint32) int { return int(max(m, n)-min(m, n)) >> 8 }
	return max(gap(ar, br), gap(ag, bg), gap(ab, bb))
}

func (p Photos) shows(point mgl64.Vec2) bool { return change(p.Black, p.White, point) >= leastShowing }

func (p Photos) size() (width, height float64) {
	return p.Corners[1].Sub(p.Corners[0]).Len(), p.Corners[3].Sub(p.Corners[0]).Len()
}

// Visibility judges whether a visitor can see the board, and whether it is large enough to play.
func (p Photos) Visibility() Condition {
	c := Condition{Name: "the game is visible and large enough to play"}
	width, height := p.size()
	if min(width, height) < 1 {
		c.Fault = "the board is not displayed, or has no size"
		return c
	}
	const across = 50
	showing := 0
	for cell := range across * across {
		if p.shows(p.onScreen((float64(cell%across)+0.5)/across, (float64(cell/across)+0.5)/across)) {
			showing++
		}
	}
	viewport := p.Full.Bounds().Size()
	fits := min(1, float64(viewport.X)/width) * min(1, float64(viewport.Y)/height)
	switch share := float64(showing) / (across * across); {
	case share < leastInView*fits:
		c.Fault = fmt.Sprintf("only %.0f%% of the board can be seen: %s", 100*share, p.hiddenBy())
	case max(width, height) < leastSide:
		c.Fault = fmt.Sprintf("the board is too small to play: it is %.0f by %.0f px, and one side must have %d", width, height, leastSide)
	default:
		c.Note = fmt.Sprintf("the board is %.0f by %.0f px, and %.0f%% of it is in view", width, height, 100*share)
	}
	return c
}

func (p Photos) hiddenBy() string {
	if p.Cover != "" {
		return "it is covered by " + p.Cover
	}
	return "it is clipped, transparent, off the page, or covered by something that lets clicks through"
}

// Pixels judges whether the picture has each body where the instance buffer has it.
func (p Photos) Pixels(world World) Condition {
	c := Condition{Name: "the pixels show the bodies"}
	var large, found int
	for i := 0; i < len(p.Bodies); i += (len(p.Bodies) + mostLooked - 1) / mostLooked {
		d := p.Bodies[i]
		pixel := p.unitsInAPixel(world, d.Board)
		if float64(d.R) < leastRadius*pixel {
			continue
		}
		large++
		r, slack := float64(d.R), edgeSlack*pixel
		// Only the rim is sure to differ from the sky: a skin's picture may have the colour of its backdrop.
		painted, seen := p.painted(world, d.Board, ring(d, r-slack), ring(d, r-slack*2/3), ring(d, r-slack/3), ring(d, r))
		if seen < spokes/4 {
			continue
		}
		found++
		if float64(painted) < leastRight*float64(seen) {
			c.Fault = fmt.Sprintf("body %d is at (%g, %g) with radius %g in the buffer, but the picture does not show it there", i, d.X, d.Y, d.R)
			return c
		}
		around := slices.DeleteFunc(ring(d, r+2*slack), func(point mgl64.Vec2) bool { return !p.inSky(world, d.Board, point, slack) })
		if painted, seen := p.painted(world, d.Board, around); seen >= spokes/4 && float64(seen-painted) < leastRight*float64(seen) {
			c.Fault = fmt.Sprintf("body %d at (%g, %g) is painted beyond its radius of %g", i, d.X, d.Y, d.R)
			return c
		}
	}
	switch {
	case large == 0:
		c.Note = "no body is large enough to look for"
	case found == 0 && p.inViewport():
		c.Fault = "no body can be seen, though the rest of the board can: " + p.hiddenBy()
	default:
		c.Note = fmt.Sprintf("found %d; the board has %d", found, len(p.Bodies))
	}
	return c
}

// inViewport reports whether the whole canvas is in the pictures.
func (p Photos) inViewport() bool {
	width, height := p.size()
	return width <= float64(p.Full.Bounds().Dx()) && height <= float64(p.Full.Bounds().Dy())
}

func (p Photos) unitsInAPixel(world World, board int32) float64 {
	width, height := p.size()
	return max(float64(world.Width)/(width*p.Areas[board][2]), float64(world.Height)/(height*p.Areas[board][3]))
}

const spokes = 24

func ring(d Disc, radius float64) []mgl64.Vec2 {
	points := make([]mgl64.Vec2, spokes)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / spokes)
		points[i] = mgl64.Vec2{float64(d.X) + radius*cos, float64(d.Y) + radius*sin}
	}
	return points
}

// inSky reports whether a point of a board is further than slack from its walls and bodies.
func (p Photos) inSky(world World, board int32, point mgl64.Vec2, slack float64) bool {
	x, y := point.Elem()
	return min(x, y, float64(world.Width)-x, float64(world.Height)-y) > slack &&
		!slices.ContainsFunc(p.Bodies, func(d Disc) bool {
			dx, dy, reach := float64(d.X)-x, float64(d.Y)-y, float64(d.R)+slack
			return d.Board == board && dx*dx+dy*dy < reach*reach
		})
}

// painted counts the points of a board that can be seen, and those of them that the bodies changed. A change
// at the same place in one of the other lists counts too.
func (p Photos) painted(world World, board int32, points []mgl64.Vec2, others ...[]mgl64.Vec2) (painted, seen int) {
	area := p.Areas[board]
	place := func(point mgl64.Vec2) mgl64.Vec2 {
		return p.onScreen(area[0]+area[2]*point.X()/float64(world.Width), 1-area[1]-area[3]*point.Y()/float64(world.Height))
	}
	for i, point := range points {
		if !p.shows(place(point)) {
			continue
		}
		changed := func(list []mgl64.Vec2) bool { return change(p.Empty, p.Full, place(list[i])) >= leastChange }
		if seen++; changed(points) || slices.ContainsFunc(others, changed) {
			painted++
		}
	}
	return painted, seen
}
