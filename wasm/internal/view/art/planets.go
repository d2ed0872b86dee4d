package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// frost is the shy one: cut ice under a cap of snow, with a kitten's mouth.
var frost = Sprite{
	Color: 0x9fd8ff, Rim: 0x3f7fc9,
	surface: func(p *paint.Pen) {
		ground(p, 0xbfe9ff, 0x8ccaff)
		for _, c := range [...][4]float32{{-.86, -.4, .3, 0}, {.84, -.46, .33, 0}, {-.02, -.94, .36, 0}, {-.48, -.76, .3, 1}, {.46, -.8, .27, 1}} {
			x, y, r := c[0], c[1], c[2]
			p.Star(x, y, r, 6, .866, .08, [...]paint.Color{0x5ba0f2, 0x76bcff}[int(c[3])]).Turn(x)
			p.Star(x, y, r, 6, .866, .08, 0xe8f8ff).Turn(x).Outline(.014)
			p.Line(x-r*.45, y+r*.15, x-r*.1, y+r*.52, .02, white).Alpha(.7)
		}
		for i, c := range [...]paint.Color{0x7bb8f2, white} {
			y := float32(i) * .05
			p.Oval(0, .92+y, 1.1, .42, c)
			for _, d := range [...][2]float32{{-.76, .26}, {-.52, .37}, {-.27, .41}, {-.02, .26}, {.24, .4}, {.5, .36}, {.75, .22}} {
				p.Line(d[0], .66+y, d[0], d[1]+y, .16, c).Taper(.8)
			}
		}
		for i := float32(0); i < 6; i++ {
			x, y := paint.Polar(.16, i*pi/3+.3)
			p.Line(.4, .69, .4+x, .69+y, .017, 0x62a8f5)
			p.Star(.4+x*.8, .69+y*.8, .05, 2, .7, .1, 0x62a8f5).Turn(i*pi/3 + .3 + pi/2)
		}
	},
	face: face{
		eyeX: .33, eyeY: 0, eyeR: .16, mouthY: -.21, mouthW: .13, line: .027, ink: 0x1f2c66, cheek: 0xff9ec9,
		calm: func(p *paint.Pen, f *face) {
			for _, s := range sides {
				f.eye(p, s, 0x4fb4ff)
				p.Line(0, -.2, s*.16, -.21, f.line, f.ink).Sag(s * .065)
			}
		},
	},
}

// meadow is the cheerful one: green land, blue seas, and a daisy behind its ear.
var meadow = Sprite{
	Color: 0x62cc5a, Rim: 0x1f7a4d,
	surface: func(p *paint.Pen) {
		ground(p, 0x93e566, 0x52c45c)
		for i, c := range [...]paint.Color{0xfff0b0, 0x6fdcf5, 0x2b9df0} {
			in := float32(i) * .04
			p.Oval(-.56, .76, .6-in, .42-in, c).Lumps(5, .1, 1.2).Turn(.55)
			p.Oval(.42, -.88, .74-in, .4-in, c).Lumps(6, .1, 3).Turn(.4)
			p.Oval(-1, -.36, .27-in, .34-in, c).Lumps(4, .1, 2)
		}
		p.Oval(.3, -.8, .12, .075, 0xfff0b0).Lumps(3, .1, 1)
		p.Oval(.3, -.79, .085, .05, 0x62cc5a).Lumps(3, .1, 1)
		for _, t := range [...][2]float32{{-.52, -.6}, {-.38, -.68}, {.82, -.02}, {.14, .8}} {
			p.Star(t[0], t[1], .09, 3, .55, .25, 0x23964f)
			p.Star(t[0], t[1]+.07, .07, 3, .55, .25, 0x23964f)
		}
		cloud(p, -.42, .62, .24, white)
		cloud(p, .66, -.56, .17, white)
		for i := float32(0); i < 7; i++ {
			x, y := paint.Polar(.14, i*2*pi/7)
			p.Oval(.54+x, .54+y, .1, .062, white).Turn(i * 2 * pi / 7)
		}
		p.Disc(.54, .54, .08, 0xffd23c).Shade(0xffa928)
	},
	face: face{
		eyeX: .31, eyeY: .08, eyeR: .145, mouthY: -.13, mouthW: .15, line: .026, ink: 0x173a33, cheek: 0xff9aa8,
		calm: func(p *paint.Pen, f *face) {
			f.eye(p, -1, 0x2fb574)
			f.eye(p, 1, 0x2fb574)
			f.laugh(p, .14, .2)
		},
	},
}

// ember is the hothead: a cracked crust over lava, and a scowl that fools nobody.
var ember = Sprite{
	Color: 0xc2334a, Rim: 0xe8452f, glow: .6,
	surface: func(p *paint.Pen) {
		ground(p, 0x9c2b4e, 0x6e2047)
		for _, c := range [...][3]float32{{-.62, .44, .12}, {.3, .62, .09}, {.8, -.1, .08}, {-.3, .78, .06}} {
			crater(p, c[0], c[1], c[2], 0xa33a52, 0x42152f, 0x5f1e3e)
		}
		p.Oval(0, -.9, 1, .4, 0xff3d2e).Blur(.25).Alpha(.75)
		for i, c := range [...]paint.Color{0xf5452c, 0xffc83d} {
			r := .038 - float32(i)*.024
			p.Path(r, c, -.02, 1, .08, .8, -.08, .66, .02, .5)
			p.Path(r, c, .86, .62, .62, .55, .64, .38, .8, .24, 1, .26)
			p.Path(r, c, .62, .55, .52, .7, .58, .9)
			p.Path(r, c, -1, .14, -.82, .08, -.76, -.1, -.86, -.26, -.72, -.5)
			p.Path(r, c, .66, -.6, .76, -.4, .95, -.36)
		}
		band(p, -.8, .24, 0xf5452c).Wave(.05, .46, 0)
		band(p, -.87, .22, 0xff9a2e).Wave(.045, .46, .5)
		band(p, -.97, .17, 0xffdf5c).Wave(.03, .46, 1.2)
		p.Disc(-.36, -.46, .035, 0xff9a2e)
		p.Disc(.44, -.44, .025, 0xffc83d)
	},
	face: face{
		eyeX: .3, eyeY: .12, eyeR: .14, mouthY: -.17, mouthW: .16, line: .026, ink: 0xffd98a, cheek: 0xff5245,
		calm: func(p *paint.Pen, _ *face) {
			for _, s := range sides {
				p.Oval(s*.3, .12, .165, .18, 0xfff3b8).Shade(0xffb833).Without(s*.04, .72, .58, .55)
				p.Oval(s*.27, .1, .085, .11, 0x33102a).Without(s*.04, .72, .58, .55)
				p.Disc(s*.27-.03, .13, .03, white)
				p.Line(s*.12, .19, s*.48, .35, .045, 0x33102a).Sag(s * .035).Taper(.3)
			}
			p.Star(.1, -.235, .075, 3, .5, .2, white).Turn(pi + .15)
			p.Line(-.17, -.18, .2, -.14, .028, 0x33102a).Sag(.05)
		},
	},
}
