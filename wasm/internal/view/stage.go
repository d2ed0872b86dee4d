package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// A Setting is what a [Stage] shows, and on what canvas.
type Setting struct {
	Views [2]*View // by seat
	Mode  *game.Mode
	Mine  int // the seat that is shown first
	// Width and Height are the canvas's, in device pixels. An upright one shows the rival's board as an inset.
	Width, Height int
}

// A Stage puts the boards of a match on one canvas. The zero value is ready to use.
type Stage struct {
	setting Setting
	frame   Frame
	flights [2][]flight // by the seat that they fly to
	effects effects     // that cross the edge of a board
}

// Set arranges the boards. It costs nothing if the setting is as it was.
func (s *Stage) Set(to Setting) {
	if to == s.setting {
		return
	}
	s.setting = to
	width, height, boards := Arrange(to.Mode, to.Height > to.Width, to.Mine)
	s.frame.Camera = NewCamera(width, height, max(to.Width, 1), max(to.Height, 1))
	for seat, b := range boards[:max(to.Mode.Seats, 1)] {
		s.frame.Places[seat] = Place{b.X, height - b.Y - b.H, b.W, b.H, b.W / to.Mode.Width}
		v := to.Views[seat]
		v.window = Rect{b.X / width, b.Y / height, b.W / width, b.H / height}
		// An inset is drawn from the same sprites as a board at full size.
		v.Resize(int(float32(to.Width)*(to.Mode.Width/width)+.5), int(float32(to.Height)*(to.Mode.Height/height)+.5))
	}
}

// Frame builds what to draw now, which is valid until the next call. It has board build each seat's part.
func (s *Stage) Frame(m *game.Match, look Moment, board func(seat int, look Moment) *Frame) *Frame {
	if s.setting.Mode.Seats < 2 {
		return board(0, look)
	}
	f := &s.frame
	f.Loose = f.Loose[:0]
	f.Marks.Clear()
	for seat := range f.Places {
		look.Seat, look.Verdict = seat, verdictOf(m, seat)
		part, at := board(seat, look), &f.Places[seat]
		if seat == 0 {
			f.Skin, f.Theme, f.Atlas, f.Bodies = part.Skin, part.Theme, part.Atlas, part.Bodies
		} else {
			f.Second = part.Bodies
		}
		for _, p := range part.Loose {
			p.X, p.Y = at.at(p.X, p.Y)
			p.R *= at.Scale
			f.Loose = append(f.Loose, p)
		}
		f.Marks.Include(part.Marks.Shapes, paint.Frame{X: at.X, Y: at.Y, Scale: at.Scale}, seat)
	}
	for _, v := range s.setting.Views {
		if v.jumped || look.Verdict != Undecided {
			v.jumped, s.flights[0], s.flights[1] = false, s.flights[0][:0], s.flights[1][:0]
			s.effects.clear(v.mode)
		}
	}
	s.followStones(0)
	s.followStones(1)
	if look.Verdict == Undecided {
		s.drawStones(0, look.ReducedMotion)
		s.drawStones(1, look.ReducedMotion)
	}
	s.effects.advance(min(look.Seconds, longestFrame), look.ReducedMotion)
	s.effects.draw(f, look.ReducedMotion)
	return f
}
