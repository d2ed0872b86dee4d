package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// Theme holds the colours of the sky and of what is marked on it.
type Theme struct {
	Mark, Gold, Danger paint.Color    // guides; hints and matches; the line
	Stone              [3]paint.Color // of a plain obstacle: its rim, face and shade
	Hulls              [2]Hull        // by seat
	Tray               [2]paint.Color // of a queue of stones: its top and bottom

	dark              bool
	covered           bool // by a backdrop, so the sky is only its colours
	plain             bool // no stars and no saucer, for pieces that are not worlds
	high, middle, low paint.Color
	haze              [2]paint.Color
	clouds            [3]paint.Color // far to near
	star              paint.Color
	wisp              paint.Color // of the small clouds; 0 for a clear sky
	stars             float32     // to a square as wide as the board's shorter side
}

// Hull is the colours of a seat's dropper, and of all else that is that seat's.
type Hull struct{ Edge, Top, Bottom paint.Color }

// night and dawn are our own dark and the light theme.
var (
	night = Theme{
		dark: true, Stone: [3]paint.Color{0x41358a, 0xd3cdf7, 0x9187d8}, Hulls: hulls, Tray: [2]paint.Color{0x171340, 0x2f2670},
		Mark: 0xe4dcff, Gold: 0xffd65c, Danger: 0xff5c7a,
		high: 0x12123a, middle: 0x231c58, low: 0x5a2f7e, haze: [2]paint.Color{0x2c56b8, 0x9a3fa8},
		clouds: [3]paint.Color{0x63408f, 0x4a3182, 0x32255f},
		star:   0xdfe2ff, stars: 90,
	}
	dawn = Theme{
		Stone: [3]paint.Color{0x372b7d, 0xa79de9, 0x6c5ec4}, Hulls: hulls, Tray: [2]paint.Color{0xe9e2fa, 0xfffaf2},
		Mark: 0x5b4aa8, Gold: 0xe07800, Danger: 0xe62e57,
		high: 0x93c8ff, middle: 0xd9d6ff, low: 0xffd9bd, haze: [2]paint.Color{0xf0fbff, 0xffbfe0},
		clouds: [3]paint.Color{0xfcc0cf, 0xffdcd6, 0xfff4ec},
		star:   white, stars: 36, wisp: 0xf1f0ff,
	}
	hulls = [2]Hull{{0x6a58c4, 0xffc2dd, 0xf2609e}, {0x27358f, 0x7cc8ff, 0x2478e8}}
)

// Shine makes a shape a light of some strength. A pale sky cannot get brighter, so there it is a tint.
func (t *Theme) Shine(s *paint.Shape, strength float32) {
	if s.Alpha(strength); t.dark {
		s.Light()
	}
}

// Guide has draw add a mark that is r thick. Over a backdrop, which may be of
// any colour, the mark first gets an edge in the sky's.
func (t *Theme) Guide(r float32, c paint.Color, draw func(r float32, c paint.Color)) {
	if t.covered {
		draw(2*r, t.middle)
	}
	draw(r, c)
}

// PaintSky lists the shapes of the sky, in pixels. Nothing in it is a
// disc or has a strong edge, so that nothing passes for a piece or a floor.
func (t *Theme) PaintSky(p *paint.Pen, width, height float32) {
	// The limit keeps a very long box from needing thousands of stars.
	unit := max(min(width, height), max(width, height)/8)
	w, h := width/unit, height/unit
	p.Frame = paint.Frame{Scale: unit}
	p.Line(0, h*.75, w, h*.75, h*.26, t.high).Shade(t.middle)
	p.Line(0, h*.24, w, h*.24, h*.26, t.middle).Shade(t.low)
	p.Glow(w*.12, h*.68, .55, t.haze[0]).Alpha(.3)
	p.Glow(w*.92, h*.46, .5, t.haze[1]).Alpha(.3)

	if t.covered {
		return
	}
	dice := paint.Dice(11)
	if !t.plain {
		t.paintStars(p, &dice, w, h)
	}
	for _, c := range [...][3]float32{{.1, .47, .11}, {.22, .44, .06}, {.9, .55, .09}, {.66, .38, .05}} {
		if t.wisp != 0 {
			cloud(p, c[0]*w, c[1]*h, c[2], t.wisp)
		}
	}

	for layer, c := range t.clouds {
		depth := float32(len(t.clouds) - layer)
		for x := dice.Roll(-.08, 0); x < w+.1; x += dice.Roll(.08, .13) {
			// The banks rise toward the walls, and cradle the pile.
			side := 2*x/w - 1
			r := dice.Roll(.07, .105)
			y := min(h, 1) * (depth*(.05+.05*side*side) - .085)
			p.Line(x, y, x, -.1, r, c)
		}
	}
}

func (t *Theme) paintStars(p *paint.Pen, dice *paint.Dice, w, h float32) {
	for i := range int(t.stars * w * h) {
		t.paintStar(p, i, dice.Roll(0, w), dice.Roll(.12, 1)*h, dice.Roll(.3, 1))
	}
	t.constellation(p, w*.1, h*.62, 0, 0, .07, .045, .14, .03, .19, -.02, .29, -.01, .28, -.08, .2, -.085, .19, -.02)
	t.constellation(p, w*.9, h*.72, 0, 0, -.04, -.07, -.1, -.035, -.15, -.095, -.21, -.04)
}

// paintStar makes every ninth star twinkle.
func (t *Theme) paintStar(p *paint.Pen, nth int, x, y, size float32) {
	if nth%9 == 0 {
		p.Sparkle(x, y, .007+.009*size, t.star).Alpha(.9)
	} else {
		p.Disc(x, y, .003*size, t.star).Alpha(.75 * size)
	}
}

// constellation joins stars that lie at these offsets from (x, y).
func (t *Theme) constellation(p *paint.Pen, x, y float32, xy ...float32) {
	for i := 0; i < len(xy); i += 2 {
		if i > 0 {
			p.Line(x+xy[i-2], y+xy[i-1], x+xy[i], y+xy[i+1], .001, t.star).Alpha(.22)
		}
		p.Disc(x+xy[i], y+xy[i+1], .004, t.star).Alpha(.7)
	}
}
