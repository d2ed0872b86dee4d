package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// glyphs holds each character's strokes as x0, y0, x1, y1 and sag, in tenths
// of half its height: the digits, then a plus and a times sign.
var glyphs = [...][][5]int8{
	{{-5, 4, 5, 4, -6}, {-5, -4, 5, -4, 6}, {-5, 4, -5, -4, 0}, {5, 4, 5, -4, 0}},
	{{-4, 6, 1, 10, 0}, {1, 10, 1, -10, 0}},
	{{-5, 6, 4, 2, -6}, {4, 2, -5, -10, 0}, {-5, -10, 5, -10, 0}},
	{{-4, 8, 0, 1, -7}, {0, 1, -5, -8, -8}},
	{{2, 10, -6, -4, 0}, {-6, -4, 6, -4, 0}, {3, 10, 3, -10, 0}},
	{{5, 10, -4, 10, 0}, {-4, 10, -4, 1, 0}, {-4, 1, -5, -8, -10}},
	{{3, 10, -5, -4, 2}, {-5, -4, 6, -4, 6}, {-5, -4, 6, -4, -6}},
	{{-5, 10, 5, 10, 0}, {5, 10, -2, -10, 0}},
	{{0, 10, 0, 1, 5}, {0, 10, 0, 1, -5}, {0, 1, 0, -10, 6}, {0, 1, 0, -10, -6}},
	{{-3, -10, 5, 4, 2}, {-6, 4, 5, 4, 6}, {-6, 4, 5, 4, -6}},
	Plus:   {{-4, 0, 5, 0, 0}, {0, -5, 0, 5, 0}},
	Times:  {{-4, -6, 4, 2, 0}, {-4, 2, 4, -6, 0}},
	NoSign: nil,
}

// The signs that a Number can start with.
const (
	Plus = 10 + iota
	Times
	NoSign
)

const (
	glyphPitch = 17 // in the units of glyphs
	markInk    = 0x35205e
)

// Number draws a sign and a whole number, outlined, about the frame's origin.
// It stands 1 high on either side of it.
func Number(p *paint.Pen, sign, n int, c paint.Color) {
	right := NumberWidth(n)*10 - glyphPitch/2
	if sign == NoSign {
		right -= glyphPitch / 2
	}
	for pass, color := range [...]paint.Color{markInk, c} {
		r, x := .5-float32(pass)*.26, right
		for rest := n; rest > 0 || x == right; rest /= 10 {
			glyph(p, rest%10, x, r, color)
			x -= glyphPitch
		}
		glyph(p, sign, x, r, color)
	}
}

// NumberWidth returns how far a Number reaches on either side of the origin.
func NumberWidth(n int) float32 {
	count := float32(2)
	for ; n >= 10; n /= 10 {
		count++
	}
	return count * glyphPitch / 20
}

func glyph(p *paint.Pen, index int, x, r float32, c paint.Color) {
	for _, s := range glyphs[index] {
		p.Line((x+float32(s[0]))/10, float32(s[1])/10, (x+float32(s[2]))/10, float32(s[3])/10, r, c).Sag(float32(s[4]) / 10)
	}
}

// PaintDropper draws what carries the held piece: a little pilot's saucer, or a
// plain spout. It reaches 1 to either side of the frame's origin, and SaucerTop above it.
func (t *Theme) PaintDropper(p *paint.Pen, seat int) {
	edge, top, bottom := t.Hulls[seat].Edge, t.Hulls[seat].Top, t.Hulls[seat].Bottom
	if t.plain {
		p.Line(0, 1, 0, .1, .3, edge)
		p.Line(0, 1, 0, .1, .22, bottom)
		p.Line(-.55, 0, .55, 0, .32, edge)
		p.Line(-.55, 0, .55, 0, .24, top).Shade(bottom)
		return
	}
	p.Oval(0, .14, .5, .52, edge)
	p.Oval(0, .14, .45, .47, 0xeafcff).Shade(0x9fdcff)
	p.Oval(0, .16, .31, .32, 0x8cea6e)
	for _, s := range sides {
		p.Oval(s*.12, .27, .05, .07, markInk)
	}
	p.Oval(0, -.3, .36, .15, 0xffe27a)
	p.Oval(0, -.1, 1, .27, edge)
	p.Oval(0, -.09, .95, .22, top).Shade(bottom)
	for i := float32(0); i < 3; i++ {
		p.Disc((i-1)*.5, -.09-.04*i*(2-i), .075, 0xfff6c9)
	}
}

// SaucerTop is the height of the saucer's dome.
const SaucerTop = .66
