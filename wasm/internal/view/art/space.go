package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// A Well is the part of a square board that a core rules: the radii of the ring and of the
// launcher's path, as shares of the board's side. The zero value is an upright board.
type Well struct{ Ring, Path float32 }

// PaintSpace lists the shapes of a sky that has no down, in pixels: a spiral of
// dust that winds into the middle, with clouds in the corners.
func (t *Theme) PaintSpace(p *paint.Pen, width, height float32, well Well) {
	p.Frame = paint.Frame{X: width / 2, Y: height / 2, Scale: max(width, height)}
	p.Disc(0, 0, 1, t.high)
	p.Disc(0, 0, .44, t.middle).Blur(.2)
	p.Glow(0, 0, .42, t.low).Alpha(.9)
	if t.covered {
		return
	}

	dice, streaks := paint.Dice(5), float32(.75)
	if t.dark {
		streaks = .3
	}
	const arms, puffs = 4, 28
	for arm := range arms {
		for i := range puffs {
			along := float32(i) / puffs
			r, angle := .06+.5*along*(.5+.5*along), float32(arm)*2*pi/arms+.6-3.6*along
			x, y := paint.Polar(r, angle)
			p.Glow(x, y, .035+.12*along, t.haze[arm%2]).Alpha(.2 * min(1.15-along, .3+3*along))
			if i%2 == 0 && !t.plain {
				streak := p.Arc(x*.12-y*.27, y*.12+x*.27, r*.92, angle-.75, angle+.15, .001+.006*along, t.haze[arm%2])
				t.Shine(streak.Pinch(1).Blur(.002+.005*along), streaks*(1.1-along))
			}
			for n := 0; n < 3 && !t.plain; n++ {
				x, y = paint.Polar(r*dice.Roll(.9, 1.1), angle+dice.Roll(-.14, .14))
				p.Disc(x, y, dice.Roll(.0007, .002), t.star).Alpha(dice.Roll(.25, .8))
			}
		}
	}
	for i := 0; i < int(t.stars) && !t.plain; i++ {
		x, y := paint.Polar(dice.Roll(well.Ring+.02, .62), dice.Roll(0, 2*pi))
		t.paintStar(p, i, x, y, dice.Roll(.3, .9))
	}

	for layer, c := range t.clouds {
		for angle := dice.Roll(0, .1); angle < 2*pi; angle += dice.Roll(.12, .18) {
			r := dice.Roll(.05, .075)
			x, y := paint.Polar(.535+.045*float32(layer)+r, angle)
			p.Disc(x, y, r, c)
		}
	}

	// The air inside the ring thickens toward its edge, like a bubble's.
	t.Shine(p.Disc(0, 0, well.Ring, t.haze[0]).Outline(.012).Blur(.03).Within(0, 0, well.Ring, well.Ring), .55)
	p.Disc(0, 0, well.Path, t.Mark).Outline(.0009).Alpha(.3)
	const hours = 12
	for i := range hours {
		x, y := paint.Polar(well.Path, float32(i)*2*pi/hours)
		p.Disc(x, y, .0035, t.Mark).Alpha(.45)
	}
}

// PaintCore draws a core of radius 1 about the frame's origin: a dark hole in a
// rim of light, which no one could take for a piece. blaze runs from 0 to 1.
func (t *Theme) PaintCore(p *paint.Pen, light paint.Color, blaze float32) {
	t.Shine(p.Glow(0, 0, 2.3+1.2*blaze, light).Without(0, 0, .95, .95), .45+.4*blaze)
	p.Disc(0, 0, 1, t.Hulls[0].Bottom).Shade(light).Turn(-.6)
	p.Disc(0, 0, .86, white).Blur(.05)
	p.Disc(0, 0, .8, t.Stone[0])
	p.Disc(0, 0, .62, coreInk).Blur(.17)
	for i := float32(0); i < 3 && blaze == 0; i++ {
		x, y := paint.Polar(.17, i*2*pi/3)
		p.Arc(x, y, .44, i*2*pi/3-2.5, i*2*pi/3+.2, .055, t.Hulls[0].Top).Pinch(1).Alpha(.85)
	}
}

const coreInk = 0x0d0826
