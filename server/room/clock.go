package room

import (
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
)

var (
	errIdle    = refuse(remote.Idle, "the room has closed, since nobody was playing in it")
	errTooLong = refuse(remote.Idle, "the room has closed, since its match had lasted an hour")
)

// keepTime lets time pass in the room until it closes.
func (r *room) keepTime() {
	for every := time.Tick(tickEvery); ; {
		select {
		case <-every:
			r.change(func(time.Time) {})
		case <-r.service.closing.Done():
			r.change(func(time.Time) { r.close(errShutdown) })
			return
		case <-r.closed:
			return
		}
	}
}

// runClock runs the match's clock up to now, or until it has to wait for the
// confirmed steps. The time that it waits is taken from the seats that hold it up.
func (r *room) runClock(now time.Time) {
	passed := now.Sub(r.timedAt)
	r.timedAt = now
	if !r.begun || r.phase != remote.Playing && r.phase != remote.Opening {
		r.sides[0].late, r.sides[1].late = false, false
		return
	}
	limit := time.Duration(r.confirmed)*stepTime + slack
	held := r.clock + passed - limit
	if r.clock = min(r.clock+passed, limit); passed == 0 {
		return
	}
	for i := range r.sides {
		s := &r.sides[i]
		holding := s.reached == r.confirmed || r.seats[i].connection == nil
		if r.phase == remote.Opening {
			holding = !r.ready(i)
		}
		switch s.late = held > 0 && holding && s.excused <= 0; {
		case s.late:
			s.allowance -= held
		case held > 0 && !holding && s.reached == r.confirmed+game.StoneFlight:
			s.excused = excuse
		default:
			s.excused = max(s.excused-passed, 0)
		}
	}
}

func (r *room) ready(seat int) bool {
	return r.sides[seat].ready && r.seats[seat].presence() == remote.Here
}

// advance does whatever has come due.
func (r *room) advance(now time.Time) {
	if r.phase == remote.Over && r.sides[0].again && r.sides[1].again {
		r.newMatch(r.mode, now)
	}
	switch lasted := now.Sub(r.since); {
	case r.phase == remote.Playing:
		r.confirm()
	case r.phase == remote.Opening && r.ready(0) && r.ready(1):
		r.begun = true
		r.enter(remote.Counting, now)
	case r.phase == remote.Counting && lasted >= countdown:
		r.startRound(now)
	case lasted >= idleTimeout, r.phase == remote.Over && r.emptyFor(now) >= emptyTimeout:
		r.close(errIdle)
	}

	switch a, b := r.sides[0].allowance, r.sides[1].allowance; {
	case r.phase == remote.Judging || r.phase == remote.Over:
	case min(a, b) <= 0 && (b < a || b == a && r.seats[1].cutAt.Before(r.seats[0].cutAt)):
		r.forfeit(1, remote.TimedOut)
	case a <= 0:
		r.forfeit(0, remote.TimedOut)
	case r.phase == remote.Playing && r.confirmed-r.stillFrom > maxStillSteps:
		r.close(errIdle)
	case r.confirmed == remote.MaxSteps:
		r.close(errTooLong)
	}
}

// emptyFor is how long the room has had nobody connected.
func (r *room) emptyFor(now time.Time) time.Duration {
	a, b := &r.seats[0], &r.seats[1]
	if a.connection != nil || b.connection != nil {
		return 0
	}
	return min(now.Sub(a.cutAt), now.Sub(b.cutAt))
}
