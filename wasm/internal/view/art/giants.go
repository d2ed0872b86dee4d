package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// tempest is the scholar: storms curl round a pair of spectacles.
var tempest = Sprite{
	Color: 0x4573f5, Rim: 0x3346d6,
	surface: func(p *paint.Pen) {
		ground(p, 0x4f86ff, 0x4468f0)
		band(p, .82, .25, 0x3050dc).Wave(.035, .6, 0)
		band(p, .92, .07, 0x76b4ff).Wave(.025, .6, 1)
		band(p, .02, .3, 0x6ba2ff).Wave(.025, .75, 2)
		band(p, -.76, .24, 0x3050dc).Wave(.04, .66, 1)
		band(p, -.98, .1, 0x2639bd).Wave(.025, .5, 3)
		for _, s := range [...][3]float32{{-.34, .62, .17}, {.42, -.62, .17}, {-.42, -.6, .1}} {
			x, y, r := s[0], s[1], s[2]
			p.Disc(x, y, r*1.25, 0x3050dc)
			spiral(p, x, y, r, .02, 4, 0xdff3ff)
			p.Line(x+r*.88, y, x+r*.88+.42, y+r*.7, .02, 0xdff3ff).Sag(-r * .6).Taper(.8)
		}
		p.Line(.3, .58, .8, .52, .022, 0xa9d8ff).Wave(.02, .4, 0).Pinch(1)
		p.Line(-.3, -.78, .2, -.82, .02, 0xa9d8ff).Wave(.02, .4, 0).Pinch(1)
		p.Line(-.98, -.3, -.55, -.38, .02, 0xa9d8ff).Wave(.015, .4, 2).Pinch(1)
	},
	face: face{
		eyeX: .29, eyeY: .07, eyeR: .105, mouthY: -.25, mouthW: .12, line: .023, ink: 0x161b54, cheek: 0xff9ad5,
		calm: func(p *paint.Pen, f *face) {
			for _, s := range sides {
				p.Disc(s*f.eyeX, f.eyeY, .22, 0xeaf6ff).Shade(0xb5d9ff)
				f.eye(p, s, 0x4573f5)
			}
			f.smile(p, .07)
		},
		wears: func(p *paint.Pen, f *face) {
			for _, s := range sides {
				p.Line(s*.52, .1, s*1.02, .19, .018, 0xffd45c).Sag(s * .015)
				p.Disc(s*f.eyeX, f.eyeY-.018, .225, 0x2437ad).Outline(.024)
				p.Disc(s*f.eyeX, f.eyeY, .225, 0xffe58a).Shade(0xffb92e).Outline(.024)
			}
			p.Line(-.065, .1, .065, .1, .02, 0xffd45c).Sag(-.025)
		},
	},
}

// halo is the star of the show: she wears her rings as a sash.
var halo = Sprite{
	Color: 0xc98af7, Rim: 0x7a3dbd,
	surface: func(p *paint.Pen) {
		ground(p, 0xe2aeff, 0xb070f0)
		band(p, .9, .2, 0xa865ec).Wave(.015, .5, 0).Turn(.22)
		band(p, .62, .035, 0xffd0f2).Wave(.012, .5, 0).Turn(.22)
		band(p, -.95, .16, 0x9556e0).Wave(.015, .5, 1).Turn(.22)
		ring := func(y, r float32, c paint.Color) *paint.Shape {
			return p.Line(-1.15, y-.24, 1.15, y+.24, r, c).Sag(.3)
		}
		ring(-.33, .13, 0x6a30b0).Blur(.04).Alpha(.6)
		ring(-.25, .125, 0xffe9a8).Shade(0xffc45c)
		ring(-.28, .014, 0xd9853a)
		ring(-.2, .025, white)
		ring(-.335, .012, white).Dash(.07)
		for _, s := range [...][3]float32{{.56, .6, .11}, {.74, .38, .055}, {-.72, .22, .06}, {-.2, .8, .06}, {.42, -.78, .06}} {
			p.Sparkle(s[0], s[1], s[2], white)
		}
	},
	face: face{
		eyeX: .29, eyeY: .17, eyeR: .135, mouthY: -.07, mouthW: .11, line: .021, ink: 0x38175e, cheek: 0xff77b7,
		calm: func(p *paint.Pen, f *face) {
			for _, s := range sides {
				f.eye(p, s, 0xe05cf0)
				p.Line(s*.36, .25, s*.48, .3, .024, f.ink).Sag(s * .02).Taper(.7)
				p.Line(s*.38, .2, s*.49, .215, .02, f.ink).Sag(s * .015).Taper(.7)
				p.Line(s*.19, .41, s*.4, .41, .016, 0x7a3dbd).Sag(-s * .035).Pinch(.6)
				p.Oval(s*.04, -.08, .062, .038, 0xe62e7b).Turn(-s * .4)
			}
			p.Oval(0, -.125, .08, .048, 0xf74d93)
			p.Line(-.12, -.085, .12, -.085, .012, 0x8c1650).Sag(.028).Pinch(.4)
			p.Oval(-.02, -.143, .025, .009, white).Alpha(.8)
			p.Disc(.22, -.12, .015, f.ink)
		},
	},
}

