package live

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/view"
)

// A Controller makes a seat's actions: a [Player] at a device, a [Bot], a [Rival], or a log.
type Controller interface {
	// Frame lets real time pass, before the frame's steps.
	Frame(s *Seat, seconds float32)
	// Step comes before each step.
	Step(s *Seat)
	// Moving reports whether the controller needs frames although the board is at rest.
	Moving(s *Seat) bool
	// Reset forgets whatever was meant for the board as it was.
	Reset()
}

// A Seat is a game with its view, its aim and its controller.
type Seat struct {
	// Game is to be read. Change it through [Seat.Do].
	Game *game.Game

	match      *Match
	index      int
	view       *view.View
	controller Controller
	rival      *Rival // the controller, if it is one
	aim        float32
	hint       hint

	stale  bool // the canvas does not show the seat as it is
	jumped bool // the board has changed other than by a step that the view saw
	waits  bool // the clock has ticked, and its board had to stand still
}

// SetController hands the seat to another controller.
func (s *Seat) SetController(c Controller) {
	c.Reset()
	s.controller, s.rival, s.stale = c, nil, true
}

// CanMove reports whether the seat has a game that moves can be made in.
func (s *Seat) CanMove() bool {
	return s.match.replay == nil && s.Game.Mode().Deals() && !s.match.Over()
}

// Aids are those that the seat may use. A replay shows all that its player had.
func (s *Seat) Aids() game.Aids {
	has, not := s.Game.Mode().Aids, s.match.Withheld
	if s.match.replay != nil {
		return has
	}
	return game.Aids{Reserve: has.Reserve && !not.Reserve, Undo: has.Undo && !not.Undo, Hint: has.Hint && !not.Hint}
}

// CanUndo reports whether there is a drop that may be taken back.
func (s *Seat) CanUndo() bool { return s.match.replay == nil && s.Aids().Undo && s.match.CanUndo() }

// Do makes an action, and reports whether the rules and the page allow it. Only a drop has an x.
func (s *Seat) Do(kind game.ActionKind, x float32) bool {
	m, aids := s.match, s.Aids()
	if kind == game.Swap && !aids.Reserve || kind == game.Undo && !aids.Undo {
		return false
	}
	if !m.do(game.Action{Seat: s.index, Kind: kind, X: x}) {
		return false
	}
	m.GoOn()
	switch kind {
	case game.Drop:
		s.AimAt(x)
	case game.Undo:
		m.jump()
		m.out.Undo(message.Undo{})
	default:
	}
	s.tell(false)
	s.stale = true
	s.controller.Reset()
	s.renewHint()
	return true
}

// Aim is where the hand is, see [game.Arena.AimRange].
func (s *Seat) Aim() float32 { return s.aim }

// AimAt moves the hand.
func (s *Seat) AimAt(x float32) {
	x = s.Game.Mode().InRange(x)
	s.stale = s.stale || x != s.aim
	s.aim = x
}

// Stale reports whether the seat has changed since it was last drawn.
func (s *Seat) Stale() bool { return s.stale }

// Picture builds a frame of the seat. look has all that the seat does not know.
func (s *Seat) Picture(look view.Moment) *view.Frame {
	s.catchUpView()
	look.Alpha, look.Aim = s.match.clock.alpha(), s.aim
	if s.waits {
		look.Alpha = 1
	}
	look.Hint, look.Hinted = s.hint.x, s.hint.marked && look.Hand
	if s.match.replay != nil {
		look.Aim = s.match.replay.Aim(s.index)
	}
	s.stale = false
	return s.view.Frame(s.Game, look)
}

func (s *Seat) catchUpView() {
	if s.jumped {
		s.jumped = false
		s.view.Reset(s.Game)
	}
}

var stoneDeeds = [...]message.Deed{message.DeedSent, message.DeedCancelled, message.DeedQueued, message.DeedFell, message.DeedCrumbled}

// tell sends what the last step or action did. Of its impacts, only the hardest
// can be heard.
func (s *Seat) tell(impacts bool) {
	var hardest *game.Event
	out, events := s.match.out, s.Game.Events()
	for i := range events {
		switch e := &events[i]; e.Kind {
		case game.Dropped:
			out.Drop(message.Drop{Seat: s.index, X: e.Aim, Tier: int(e.Tier)})
		case game.Swapped:
			out.Swap(message.Swap{Seat: s.index})
		case game.Merged:
			out.Merge(message.Merge{
				Seat: s.index, X: e.X, Y: e.Y, Tier: int(e.Tier), Points: e.Points, Chain: e.Chain, Multiplier: e.Multiplier, Vanished: e.Vanished,
			})
		case game.Hit:
			if hardest == nil || e.Speed*e.R > hardest.Speed*hardest.R {
				hardest = e
			}
		case game.Warned, game.Cleared:
			out.Danger(message.Danger{Seat: s.index, On: e.Kind == game.Warned})
		case game.Ended:
			if s.index == 0 && s.match.room == nil { // the boards of a match end together, and a room says when
				s.tellOver(e.Points)
			}
			s.renewHint()
		case game.StonesSent, game.StonesCancelled, game.StonesQueued, game.StoneFell, game.Crumbled:
			out.Stones(message.Stones{Seat: s.index, Did: stoneDeeds[e.Kind-game.StonesSent], Count: max(e.Stones, 1)})
		}
	}
	if impacts && hardest != nil {
		m := s.Game.Mode()
		out.Impact(message.Impact{Seat: s.index, X: hardest.X, Size: hardest.R / m.Width, Speed: hardest.Speed, Material: message.MaterialOf(m, hardest.Obstacle)})
	}
}

// tellOver says all about the game, since another may be on the board by the time that the page hears.
func (s *Seat) tellOver(score int) {
	over := message.Over{Score: score, Mode: s.Game.Mode().Name, Seed: s.Game.Seed(), Assisted: s.Game.Assisted()}
	over.Winner = message.Count(s.match.Winner())
	if s.match.replay == nil {
		over.Record = s.match.Record().Text()
	}
	s.match.out.Over(over)
}

// logged is the controller of a seat whose actions the replay makes.
type logged struct{}

func (logged) Frame(*Seat, float32) {}
func (logged) Step(*Seat)           {}
func (logged) Moving(*Seat) bool    { return false }
func (logged) Reset()               {}
