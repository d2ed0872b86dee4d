package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// pebble is the baby: a speckled stone with a seam of quartz.
var pebble = Sprite{
	Color: 0xb39c8a, Rim: 0x6b5249,
	surface: func(p *paint.Pen) {
		ground(p, 0xc9b4a0, 0xa88e7d)
		p.Line(-1, .28, .6, 1, .09, 0xf6ecdd).Sag(.05).Wave(.02, .7, 0)
		p.Line(-.8, .66, .1, 1.04, .03, 0xf6ecdd).Wave(.015, .6, 1)
		for _, s := range [...][3]float32{{.6, .52, .12}, {.82, .27, .06}, {-.36, -.7, .11}, {.2, -.74, .14}, {.52, -.62, .06}, {-.07, -.6, .045}} {
			p.Oval(s[0], s[1], s[2], s[2]*.8, 0x86695c).Lumps(3, .07, 1+s[0]*s[0])
		}
	},
	face: face{
		eyeX: .37, eyeY: .03, eyeR: .19, mouthY: -.19, mouthW: .12, line: .045, ink: 0x33202b, cheek: 0xff8f8a,
		calm: func(p *paint.Pen, f *face) {
			f.eye(p, -1, 0x8a5a4a)
			f.eye(p, 1, 0x8a5a4a)
			f.smile(p, .08)
		},
	},
}

// comet is the scamp: it winks, and wears its tail as a windswept quiff.
var comet = Sprite{
	Color: 0x3fdcc6, Rim: 0x0f8088,
	surface: func(p *paint.Pen) {
		ground(p, 0x6df2d8, 0x27c4c0)
		p.Line(-.95, -.42, .6, -.7, .085, 0x14a5b4).Sag(.16).Pinch(1)
		p.Line(-.2, -.9, .95, -.42, .06, 0xbafff0).Sag(.14).Pinch(1)
		p.Sparkle(.72, -.02, .1, white)
		p.Oval(.1, 1, 1, .46, 0x1490b0)
		p.Line(-.5, .47, .95, .26, .22, 0x1490b0).Sag(-.2).Taper(.95)
		p.Line(-.5, .64, .66, .8, .15, 0x9ff5ff).Sag(-.2).Taper(.95)
		p.Line(-.5, .5, .44, .28, .14, 0xfff3b0).Sag(-.12).Taper(.95)
		p.Line(-.5, .56, .92, .42, .19, white).Sag(-.22).Taper(.97)
		p.Star(-.52, .5, .37, 5, .52, .22, 0x1490b0).Turn(.3)
		p.Star(-.52, .52, .32, 5, .52, .18, 0xffe45c).Shade(0xffb92e).Turn(.3)
	},
	face: face{
		eyeX: .34, eyeY: -.04, eyeR: .165, mouthY: -.27, mouthW: .17, line: .04, ink: 0x12304a, cheek: 0xff9db0,
		calm: func(p *paint.Pen, f *face) {
			f.eye(p, -1, 0x1a9fc0)
			p.Path(f.line*1.1, f.ink, .47, .08, .23, -.03, .48, -.1)
			p.Line(.06, -.36, .08, -.44, .085, 0xff6584).Without(0, -.13, .25, .22)
			f.smile(p, .08)
		},
	},
}

// moon is the sleepyhead.
var moon = Sprite{
	Color: 0xf1ebf7, Rim: 0x7f6fb5,
	surface: func(p *paint.Pen) {
		ground(p, 0xfffcf2, 0xe2daf3)
		for _, c := range [...][3]float32{
			{-.42, .58, .23},
			{.2, .74, .12},
			{.63, .5, .18},
			{-.86, .16, .1},
			{.03, .42, .06},
			{-.45, -.68, .15},
			{.36, -.76, .21},
			{.86, -.35, .09},
			{-.08, -.62, .055},
		} {
			crater(p, c[0], c[1], c[2], white, 0xa89bd0, 0xcbc0e8)
		}
	},
	face: face{
		eyeX: .35, eyeY: .02, eyeR: .16, mouthY: -.24, mouthW: .1, line: .034, ink: 0x43346e, cheek: 0xffa6c1,
		calm: func(p *paint.Pen, f *face) {
			for _, s := range sides {
				f.shutEye(p, s, .6)
				p.Line(s*.46, 0, s*.54, -.05, .024, f.ink).Taper(.4)
			}
			p.Oval(0, -.27, .07, .085, f.ink)
			p.Oval(0, -.3, .042, .036, tongue)
		},
	},
}

// dune is the rascal: a red desert with a polar cap and a toothy grin.
var dune = Sprite{
	Color: 0xf7733f, Rim: 0xa8341f,
	surface: func(p *paint.Pen) {
		ground(p, 0xff7442, 0xff8a4d)
		band(p, .66, .14, 0xe5502f).Wave(.04, .62, 1)
		p.Oval(.05, 1, .56, .28, 0xfff1e0).Lumps(9, .08, 2)
		band(p, -.68, .2, 0xffb56b).Wave(.05, .8, 0)
		band(p, -.84, .19, 0xe5502f).Wave(.05, .7, 2.6)
		band(p, -.98, .14, 0xbd3a28).Wave(.04, .6, .5)
		p.Line(-.95, .25, -.66, .27, .025, 0xffb56b).Wave(.02, .3, 0).Pinch(.7)
		p.Line(.66, .2, .96, .24, .025, 0xffb56b).Wave(.02, .3, 2).Pinch(.7)
	},
	face: face{
		eyeX: .32, eyeY: .1, eyeR: .14, mouthY: -.16, mouthW: .2, line: .031, ink: 0x481523, cheek: 0xe8383f,
		calm: func(p *paint.Pen, f *face) {
			for _, s := range sides {
				f.eye(p, s, 0xc9502a)
				for _, d := range [...][2]float32{{.42, -.13}, {.53, -.11}, {.49, -.2}} {
					p.Disc(s*d[0], d[1], .017, 0xffd9a8)
				}
			}
			p.Line(-.45, .35, -.19, .27, .036, f.ink).Taper(-.2)
			p.Line(.2, .35, .45, .36, .036, f.ink).Sag(-.05)
			p.Oval(0, -.13, .28, .26, f.ink).Without(-.1, .35, 1, .5)
			p.Oval(0, -.13, .24, .22, white).Without(-.1, .35, 1.1, .54)
			p.Line(-.07, -.17, -.08, -.36, .011, f.ink)
			p.Line(.08, -.17, .09, -.36, .011, f.ink)
		},
	},
}
