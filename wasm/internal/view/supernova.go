package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

const (
	// The sound in web/src/sound/effects.ts keeps to these times.
	collapseSeconds  = .45
	supernovaSeconds = 3.2

	gold  = 0xffcb45
	night = 0x12054d
	ink   = 0x35205e
)

// supernova is the merge of two of the top tier. Night falls on the board while
// they collapse to a point, which bursts and leaves a star in a nebula. The
// board darkens once and brightens once, and only one plays at a time, so it
// cannot flicker.
type supernova struct {
	x, y, r float32
	left    float32 // seconds
}

// explode starts a supernova, and the sparks that its burst throws.
func (fx *effects) explode(e *game.Event, skin *art.Skin) {
	if fx.supernova.left <= 0 {
		fx.supernova = supernova{e.X, e.Y, e.R, supernovaSeconds}
	}
	first := len(fx.live)
	for tier := range Tiers {
		fx.burst(pose{x: e.X, y: e.Y}, e.R*.5, e.R*(1+.3*float32(tier)), 10, 2.2, skin.Sprites[tier].Color, chainColors[tier%longChain])
	}
	for i := first; i < len(fx.live); i++ {
		fx.live[i].age = -collapseSeconds
	}
}

// cheering reports whether every face rejoices. That ends some frames before the light does, so the last one is calm.
func (s *supernova) cheering() bool { return s.left > 2*longestFrame }

// draw shows only the star if nothing may move, and fades that in and out.
func (s *supernova) draw(f *Frame, m *game.Mode, still bool) {
	if s.left <= 0 {
		return
	}
	pen, age := &f.Marks, supernovaSeconds-s.left
	presence := min(age/collapseSeconds, s.left/1.2, 1)
	pen.Frame = paint.Frame{X: s.x, Y: s.y, Scale: s.r}
	if still {
		star(pen, 1, 0, presence)
	} else {
		span := (m.Width + m.Height) / s.r
		// The night has a hole at first, in which the pair is seen to fall together.
		hole := max(0, 1-age/collapseSeconds)*3 - .5
		pen.Disc(0, 0, span+hole, night).Outline(span).Blur(.4).Alpha(.8 * presence)
		if age < collapseSeconds {
			collapse(pen, age/collapseSeconds)
		} else {
			shine(pen, (age-collapseSeconds)/(supernovaSeconds-collapseSeconds), span, presence)
		}
	}
	pen.Frame = paint.Frame{Scale: 1}
}

// collapse draws light that falls inward, as t runs from 0 to 1.
func collapse(pen *paint.Pen, t float32) {
	const streaks = 18
	for i := float32(0); i < streaks; i++ {
		cos, sin := paint.Polar((1-t*t)*(1+.35*float32(int(i)%3)), i*tau/streaks)
		pen.Line(cos*1.5, sin*1.5, cos*2.3, sin*2.3, .03, gold).Pinch(1).Alpha(min(3*t, 1))
	}
	pen.Glow(0, 0, 1.3*t+.01, paint.White).Alpha(t)
}

// shine draws the burst, as t runs from 0 to 1. Its rings cross the whole board, which is span across.
func shine(pen *paint.Pen, t, span, presence float32) {
	out, left := easeOut(t), 1-t
	for i := float32(0); i < 6; i++ {
		x, y := paint.Polar(.4+1.3*out, i*tau/6+t)
		pen.Glow(x, y, 1.2+out, chainColors[3+int(i)%3]).Alpha(.33 * presence).Light()
	}
	pen.Glow(0, 0, 2+3*out, gold).Alpha(.7 * left * left * left * left).Light()
	for i := float32(0); i < 3; i++ {
		if spread := (t - .07*i) * 1.6; spread > 0 && spread < 1 {
			width := .07 * (1 - spread)
			pen.Disc(0, 0, span*.6*spread*(2-spread), chainColors[int(i)*5%7]).Outline(width).Blur(width).Alpha(1 - spread)
		}
	}
	star(pen, overshoot(min(.3+t*6, 1))*min(.01+left*4, 1), t*.9, 1)
}

// star draws what is left of the pair: a smiling star amid its beams.
func star(pen *paint.Pen, size, angle, alpha float32) {
	pen.Frame.Scale *= .8 * size
	pen.Glow(0, 0, 2, gold).Alpha(.7 * alpha)
	pen.Star(0, 0, 3.2, 12, .14, .002, 0xfff3b8).Turn(angle).Alpha(.55 * alpha)
	pen.Star(0, 0, 1.05, 5, .5, .2, 0xe8791a).Alpha(alpha)
	pen.Star(0, 0, 1, 5, .5, .16, 0xfffbd6).Shade(gold).Alpha(alpha)
	for side := float32(-1); side <= 1; side += 2 {
		pen.Line(side*.22-.1, .08, side*.22+.1, .08, .03, ink).Sag(-.08).Alpha(alpha)
		pen.Oval(side*.36, -.08, .1, .06, 0xff8fa3).Alpha(alpha)
	}
	pen.Line(-.13, -.12, .13, -.12, .03, ink).Sag(.1).Alpha(alpha)
}
