package live

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

// lateDropSteps is how early a drop may be asked for and still happen when the
// cooldown ends, so that a player's rhythm is not lost to a few milliseconds.
const lateDropSteps = 6

// degreesPerWidth is how far the keys turn the aim in the time that they would
// cross an upright board. It makes a tap five degrees.
const degreesPerWidth = 250

// A Player is the controller of a person at a pointer, a keyboard or a gamepad.
type Player struct {
	*input.Reader

	lateDrop int // steps for which a refused drop is tried again
}

// Obey acts on an intent. A drop is made within the event that asked for it, not
// a frame later.
func (p *Player) Obey(s *Seat, in input.Intent) {
	mode := s.Game.Mode()
	switch in.Kind {
	case input.AimAt:
		s.catchUpView()
		// In the middle of a core, the least tremor would swing the aim right round.
		if x, y := s.view.ToWorld(in.X, in.Y); mode.Core == 0 || mode.Altitude(x, y) > mode.Core/2 {
			s.AimAt(mode.AimToward(x, y))
		}
	case input.AimAlong:
		s.AimAt(mode.AimToward(mode.Attractor.X+in.X*mode.HeldY, mode.Attractor.Y+in.Y*mode.HeldY))
	case input.AimBy:
		if mode.Attracts {
			s.AimAt(s.aim + in.X*degreesPerWidth)
			break
		}
		// From where the piece is seen, which may be short of the hand at a wall.
		reach := s.Game.Aim(s.aim).HalfWidth
		s.AimAt(min(max(s.aim, reach), mode.Width-reach) + in.X*mode.Width)
	case input.Grab:
		if s.match.GoOn(); mode.Repeats {
			s.Do(game.Drop, s.aim)
		}
	case input.Drop:
		if !mode.Repeats && !s.match.held() && !s.Do(game.Drop, s.aim) {
			p.lateDrop = lateDropSteps
		}
	case input.Swap:
		if s.match.Seats() == 1 || !s.match.held() {
			s.Do(game.Swap, 0)
		}
	default:
	}
}

// Frame does nothing: a player's intents come through [Player.Obey].
func (*Player) Frame(*Seat, float32) {}

// Step makes a drop that was asked for early, the next of a stream, or one that can wait no longer.
func (p *Player) Step(s *Seat) {
	if p.lateDrop > 0 || s.Game.Mode().Repeats && p.Holding() || s.Game.MustDrop() {
		p.lateDrop = max(0, p.lateDrop-1)
		s.Do(game.Drop, s.aim)
	}
}

// Moving reports whether a held key or stick moves the aim.
func (p *Player) Moving(s *Seat) bool { return p.Steering() && s.CanMove() }

// Reset forgets a drop that was asked for early.
func (p *Player) Reset() { p.lateDrop = 0 }
