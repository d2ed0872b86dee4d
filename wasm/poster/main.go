//go:build js && wasm

// Command poster draws the pictures that are no screenshot: the contact sheet,
// the app's icon and the link preview. It leaves them as canvases in the global
// posters. "make pictures" runs it; it never ships.
package main

import (
	"syscall/js"

	"github.com/accrete-game/accrete/wasm/internal/browser"
	"github.com/accrete-game/accrete/wasm/internal/view"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

const sun = view.Tiers - 1

func main() {
	r, err := browser.NewRenderer(js.Global().Get("document").Call("createElement", "canvas"))
	if err != nil {
		panic(err)
	}
	js.Global().Set("posters", map[string]any{
		"worlds":  r.Picture(contactSheet().baked()),
		"icon":    r.Picture(icon().baked()),
		"preview": r.Picture(preview().baked()),
	})
}

// poster is a frame, measured in pixels.
type poster struct {
	view.Frame
	diameters [art.Strips]float32
}

func newPoster(width, height int) *poster {
	p := &poster{Frame: view.Frame{Camera: view.PixelCamera(width, height), Skin: art.Default, Theme: &art.Default.Dark}}
	p.Marks.Clear()
	return p
}

func (p *poster) sprite(tier int, x, y, r, angle float32, mood art.Mood) {
	cos, sin := paint.Polar(1, angle)
	p.Bodies = append(p.Bodies, view.Piece{X: x, Y: y, R: r, Cos: cos, Sin: sin, Strip: float32(tier), Mood: float32(mood)})
	p.diameters[tier] = max(p.diameters[tier], 2*r)
}

func (p *poster) baked() *view.Frame {
	p.Atlas = art.NewAtlas(&p.diameters)
	return &p.Frame
}

// contactSheet shows every tier large, in each mood, and at 24 px.
func contactSheet() *poster {
	p := newPoster(1200, 900)
	for tier := range view.Tiers {
		row, column := float32(tier/6), float32(tier%6)
		p.sprite(tier, 110+196*(column+row/2), 790-182*row, 90, 0, art.Calm)
		x := 80 + 104*float32(tier)
		for mood := art.Calm + 1; mood < art.Moods; mood++ {
			p.sprite(tier, x, 540-100*float32(mood), 45, 0, mood)
		}
		p.sprite(tier, x, 50, 12, 0, art.Calm)
	}
	return p
}

// icon keeps the sun inside the middle four fifths, which every mask spares.
func icon() *poster {
	p := newPoster(512, 512)
	p.Marks.Disc(256, 256, 400, 0x231c58).Without(256, 256, 202, 202) // flat, so that the file is small
	p.sprite(sun, 256, 256, 203, .12, art.Calm)
	for _, s := range [...][3]float32{{76, 440, 34}, {446, 76, 28}, {452, 446, 17}, {60, 84, 15}} {
		p.Marks.Sparkle(s[0], s[1], s[2], 0xfff3d6)
	}
	return p
}

// preview heaps the sprites beside the name.
func preview() *poster {
	p := newPoster(1200, 630)
	for _, w := range [...]struct {
		tier           int
		x, y, r, angle float32
		mood           art.Mood
	}{
		{10, 1025, 175, 175, .12, art.Calm},
		{9, 715, 137, 137, -.1, art.Calm},
		{8, 820, 367, 116, .2, art.Calm},
		{7, 478, 103, 103, .14, art.Calm},
		{6, 1108, 429, 92, -.25, art.Calm},
		{5, 292, 84, 84, -.12, art.Calm},
		{4, 139, 70, 70, .16, art.Calm},
		{3, 965, 478, 66, -.1, art.Calm},
		{2, 569, 246, 46, .3, art.Calm},
		{1, 47, 140, 46, -.2, art.Calm},
		{0, 365, 178, 35, .2, art.Joy},
	} {
		p.sprite(w.tier, w.x, w.y, w.r, w.angle, w.mood)
	}
	p.Marks.Frame = paint.Frame{X: 745, Y: 560, Scale: 50}
	p.Theme.PaintDropper(&p.Marks, 0)
	p.Marks.Frame = paint.Frame{X: 95, Y: 407, Scale: 31}
	wordmark(&p.Marks, .56, 0x8a4fd0)
	p.Marks.Frame.Y += 5
	wordmark(&p.Marks, .36, 0xfff6dc)
	return p
}

// wordmark spells the name in round letters.
func wordmark(pen *paint.Pen, r float32, c paint.Color) {
	const turn = 6.2832
	pen.Path(r, c, -1.3, -1, 0, 2.5, 1.3, -1)
	pen.Line(-.9, -.1, .9, -.1, r, c)
	for _, x := range [...]float32{3.3, 5.95} {
		pen.Arc(x, 0, 1, .85, turn-.85, r, c)
	}
	pen.Line(7.75, -1, 7.75, 1, r, c)
	pen.Arc(8.75, 0, 1, 1.35, turn/2, r, c)
	for _, x := range [...]float32{10.75, 15.95} {
		pen.Arc(x, 0, 1, .05, turn-1, r, c)
		pen.Line(x-.9, 0, x+1, 0, r*.7, c)
	}
	pen.Line(13.2, 2, 13.2, -.3, r, c)
	pen.Arc(13.9, -.3, .7, turn/2, turn*.8, r, c)
	pen.Line(12.65, 1, 14, 1, r, c)
}
