package harness

import (
	"image"
	"image/color"
	"math"

	"github.com/accrete-game/accrete/internal/spy"
)

// A BoardShot is the screen's pixels of the board, addressed in world units.
type BoardShot struct {
	Scale float64 // device pixels to a unit

	screen       image.Image
	left, bottom float64 // in device pixels
}

// ShootBoard photographs a board of that width in units, once it is drawn.
func (p *Page) ShootBoard(width float64) BoardShot {
	p.t.Helper()
	p.Until(`Math.abs($("canvas").width - $("canvas").getBoundingClientRect().width * devicePixelRatio) <= 1`)
	p.Run(`nextFrames(2)`)
	box, density := p.Rect(`$("canvas")`), Eval[float64](p, `devicePixelRatio`)
	// The browser paints a canvas at whole pixels, wherever its layout puts it.
	left, bottom := math.Round(box.X), math.Round(box.Y+box.Height)
	return BoardShot{box.Width * density / width, p.Screenshot(), left * density, bottom * density}
}

// At returns the pixel at a point of the board.
func (s BoardShot) At(x, y float32) color.Color { return s.Around(spy.Disc{X: x, Y: y}, 0, 0) }

// Around returns the pixel at some distance, in pixels, and angle from a disc's centre.
func (s BoardShot) Around(d spy.Disc, pixels, angle float64) color.Color {
	x, y := s.left+float64(d.X)*s.Scale, s.bottom-float64(d.Y)*s.Scale
	return s.screen.At(int(x+pixels*math.Cos(angle)), int(y-pixels*math.Sin(angle)))
}

// ColorGap is the largest difference in any channel, out of 255.
func ColorGap(a, b color.Color) float64 {
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	gap := func(x, y uint32) float64 { return math.Abs(float64(x)-float64(y)) / 257 }
	return max(gap(ar, br), gap(ag, bg), gap(ab, bb))
}
