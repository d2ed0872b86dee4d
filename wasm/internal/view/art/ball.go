package art

import "github.com/accrete-game/accrete/wasm/internal/view/paint"

// ball is the look of a body with no tier: a toy ball, whose stripe and star
// show it rolling. It has no face, so its mood picks its colour.
var ball = Sprite{
	Color: 0xd9c9f2, Rim: 0x8a7acb,
	surface: func(p *paint.Pen) { ground(p, 0xfffaf0, 0xfffaf0) },
}

var ballColors = [Moods]paint.Color{0xff6f91, 0xffb833, 0x35cfa8, 0x4f9dff, 0xa678f5}

func dressBall(p *paint.Pen, mood Mood) {
	c := ballColors[mood]
	p.Disc(0, 0, 1.1, c).Without(0, 0, 1.6, .44)
	p.Star(0, -.02, .34, 5, .5, .16, c)
}
