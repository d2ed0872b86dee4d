package view

import (
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// In units of marks:
const (
	saucerSize = 4.5 // half its width
	// The beam that shows between the held piece and the saucer, and how much more at the piece's shoulder.
	saucerGap, shoulderGap = 1.3, 2.6

	// Half the sides of the box that a skin's dropper is fitted into.
	dropperWidth, dropperHeight = 8, 4.2
)

const (
	beamColor = 0xc9f2ff
	// In its own size: how far the saucer reaches under its middle, and over it at any tilt.
	saucerBelly, saucerRoom = .45, .82
	// saucerHaste is how many times a second the saucer could cross to the piece's other side.
	saucerHaste = 4
)

// saucer flies clear of the held piece. Where one is so large that there is no room
// over it, the saucer flies at its shoulder or, if it must face a core, further off and so smaller.
type saucer struct {
	clears      float32 // the radius that it keeps clear of
	side, bound float32 // where it is and where it is bound: 1 on the right, -1 on the left, 0 before it is drawn
	moving      bool
}

func roomOverHand(m *game.Mode) float32 { return m.Height - m.Attractor.Y - m.HeldY }

// follow moves toward where a piece of radius r at x wants the saucer. A haste of 1 crosses from side to side.
func (s *saucer) follow(m *game.Mode, x, r, haste float32) {
	u := unit(m)
	if s.bound == 0 {
		haste, s.bound = math.MaxFloat32, 1
	}
	if reach := r + (saucerGap+shoulderGap+saucerSize+1)*u; x > m.Width-reach {
		s.bound = -1
	} else if x < reach {
		s.bound = 1
	}
	s.clears, s.side = approach(s.clears, r, haste*4*u), approach(s.side, s.bound, haste*2)
	s.moving = s.clears != r || s.side != s.bound
}

// place says which way from the held piece the saucer is, how far, and how large.
func (s *saucer) place(m *game.Mode, up physics.Point) (way physics.Point, distance, size float32) {
	u, room := unit(m), roomOverHand(m)
	if size = saucerSize * u; m.Attracts {
		room = (room+m.HeldY)/max(up.X, -up.X, up.Y, -up.Y) - m.HeldY // there is more toward a corner
		size = max(min(size, (room-s.clears-saucerGap*u)/(saucerBelly+art.SaucerTop)), size/2)
	}
	distance = s.clears + saucerGap*u + saucerBelly*size
	if headroom := room - saucerRoom*size; !m.Attracts && distance > headroom {
		distance += min(distance-headroom, shoulderGap*u)
		up.Y, up.X = paint.Polar(1, s.side*float32(math.Acos(float64(headroom/distance))))
	}
	return up, distance, size
}

// markSaucer draws what carries a piece of radius r, which is shown as held.
func (v *View) markSaucer(held Piece, r float32, up physics.Point, beam float32, m Moment) {
	f, u, room := &v.frame, unit(v.mode), roomOverHand(v.mode)
	if picture := f.Skin.Dropper; picture.Place != "" {
		w, h := picture.Fit(dropperWidth*u, dropperHeight*u)
		f.Loose = append(f.Loose, Piece{
			X: held.X + up.X*(room-h), Y: held.Y + up.Y*(room-h), R: max(w, h), Cos: up.Y, Sin: 0 - up.X, Strip: float32(art.Dropper),
		})
		return
	}

	haste := saucerHaste * min(m.Seconds, longestFrame)
	if m.ReducedMotion {
		haste = math.MaxFloat32
	}
	v.saucer.follow(v.mode, held.X, r, haste)
	up, distance, size := v.saucer.place(v.mode, up)
	x, y := held.X+up.X*distance, held.Y+up.Y*distance
	pen := &f.Marks
	if held.R > 0 {
		pen.Line(held.X, held.Y, x, y, held.R+.3*u, beamColor).Taper(1-1.2*u/(held.R+.3*u)).Blur(.4*u).Alpha(.5*beam).
			Without(held.X, held.Y, held.R+.1, held.R+.1)
	}
	first := len(pen.Shapes)
	pen.Frame = paint.Frame{X: x, Y: y, Scale: size}
	f.Theme.PaintDropper(pen, m.Seat)
	if v.mode.Seats > 1 {
		art.Emblem(pen, m.Seat, 0, -.1, .36, f.Theme.Hulls[m.Seat].Edge)
		art.Emblem(pen, m.Seat, 0, -.1, .25, paint.White)
	}
	pen.TurnSince(first, up.X, up.Y)
	pen.Frame = paint.Frame{Scale: 1}
}

// approach moves from one value toward another by no more than a step.
func approach(from, to, step float32) float32 { return min(max(to, from-step), from+step) }
