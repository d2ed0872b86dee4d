package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// A stone has no face, so a mood picks its cracks. With HotStone they glow.
const (
	StoneLooks = Moods - 1
	HotStone   = Mood(StoneLooks)
)

// Rock is the colours of a stone, from dark to light.
type Rock struct{ Edge, Shade, Body, Light paint.Color }

var slate = Rock{0x211d38, 0x555273, 0x82819d, 0xbcbed4}

// A stone has seven corners, and is the one thing on a board that is not round.
const stoneCorners, stoneFlats = 7, .901 // the cosine of a half of a seventh of a turn

func (r *Rock) cut(p *paint.Pen, size float32, c paint.Color) *paint.Shape {
	return p.Star(0, 0, size, stoneCorners, stoneFlats, .2, c)
}

func (r *Rock) sprite() *Sprite {
	return &Sprite{Color: r.Body, rimShare: bare, surface: func(p *paint.Pen) {
		r.cut(p, .99, r.Edge)
		r.cut(p, .86, r.Body)
	}}
}

// chisel cuts facets and cracks into a stone. Its outline crops them.
func (r *Rock) chisel(p *paint.Pen, look Mood) {
	dice := paint.Dice(3 + 7*look)
	const facets = 5
	for i := range facets {
		// Each facet is all that lies beyond a chord.
		angle := float32(i*2%facets)*2*pi/facets + dice.Roll(.3, .7)
		x, y := paint.Polar(1, angle)
		far, c := dice.Roll(1.36, 1.52), r.Shade
		if y > x*.4 {
			c = r.Light
		}
		p.Line(x*far-y, y*far+x, x*far+y, y*far-x, 1, c).Alpha(dice.Roll(.55, .9)).Within(0, 0, .92, .92)
	}
	x, y, u := dice.Roll(-.25, .1), dice.Roll(0, .2), dice.Roll(.25, .4)
	crack := func(thickness float32, c paint.Color) {
		p.Path(thickness, c, x+.3, .9, x+.05, y+.32, x+u, y, x, y-.28, x+.12, y-.5)
		p.Path(thickness*.8, c, x+u, y, x+u+.28, y-.14)
	}
	if look == HotStone {
		crack(.11, 0xff4a2e)
		crack(.045, 0xffe98a)
	} else {
		crack(.045, r.Edge)
		p.Disc(-.42, y-.2, .075, r.Edge).Alpha(.55)
		p.Disc(-.27, y-.42, .045, r.Edge).Alpha(.55)
	}
	r.cut(p, .96, r.Edge).Outline(.09)
}

// Emblem adds the sign of a seat: a triangle for the first, and a diamond for the second.
func Emblem(p *paint.Pen, seat int, x, y, r float32, c paint.Color) *paint.Shape {
	if seat == 0 {
		return p.Star(x, y-r*.2, r*1.15, 3, .5, .22, c)
	}
	return p.Star(x, y, r*1.05, 4, .707, .22, c)
}
