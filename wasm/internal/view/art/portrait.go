package art

import (
	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// The width of the rim around a picture, as a share of its radius. A small piece
// is told by its rim, and a large one by its picture.
const (
	smallestRim = .2
	largestRim  = .065
	iconRim     = .18
)

// portrait is the sprite of a tier that a skin gives a picture.
func portrait(picture Picture, rim skin.Color, tier int) Sprite {
	behind := colorOf(rim.Mix(0xffffffff, .78)) // seen where the picture is transparent
	return Sprite{
		Color: colorOf(rim), Rim: colorOf(rim), glow: .7,
		surface:  func(p *paint.Pen) { ground(p, behind, behind) },
		picture:  picture,
		rimShare: largestRim + (smallestRim-largestRim)/(1+.3*float32(tier)),
	}
}

// emote shows a mood near the edge of a picture, whose own face cannot move.
func emote(p *paint.Pen, mood Mood) {
	const gold, sweat = 0xffe14d, 0x9fe6ff
	switch mood {
	case Wince:
		for _, angle := range [...]float32{.45, .8, 1.15} {
			x, y := paint.Polar(1, angle)
			p.Line(x*.6, y*.6, x*.76, y*.76, .055, markInk)
			p.Line(x*.6, y*.6, x*.76, y*.76, .03, white)
		}
	case Worry:
		p.Line(.5, .27, .46, .56, .155, markInk).Taper(.75)
		p.Line(.5, .27, .463, .53, .12, sweat).Taper(.9)
		p.Disc(.46, .26, .035, white)
	case Joy:
		for _, s := range [...][3]float32{{.5, .42, .24}, {-.56, .32, .17}, {-.44, -.5, .13}} {
			p.Star(s[0], s[1], s[2]+.05, 4, .36, .2, markInk).Alpha(.6)
			p.Star(s[0], s[1], s[2], 4, .32, .1, gold)
		}
	case Dazed:
		p.Disc(0, 0, 1.1, 0x30303a).Alpha(.35)
		for i := float32(-1); i <= 1; i++ {
			p.Star(i*.36, .62-.12*i*i, .15, 5, .5, .15, gold)
		}
	default:
	}
}
