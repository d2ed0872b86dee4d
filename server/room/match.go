package room

import (
	"fmt"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
)

// A match is the moves of two seats, and the time that they have taken.
type match struct {
	mode   *game.Mode
	number int
	seed   uint32
	sides  [2]side

	phase  remote.Phase
	since  time.Time // in this phase
	begun  bool      // both seats have been ready for it
	round  int       // counts those decided
	winner int
	ending remote.Ending

	log       game.Log // by step, and then by seat; nobody has checked it
	confirmed int      // it has all the actions before this step
	stillFrom int      // the step of the latest action, or of the round's start

	clock   time.Duration // from the match's first step
	timedAt time.Time

	judging
}

// A side is a seat's part in a match.
type side struct {
	reached int      // it will make no more actions before this step
	pending game.Log // those that are not yet in the log
	actions int      // counts all that it has reported
	aim     float32

	ready, again, late bool
	allowance, excused time.Duration
}

func (m *match) enter(phase remote.Phase, now time.Time) { m.phase, m.since = phase, now }

// report takes a seat's moves, if they are in order. Whether the rules allow them is for a referee to say.
func (m *match) report(seat int, r *remote.Request) *game.Error {
	if m.phase != remote.Playing { // it has not yet heard that the round is over
		return nil
	}
	s := &m.sides[seat]
	if limit := m.confirmed + game.StoneFlight; r.Reached < s.reached || r.Reached > limit {
		return illegal("the seat reports step %d, but can only be from %d to %d", r.Reached, s.reached, limit)
	}
	for _, a := range r.Actions {
		switch {
		case a.Seat != seat:
			return illegal("a move at step %d is for the other seat", a.Step)
		case a.Kind != game.Drop && a.Kind != game.Swap:
			return illegal("a move at step %d is neither a drop nor a swap", a.Step)
		case a.Step < s.reached || a.Step >= r.Reached:
			return illegal("a move at step %d is outside its report, which goes from %d to %d", a.Step, s.reached, r.Reached)
		}
	}
	// This bounds the log, at a drop and a swap for each cooldown.
	if s.actions += len(r.Actions); s.actions > 2*(r.Reached/m.mode.Cooldown+2) {
		return illegal("by step %d the seat has made %d moves, which is more than the cooldown allows", r.Reached, s.actions)
	}
	s.reached, s.aim, s.pending = r.Reached, r.Aim, append(s.pending, r.Actions...)
	return nil
}

func illegal(format string, args ...any) *game.Error {
	return refuse(game.IllegalMove, fmt.Sprintf(format, args...))
}

// confirm moves into the log all that both seats have passed, as far as the clock allows.
func (m *match) confirm() {
	a, b := &m.sides[0], &m.sides[1]
	m.confirmed = max(m.confirmed, min(a.reached, b.reached, int((m.clock+headStart)/stepTime), remote.MaxSteps))
	for {
		first := a
		if len(a.pending) == 0 || len(b.pending) > 0 && b.pending[0].Step < a.pending[0].Step {
			first = b
		}
		if len(first.pending) == 0 || first.pending[0].Step >= m.confirmed {
			return
		}
		m.log, m.stillFrom = append(m.log, first.pending[0]), first.pending[0].Step
		first.pending = first.pending[1:]
	}
}

// openRound runs the log on through the break to a step, at which the next round's boards come.
func (m *match) openRound(step int, now time.Time) {
	m.round, m.confirmed = m.round+1, min(step, remote.MaxSteps)
	m.clock = time.Duration(step-m.mode.Break) * stepTime
	for i := range m.sides {
		s := &m.sides[i]
		s.reached, s.pending, s.ready, s.again = m.confirmed, nil, false, false
	}
	m.enter(remote.Opening, now)
}

func (m *match) startRound(now time.Time) {
	m.clock, m.stillFrom = time.Duration(m.confirmed)*stepTime, m.confirmed
	m.enter(remote.Playing, now)
}
