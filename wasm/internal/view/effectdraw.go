package view

import (
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// draw adds the effects to a frame, with the labels on top.
func (fx *effects) draw(f *Frame, still bool) {
	fx.supernova.draw(f, fx.mode, still)
	for i := range fx.live {
		if e := &fx.live[i]; e.age >= 0 {
			e.draw(f)
		}
	}
	for i := range fx.labels {
		fx.labels[i].draw(&f.Marks, still)
	}
}

func (e *effect) draw(f *Frame) {
	pen, t := &f.Marks, e.age/e.life
	out, left := easeOut(t), 1-t
	x, y := e.from.x+e.dx*out, e.from.y+e.dy*out
	switch e.kind {
	case melt:
		f.Loose = append(f.Loose, Piece{x, y, e.size * (1 - t*t), e.from.cos, e.from.sin, float32(e.tier), float32(art.Joy), .3 + .6*t})
	case bloom:
		f.Theme.Shine(pen.Glow(x, y, e.size*(.8+.3*out), e.color), .6*left*left)
	case ripple:
		width := min(e.dx*.09, e.size*.06) * left
		f.Theme.Shine(pen.Disc(e.from.x, e.from.y, e.size+e.dx*out, e.color).Outline(width).Blur(width), min(1.5*left, 1))
	case rays:
		const count = 14
		for i := float32(0); i < count; i++ {
			cos, sin := paint.Polar(1, i*tau/count+t*.5)
			near, far := e.size*1.05, e.size*1.1+e.dx*out*(1-.35*float32(int(i)%2))
			width := e.size * .15 * left
			ray := pen.Line(e.from.x+cos*near, e.from.y+sin*near, e.from.x+cos*far, e.from.y+sin*far, width, e.color)
			f.Theme.Shine(ray.Pinch(1).Blur(width/2), .85*min(left*2, 1))
		}
	case crumb:
		pen.Disc(x, y-t*t*e.size*5, e.size*(1-t*t), e.color)
	case shard:
		y -= t * t * e.size * 9
		pen.Star(x, y, e.size*(1-t*t*t), 3, .62, .15, e.color).Turn(e.from.cos*5*t + e.from.sin*3)
	case dust:
		pen.Disc(x, y, e.size*(.8+.8*out), e.color).Lumps(5, .12, 1+e.from.x).Blur(e.size * .3).Alpha(.6 * left * left)
	case bolt:
		x, y = e.from.x+e.dx*t*t, e.from.y+e.dy*t*t
		pen.Line(x, y, e.from.x+e.dx, e.from.y+e.dy, 1.5*e.size*left, e.color).Pinch(.8).Blur(e.size / 2).Alpha(.9)
		pen.Line(x, y, e.from.x+e.dx, e.from.y+e.dy, .6*e.size*left, paint.White).Pinch(.8)
	default:
		pen.Sparkle(x, y, e.size*(1-t*t), e.color).Turn(e.from.cos * 3 * out)
	}
}

// easeOut runs from 0 to 1, fast and then slow.
func easeOut(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// overshoot runs from 0 to 1 by way of 1.1.
func overshoot(t float32) float32 { return 1 + (t-1)*(t-1)*(2.7*(t-1)+1.7) }
