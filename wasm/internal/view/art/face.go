package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// Mood is an expression that every face can make.
type Mood uint8

// The moods. Calm is each sprite's own; the rest are drawn from its proportions.
const (
	Calm Mood = iota
	Wince
	Worry
	Joy
	Dazed
	Moods = iota
)

// face is a sprite's proportions and its personality.
type face struct {
	eyeX, eyeY, eyeR float32
	mouthY, mouthW   float32
	line             float32 // half the thickness of a stroke
	ink, cheek       paint.Color
	calm             func(*paint.Pen, *face)
	wears            func(*paint.Pen, *face) // over every mood; may be nil
}

const (
	throat paint.Color = 0x6b1d3a
	tongue paint.Color = 0xff7d8f
)

func (f *face) draw(p *paint.Pen, mood Mood) {
	for _, s := range sides {
		p.Oval(s*(f.eyeX+f.eyeR*1.15), f.eyeY-f.eyeR*1.05-.1, .145, .095, f.cheek).Blur(.025).Alpha(.88)
	}
	switch mood {
	case Calm:
		f.calm(p, f)
	case Wince:
		f.wince(p)
	case Worry:
		f.worry(p)
	case Joy:
		f.shutEye(p, -1, -.7)
		f.shutEye(p, 1, -.7)
		f.laugh(p, f.mouthW*1.15+.03, f.mouthW*1.1+.1)
	case Dazed:
		f.dazed(p)
	}
	if f.wears != nil {
		f.wears(p, f)
	}
}

func (f *face) wince(p *paint.Pen) {
	for _, s := range sides {
		x, y, r := s*f.eyeX, f.eyeY, f.eyeR*.8
		p.Path(f.line*1.1, f.ink, x+s*r, y+r*.85, x-s*r, y, x+s*r, y-r*.85)
	}
	y := f.mouthY - .08
	p.Oval(0, y, .1, .085, throat)
	p.Oval(0, y-.07, .08, .06, tongue).Within(0, y, .1, .085)
	p.Oval(0, y, .1, .085, f.ink).Outline(f.line * .6)
}

func (f *face) worry(p *paint.Pen) {
	r := f.eyeR*.75 + .06
	for _, s := range sides {
		x, y := s*f.eyeX, f.eyeY
		p.Oval(x, y, r, r*1.12, white)
		p.Oval(x, y, r, r*1.12, f.ink).Outline(f.line * .55)
		p.Disc(x-s*r*.1, y+r*.35, r*.45, 0x2b1a3d)
		p.Line(x-s*r*.7, y+r*1.5+.08, x+s*r, y+r*1.15+.03, f.line*.8, f.ink).Sag(s * .02)
	}
	w := f.mouthW*.5 + .1
	p.Line(-w, f.mouthY-.08, w, f.mouthY-.08, f.line*.9, f.ink).Wave(.025, w*.8, pi/2)
	p.Line(.7, .26, .66, .47, .1, white).Taper(.8)
	p.Line(.7, .26, .664, .45, .075, 0x59c2ff).Taper(.9)
}

func (f *face) dazed(p *paint.Pen) {
	for _, s := range sides {
		spiral(p, s*f.eyeX, f.eyeY, f.eyeR*.7+.07, f.line*.62, 4, f.ink)
	}
	p.Line(-.13, f.mouthY-.13, .13, f.mouthY-.13, f.line, f.ink).Sag(-.07)
}

// eye draws an open, glossy eye on one side, with a glimmer of iris at its foot.
func (f *face) eye(p *paint.Pen, side float32, iris paint.Color) {
	x, y, w, h := side*f.eyeX, f.eyeY, f.eyeR*.88, f.eyeR*1.1
	p.Oval(x, y, w, h, f.ink)
	p.Oval(x, y-h*.62, w*.72, h*.5, iris).Within(x, y, w*.84, h*.86).Fade(.2, 1)
	p.Disc(x-w*.28, y+h*.38, w*.4, white)
	p.Disc(x+w*.38, y-h*.3, w*.17, white)
}

// shutEye draws a closed eye: asleep if sag is positive, smiling if it is negative.
func (f *face) shutEye(p *paint.Pen, side, sag float32) {
	x, y, r := side*f.eyeX, f.eyeY+sag*f.eyeR*.4, f.eyeR
	p.Line(x-r, y, x+r, y, f.line*1.2, f.ink).Sag(sag * r).Pinch(.25)
}

func (f *face) smile(p *paint.Pen, depth float32) {
	p.Line(-f.mouthW, f.mouthY, f.mouthW, f.mouthY, f.line, f.ink).Sag(depth)
}

// laugh draws an open mouth, w wide on either side and h deep.
func (f *face) laugh(p *paint.Pen, w, h float32) {
	y, edge := f.mouthY, f.line*1.2
	p.Oval(0, y+.02, w+edge, h+edge, f.ink).Without(0, y+.5+edge, 1, .5)
	p.Oval(0, y+.02, w, h, throat).Without(0, y+.5, 1, .5)
	p.Oval(0, y-h*.85, w*.75, h*.5, tongue).Within(0, y+.02, w, h)
}
