package view

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// markCrowns crowns each piece of a top tier that never merges. A crown stays upright, and within its piece.
func (v *View) markCrowns() {
	m, pen := v.mode, &v.frame.Marks
	if !m.Deals() || len(m.Points) == len(m.Radii) {
		return
	}
	// In radii from the piece's middle. On a skin's picture it is small, and keeps to a corner.
	place := paint.Frame{Y: .55, Scale: .27}
	if v.frame.Skin.Sprites[m.Top()].HasPicture() {
		place = paint.Frame{X: .48, Y: .47, Scale: .17}
	}
	for _, p := range v.frame.Bodies {
		if int(p.Strip) != int(m.Top()) {
			continue
		}
		pen.Frame = paint.Frame{X: p.X + place.X*p.R, Y: p.Y + place.Y*p.R, Scale: place.Scale * p.R}
		paintCrown(pen, .13)
		pen.Disc(0, .3, .17, 0xff5c8a)
	}
	pen.Frame = paint.Frame{Scale: 1}
}

// paintCrown draws a crown that stands on the frame's origin, with an outline of some thickness.
func paintCrown(pen *paint.Pen, outline float32) {
	for pass, color := range [...]paint.Color{ink, gold} {
		edge := outline * float32(1-pass)
		pen.Path(.12+edge, color, -.8, 0, -1.05, .95, -.45, .45, 0, 1.2, .45, .45, 1.05, .95, .8, 0, -.8, 0)
	}
	pen.Path(.22, gold, -.72, .4, -.6, .2, 0, .2, 0, .75, -.15, .4, .15, .4, 0, .2, .6, .2, .72, .4)
}
