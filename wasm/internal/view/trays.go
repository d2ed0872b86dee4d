package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// In a tray's own units, in which it is trayHeight high:
const (
	trayEnd    = trayHeight / 2 // the radius of its ends
	slotRadius = 4.1
	firstSlot  = 17 // after the emblem
	countRoom  = 21 // after the last slot
	// Stones lie side by side while there is room, and then overlap.
	widestPitch, closestPitch = 8.4, 4.8
)

// A tray lies over a board, and holds the stones that wait to fall on it. Its
// origin is the middle of its left edge.
type tray struct {
	paint.Frame
	length float32
}

// trayOver returns the tray of a seat's board. Beside an inset it is shorter, and over one smaller.
func (f *Frame) trayOver(seat int) tray {
	at, other := &f.Places[seat], &f.Places[1-seat]
	scale, width := at.W/at.Scale/100, at.W
	if at.Scale < 1 {
		scale /= 2
	} else if other.Scale < 1 {
		width -= other.W + trayGap*scale
	}
	return tray{paint.Frame{X: at.X, Y: at.Y + at.H + (trayGap+trayEnd)*scale, Scale: scale}, width / scale}
}

// paintSides lists what tells two boards apart, which never moves: their trays, and an emblem in each sky.
func (f *Frame) paintSides(pen *paint.Pen) {
	for seat, at := range f.Places {
		t, hull := f.trayOver(seat), f.Theme.Hulls[seat]
		pen.Frame = paint.Frame{X: at.X + at.W/2, Y: at.Y + at.H*.56, Scale: at.W / 100}
		art.Emblem(pen, seat, 0, 0, 21, hull.Bottom).Blur(.6).Alpha(.11) // too faint to pass for an obstacle
		pen.Frame = t.Frame
		t.capsule(pen, 0, hull.Bottom)
		t.capsule(pen, .7, f.Theme.Tray[0]).Shade(f.Theme.Tray[1])
		pen.Disc(trayEnd, 0, trayEnd-.1, hull.Bottom)
		art.Emblem(pen, seat, trayEnd, 0, 3.9, hull.Edge)
		art.Emblem(pen, seat, trayEnd, 0, 3, paint.White)
	}
}

func (t *tray) capsule(pen *paint.Pen, inside float32, c paint.Color) *paint.Shape {
	return pen.Line(trayEnd, 0, t.length-trayEnd, 0, trayEnd-.1-inside, c)
}

func (t *tray) room() float32 { return t.length - firstSlot - countRoom }

// slots is the most stones that the tray shows. Its count tells of the rest.
func (t *tray) slots() int { return int(t.room()/closestPitch) + 1 }

// slot is where the nth of so many stones lies, in the camera's space.
func (t *tray) slot(nth, of int) pose {
	pitch := min(widestPitch, t.room()/float32(max(min(of, t.slots())-1, 1)))
	return pose{t.X + (firstSlot+pitch*float32(min(nth, t.slots()-1)))*t.Scale, t.Y, 1, 0}
}

// heat runs from 0, when a volley joins its queue, to 1, when it begins to fall.
func heat(volley game.Volley, g *game.Game) float32 {
	return min(float32(g.Steps()-volley.Joins)/game.StoneWait, 1)
}

// draw shows a board's queue, and marks the places of the stones that are coming.
func (t *tray) draw(f *Frame, g *game.Game, coming int, still bool) {
	pen, queued, nth := &f.Marks, g.Queued(), 0
	all, r := queued+coming, slotRadius*t.Scale
	for _, volley := range g.Volleys() {
		for range min(volley.Stones, min(queued, t.slots())-nth) {
			at, hot := t.slot(nth, all), max(2*heat(volley, g)-1, 0)
			look, angle := art.Mood(nth%art.StoneLooks), float32(nth)*2.4
			if hot > 0 {
				look = art.HotStone
			}
			if !still {
				shake, hop := paint.Polar(hot, float32(g.Steps()%600)*.85+angle)
				angle, at.y = angle+.22*shake, at.y+.1*r*hop
			}
			cos, sin := paint.Polar(1, angle)
			f.Loose = append(f.Loose, Piece{at.x, at.y, r, cos, sin, float32(art.Stone), float32(look), -.3 * hot})
			nth++
		}
	}
	for ; nth < min(all, t.slots()); nth++ {
		at := t.slot(nth, all)
		pen.Arc(at.x, at.y, r*.5, 0, tau, r*.07, f.Theme.Mark).Dash(tau * r * .5 / 5).Alpha(.8)
	}
	if queued > 0 {
		t.drawUrgency(f, queued, heat(g.Volleys()[0], g), pulse(g, still))
	}
}

// drawUrgency counts the queue, and burns a fuse along the tray's edges, which meets when the first stone falls.
func (t *tray) drawUrgency(f *Frame, queued int, heat, pulse float32) {
	pen, red := &f.Marks, f.Theme.Danger
	pen.Frame = t.Frame
	t.capsule(pen, .9, red).Outline(1).Blur(1.6).Alpha(heat*heat*pulse).Without(trayEnd, 0, trayEnd, trayEnd)
	const edge = trayEnd - .9
	tip := lerp(2*trayEnd, t.length-trayEnd, heat)
	for side := float32(-1); side <= 1; side += 2 {
		pen.Line(2*trayEnd-2, side*edge, tip, side*edge, .85, red)
		pen.Line(2*trayEnd-2, side*edge, tip, side*edge, .28, 0xfff3b8)
	}
	if heat == 1 {
		pen.Arc(tip, 0, edge, -tau/4, tau/4, .85, red)
		pen.Arc(tip, 0, edge, -tau/4, tau/4, .28, 0xfff3b8)
	}
	pen.Frame = paint.Frame{X: t.X + (t.length-countRoom/2+1)*t.Scale, Y: t.Y, Scale: (2.5 + .5*heat) * t.Scale}
	art.Number(pen, art.NoSign, queued, chainColors[int(2*heat)])
	pen.Frame = paint.Frame{Scale: 1}
}
