// Package live runs a match in real time. The clock says how many steps are
// due, each seat's controller makes its actions, the views follow, and what
// happened goes to the outbox.
package live

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/view"
)

// maxSteps is as far as a script can step a game. It leaves a month of play
// below the largest count that a record holds.
const maxSteps = 2_000_000_000

// A Match is a session on its clock.
type Match struct {
	*record.Session

	// Speed is 1 in play.
	Speed float64
	// Withheld are the aids that the page does not allow.
	Withheld game.Aids
	// Mine is the seat of the player at this screen.
	Mine int

	seats  []*Seat
	replay *record.Replay // nil unless the actions come from a log
	room   *online        // nil unless a room has them
	out    *message.Outbox
	clock  clock
	start  start
}

// Play runs a session, with a view for each seat.
func Play(session *record.Session, out *message.Outbox, views ...*view.View) *Match {
	m := &Match{Session: session, Speed: 1, out: out}
	for i, v := range views[:session.Seats()] {
		g := session.GameOf(i)
		m.seats = append(m.seats, &Seat{Game: g, match: m, index: i, view: v, aim: g.Mode().FirstAim(), jumped: true})
	}
	m.WaitForPlayer()
	return m
}

// Watch shows a replay from its start.
func Watch(replay *record.Replay, out *message.Outbox, views ...*view.View) *Match {
	replay.Seek(0)
	m := Play(replay.Shown(), out, views...)
	m.replay, m.start = replay, start{}
	for _, s := range m.seats {
		s.SetController(logged{})
	}
	return m
}

// Seat returns one of the seats.
func (m *Match) Seat(seat int) *Seat { return m.seats[seat] }

// AllSeats lists them.
func (m *Match) AllSeats() []*Seat { return m.seats }

// Replay is the replay that is shown, or nil.
func (m *Match) Replay() *record.Replay { return m.replay }

// Stepping reports whether real time runs steps.
func (m *Match) Stepping() bool {
	if m.room != nil {
		return m.room.Ticking()
	}
	if m.replay != nil {
		return m.Steps() < m.replay.Len()
	}
	return !m.held() && (!m.Idle() || m.rivalPlays())
}

// Moving reports whether the picture changes with time alone.
func (m *Match) Moving() bool {
	for _, s := range m.seats {
		if s.view.Animating() || s.controller.Moving(s) {
			return true
		}
	}
	return m.Stepping() || m.Count() > 0
}

// Running reports whether the clock has run in the last frame, and will in the next.
func (m *Match) Running() bool { return m.clock.running }

// Stop makes the time until the next frame count for nothing.
func (m *Match) Stop() { m.clock.stop() }

// Frame gives the controllers that many seconds, and runs the steps that are due
// at now. It calls timer, a steady time like now in milliseconds, only when the
// device may be falling behind.
func (m *Match) Frame(now float64, seconds float32, timer func() float64) {
	for _, s := range m.seats {
		s.controller.Frame(s, seconds)
		s.catchUpView()
	}
	if m.Count() > 0 {
		m.start.left -= seconds
	}
	if m.Stepping() {
		if due := m.clock.tick(now, m.Speed); m.clock.atEase(due) {
			m.runLive(due)
		} else {
			start := timer()
			m.clock.spent(m.runLive(due), timer()-start)
		}
	}
	if !m.Stepping() {
		m.clock.stop()
	}
}

// runLive runs up to due steps, and returns how many the match needed.
func (m *Match) runLive(due int) (ran int) {
	for ; ran < due && m.Stepping() && !m.rivalIsLate(); ran++ {
		m.step()
	}
	return ran
}

// control lets the controllers act, before a step.
func (m *Match) control() {
	for _, s := range m.seats {
		s.controller.Step(s)
	}
}

// step is the one place where real time moves the match.
func (m *Match) step() {
	if m.control(); m.room != nil {
		m.tick()
		return
	}
	if m.replay == nil {
		between := m.BetweenRounds()
		if m.Step(); between {
			m.countIn()
		}
		m.observe(true)
		return
	}
	for from := m.Steps(); ; {
		before := m.Steps()
		if m.replay.Advance(from + 1) {
			return
		}
		if m.Steps() > before {
			m.observe(m.Speed == 1)
		} else {
			log := m.Log()
			m.seats[log[len(log)-1].Seat].tell(false)
		}
	}
}

func (m *Match) observe(impacts bool) {
	for _, s := range m.seats {
		s.tell(impacts)
		s.view.Observe(s.Game)
	}
}

// Skip runs n steps at once, for a script. The controllers of two seats go on
// acting, since their drops cannot wait.
func (m *Match) Skip(n int) {
	if m.replay != nil {
		m.Seek(m.Steps() + n)
		return
	}
	if n = min(n, maxSteps-m.Steps()); n <= 0 || m.room != nil {
		return
	}
	m.Assist()
	m.Waive()
	for n > 0 {
		if m.Seats() > 1 {
			m.control()
		}
		if m.rivalPlays() {
			n -= m.Run(1)
		} else {
			n -= m.Run(n)
		}
		for _, s := range m.seats {
			s.tell(false)
		}
	}
	m.jump()
}

// Seek shows a step of the replay.
func (m *Match) Seek(step int) {
	m.replay.Seek(step)
	m.jump()
}

// jump notes that the boards are no longer those that the views last saw.
func (m *Match) jump() {
	m.clock.stop()
	for _, s := range m.seats {
		s.jumped, s.stale = true, true
	}
}
