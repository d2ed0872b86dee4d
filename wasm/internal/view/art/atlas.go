package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

const (
	// Ball is the strip of the plain ball, after those of the tiers.
	Ball = len(Sprites)
	// Stone is the strip of the stones of Versus.
	Stone = Ball + 1
	// Dropper is the strip of a skin's dropper.
	Dropper = Stone + 1
	// Strips is how many strips an atlas has room for.
	Strips = Dropper + 1
	// MipLevels is how often the atlas may be halved before its cells share texels.
	MipLevels = 4

	// bare is the rim of a sprite that has an outline of its own, and is not cut to a disc.
	bare = -1

	cellsInStrip = 1 + Moods
	cellStep     = 1 << MipLevels // px
	minCell      = 64             // px; smaller pieces are drawn from mipmaps
	maxSide      = 4096           // px; the texture size that phones allow
	maxCell      = maxSide / cellsInStrip / cellStep * cellStep
)

// Atlas lays out the baked sprites. Each has a strip of square cells: its
// surface, then its face in each mood. Equal atlases of one skin bake to
// equal pixels.
type Atlas struct {
	Width, Height int
	cells         [Strips]struct{ x, y, side int } // the first of each strip
}

// NewAtlas lays out an atlas for pieces of these diameters in pixels, by
// strip. A strip with a diameter of 0 is left out.
func NewAtlas(diameters *[Strips]float32) Atlas {
	for limit := maxCell; ; limit -= cellStep {
		if a := pack(diameters, limit); a.Height <= maxSide {
			return a
		}
	}
}

// pack shelves the strips from the last, which is usually the largest.
func pack(diameters *[Strips]float32, limit int) Atlas {
	a := Atlas{Width: cellStep, Height: cellStep} // an empty board still gets a texture
	for i, d := range diameters {
		if d > 0 {
			// Spare texels keep a turned piece sharp; large ones need few.
			side := int(min(d+min(d/2, 48), maxSide)+cellStep-1) / cellStep * cellStep
			a.cells[i].side = min(max(side, minCell), limit)
			a.Width = max(a.Width, a.cells[i].side*cellsInStrip)
		}
	}
	x, y := 0, 0
	for i := Strips - 1; i >= 0; i-- {
		c := &a.cells[i]
		if x+c.side*cellsInStrip > a.Width {
			x, y = 0, a.Height
		}
		c.x, c.y = x, y
		x += c.side * cellsInStrip
		a.Height = max(a.Height, y+c.side)
	}
	return a
}

// Paint lists the shapes of the surfaces and of the first few moods, in pixels.
// It returns the pictures that go on top.
func (a *Atlas) Paint(p *paint.Pen, s *Skin, moods Mood) (stamps []Stamp) {
	for i, c := range a.cells {
		if c.side == 0 {
			continue
		}
		half, sprite := float32(c.side)/2, s.spriteOf(i)
		p.Frame = paint.Frame{X: float32(c.x) + half, Y: float32(c.y) + half, Scale: half, Limit: 1}
		sprite.surface(p)
		if picture := sprite.picture; picture.Place != "" {
			// The picture ends just under the rim, which so hides none of it.
			room := half * (1 - .85*max(sprite.rimShare, 0))
			w, h := picture.Fit(room, room)
			stamps = append(stamps, Stamp{picture.Place, p.Frame.X, p.Frame.Y, w, h, 1})
		}
		for mood := range moods {
			p.Frame.X += 2 * half
			switch {
			case i == Ball:
				dressBall(p, mood)
			case i == Stone:
				s.Rock.chisel(p, mood)
			case sprite.picture.Place != "":
				emote(p, mood)
			default:
				sprite.face.draw(p, mood)
			}
		}
	}
	return stamps
}

// Table returns two vec4 a strip for the piece shader: its first cell's middle
// and half side in pixels, and how much shadow falls on it; then its rim's colour
// and share of the radius.
func (a *Atlas) Table(s *Skin) (table [Strips][2][4]float32) {
	for i, c := range a.cells {
		half, sprite := float32(c.side)/2, s.spriteOf(i)
		table[i] = [2][4]float32{{float32(c.x) + half, float32(c.y) + half, half, 1 - sprite.glow}, sprite.Rim.RGBA()}
		table[i][1][3] = sprite.rimShare
	}
	return table
}

func (s *Skin) spriteOf(strip int) *Sprite {
	switch strip {
	case Ball:
		return &ball
	case Stone:
		return s.Rock.sprite()
	case Dropper:
		return &Sprite{surface: func(*paint.Pen) {}, picture: s.Dropper, rimShare: bare, glow: 1}
	default:
		return &s.Sprites[strip]
	}
}
