// Package art draws the game's pictures as lists of shapes: a sprite for each
// tier, their faces, the sky behind the board, and numerals.
//
// A sprite is drawn in a disc of radius 1, flat and upright. The piece shader
// cuts the disc out, turns it and lights it.
package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// Sprite is the look of one tier.
type Sprite struct {
	Color   paint.Color // what it looks like from afar, and the colour of its sparks
	Rim     paint.Color
	glow    float32 // how much of its night side its own light takes away
	surface func(*paint.Pen)
	face    face

	picture  Picture // lies over the surface, in place of the face
	rimShare float32 // of the radius; 0 for a hairline
}

// HasPicture reports whether a skin's picture lies over the sprite.
func (s *Sprite) HasPicture() bool { return s.picture.Place != "" }

// Sprites holds our own art of each tier. To add a tier's art, write its Sprite and list it here.
var Sprites = [...]*Sprite{&pebble, &comet, &moon, &dune, &frost, &meadow, &ember, &tempest, &halo, &titan, &sun}

// ground fills the cell with a colour that deepens downward.
//
//go:noinline
func ground(p *paint.Pen, top, bottom paint.Color) {
	p.Line(-1, 0, 1, 0, 1.1, top).Shade(bottom)
}

// band adds a belt of cloud from limb to limb, bowed as if round a globe.
//
//go:noinline
func band(p *paint.Pen, y, r float32, c paint.Color) *paint.Shape {
	return p.Line(-1.1, y+.1, 1.1, y+.1, r, c).Sag(.13)
}

// crater adds a pit with a shadowed wall and a bright lip.
func crater(p *paint.Pen, x, y, r float32, lip, wall, floor paint.Color) {
	p.Disc(x, y-r*.08, r*1.17, lip)
	p.Disc(x, y, r, wall)
	p.Disc(x+r*.08, y-r*.24, r*.92, floor).Within(x, y, r, r)
}

// cloud adds a puffy cloud with a flat base, 2r wide.
func cloud(p *paint.Pen, x, y, r float32, c paint.Color) {
	p.Line(x-r*.75, y, x+r*.75, y, r*.25, c)
	p.Disc(x-r*.33, y+r*.17, r*.36, c)
	p.Disc(x+r*.2, y+r*.26, r*.46, c)
}

// spiral adds half turns that wind out from (x, y) to the radius r.
func spiral(p *paint.Pen, x, y, r, thickness float32, halves int, c paint.Color) {
	step := r / float32(halves)
	for i := range halves {
		from, shift := float32(i)*pi, float32(i%2)-.5
		p.Arc(x-shift*step, y, step*float32(i+1), from, from+pi, thickness, c)
	}
}

const (
	pi    = 3.14159265
	white = paint.White
)

// sides mirrors a feature: left, then right.
var sides = [...]float32{-1, 1}
