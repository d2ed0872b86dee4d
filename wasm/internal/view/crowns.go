package view

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// markCrowns crowns each piece of a top tier that never merges. A crown stays upright, and within its piece.
func (v *View) markCrowns() {
	m, pen := v.mode, &v.frame.Marks
	if !m.Deals() || len(m.Points) == len(m.Radii) {
		return
	}
	for _, p := range v.frame.Bodies {
		if int(p.Strip) != int(m.Top()) {
			continue
		}
		pen.Frame = paint.Frame{X: p.X, Y: p.Y + .55*p.R, Scale: .27 * p.R}
		for pass, color := range [...]paint.Color{ink, gold} {
			edge := .13 * float32(1-pass)
			pen.Path(.12+edge, color, -.8, 0, -1.05, .95, -.45, .45, 0, 1.2, .45, .45, 1.05, .95, .8, 0, -.8, 0)
		}
		pen.Path(.22, gold, -.72, .4, -.6, .2, 0, .2, 0, .75, -.15, .4, .15, .4, 0, .2, .6, .2, .72, .4)
		pen.Disc(0, .3, .17, 0xff5c8a)
	}
	pen.Frame = paint.Frame{Scale: 1}
}
