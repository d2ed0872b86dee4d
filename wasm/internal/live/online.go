package live

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/view"
)

// handLag is the seconds in which the rival's hand covers most of the way to
// where it was last heard to be. It is heard of ten times a second.
const handLag = 0.07

// online is what a match has whose other seat is in a room. Its session is the
// confirmed match, which only the client moves.
type online struct {
	*remote.Client

	counting bool
	toldOver bool
}

// Join runs the present match of a room's client.
func Join(c *remote.Client, out *message.Outbox, views ...*view.View) *Match {
	m := Play(c.Referee().Session, out, views...)
	m.room, m.Mine = &online{Client: c, toldOver: m.Over()}, c.Seat
	m.seats[1-c.Seat].SetController(distant{})
	m.FollowRoom()
	return m
}

// Online reports whether the match is a room's, so that nothing on this device can stop or skip its clock.
func (m *Match) Online() bool { return m.room != nil }

// FollowRoom shows what the client has heard, or caught up with, between frames.
func (m *Match) FollowRoom() {
	r := m.room
	if r.Busy() {
		m.jump()
		return
	}
	if counting := r.Phase == remote.Counting && r.Linked(); counting != r.counting {
		r.counting, m.start.left = counting, beats*beatSeconds
	}
	for _, s := range m.seats {
		s.followBoard()
	}
	if m.Over() && !r.toldOver {
		r.toldOver = true
		m.seats[0].tellOver(m.Game().Score())
	}
}

// followBoard takes up the game that the client shows for the seat, if that is another.
func (s *Seat) followBoard() {
	if g := s.match.room.Board(s.index); g != s.Game {
		s.Game, s.jumped, s.stale = g, true, true
	}
}

// tick lets a step of real time pass for both boards. Either may have to stand still.
func (m *Match) tick() {
	r := m.room
	r.Aim, m.Speed = m.seats[m.Mine].aim, r.Pace()
	for _, s := range m.seats {
		s.waits = true
	}
	r.Tick(func(c remote.Change) {
		s := m.seats[c.Seat]
		s.followBoard()
		s.catchUpView()
		if s.tell(c.Stepped); c.Stepped {
			s.view.Observe(s.Game)
			s.waits = false
		}
	})
}

// do makes a seat's action, if the rules allow it and the seat is this device's.
func (m *Match) do(a game.Action) bool {
	if m.room != nil {
		return a.Seat == m.Mine && m.room.Do(a.Kind, a.X)
	}
	return m.replay == nil && m.Do(a)
}

// distant is the controller of the rival in a room. It only moves the hand.
type distant struct{ logged }

func (distant) Frame(s *Seat, seconds float32) {
	s.aim += (s.match.room.RivalAim() - s.aim) * seconds / (seconds + handLag)
}