// titan is the grandfather: belts of amber, a great red spot and greater whiskers.
var titan = Sprite{
	Color: 0xe6a566, Rim: 0x8f4f2b,
	surface: func(p *paint.Pen) {
		ground(p, 0xf7cf9a, 0xf0bd85)
		band(p, .98, .17, 0xa8623c).Wave(.015, .4, 0)
		band(p, .76, .06, 0xfff0d6).Wave(.018, .44, 2)
		band(p, .6, .095, 0xd17e45).Wave(.022, .5, 1)
		band(p, .6, .018, 0xa8623c).Wave(.025, .5, 1.6)
		band(p, .08, .07, 0xfde3bd).Wave(.015, .6, 1)
		band(p, -.3, .085, 0xdd9455).Wave(.02, .46, 0)
		band(p, -.58, .11, 0xbd6a3c).Wave(.024, .52, 2)
		band(p, -.73, .04, 0xfff0d6).Wave(.02, .52, 2.4)
		band(p, -.97, .14, 0x96553a).Wave(.018, .4, 1)
		for i, c := range [...]paint.Color{0xfff0d6, 0xdb4a35, 0xf58a5c, 0xc23a2e} {
			in := float32(i)
			p.Oval(.44, -.56, .26-in*.058, .17-in*.04, c).Turn(.16)
		}
		for _, s := range [...][2]float32{{-.62, -.52}, {-.44, -.57}, {-.26, -.59}} {
			p.Oval(s[0], s[1], .05, .028, 0xfff0d6).Turn(-.15)
		}
	},
	face: face{
		eyeX: .28, eyeY: .18, eyeR: .11, mouthY: -.2, mouthW: .11, line: .02, ink: 0x45221c, cheek: 0xf7786b,
		calm: func(p *paint.Pen, f *face) {
			f.eye(p, -1, 0xb5652f)
			f.eye(p, 1, 0xb5652f)
			f.laugh(p, .1, .13)
		},
		wears: func(p *paint.Pen, _ *face) {
			for i, c := range [...]paint.Color{0xa8623c, white} {
				y, r := float32(i)*.012, .014-float32(i)*.014
				for _, s := range sides {
					p.Line(s*.2, .43+y, s*.5, .35+y, .056+r, c).Sag(-s * .035).Taper(.7)
					p.Line(s*.1, -.1+y, s*.54, -.06+y, .105+r, c).Sag(s * .1).Taper(.85)
				}
			}
			p.Oval(0, 0, .085, .068, 0xf79470).Shade(0xdb6247)
			p.Oval(-.025, .025, .028, .017, white).Alpha(.7)
		},
	},
}

// sun is the prize: a mane of flame round a starry-eyed laugh.
var sun = Sprite{
	Color: 0xffcf33, Rim: 0xf2661f, glow: 1,
	surface: func(p *paint.Pen) {
		ground(p, 0xff8a24, 0xff7024)
		p.Star(0, 0, .97, 14, .74, .05, 0xffb327).Turn(pi / 14)
		p.Star(0, 0, .95, 14, .7, .04, 0xffe45c).Shade(0xffd23a)
		p.Disc(0, 0, .725, 0xffa224)
		p.Disc(0, 0, .7, 0xfff07a).Shade(0xffc629)
		p.Glow(0, .15, .7, 0xfffbd0).Alpha(.8)
		p.Arc(0, 0, .63, 1.85, 2.6, .022, white).Pinch(.8)
	},
	face: face{
		eyeX: .25, eyeY: .13, eyeR: .125, mouthY: -.1, mouthW: .18, line: .021, ink: 0x66260f, cheek: 0xff7a52,
		calm: func(p *paint.Pen, f *face) {
			for _, s := range sides {
				p.Oval(s*f.eyeX, f.eyeY, .115, .14, f.ink).Shade(0xb8500f)
				p.Star(s*f.eyeX-.012, f.eyeY+.02, .088, 4, .38, .1, white)
				p.Disc(s*f.eyeX+.05, f.eyeY-.07, .018, white)
				p.Line(s*.17, .36, s*.34, .34, .018, 0xe07a14).Sag(-s * .035).Pinch(.4)
			}
			f.laugh(p, .2, .28)
			p.Oval(0, -.05, .17, .115, white).Without(0, .4, 1, .5)
		},
	},
}
