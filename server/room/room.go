package room

import (
	"crypto/subtle"
	"sync"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
)

var (
	errTaken = refuse(remote.RoomTaken, "others have opened a room under this code")
	errFull  = refuse(remote.RoomFull, "the room has two players already")
	errMoved = refuse(remote.Moved, "the seat has been taken over by another connection of its player")
	errLeft  = refuse(remote.NoRoom, "the player who opened the room has left it")
)

// A room is two seats, and the match between them.
type room struct {
	service *Service
	closed  chan struct{}

	mu     sync.Mutex
	status remote.Status // as the seats were last told
	seats  [2]seat
	match
	refusal *game.Error // why it has closed
}

// A seat is a player's for the life of the room, from the first round on.
type seat struct {
	secret     string
	connection *connection // nil while it has none
	hidden     bool
	gone       bool
	cutAt      time.Time
}

func (s *seat) presence() remote.Presence {
	switch {
	case s.gone:
		return remote.Gone
	case s.secret == "":
		return remote.Empty
	case s.connection == nil:
		return remote.Cut
	case s.hidden:
		return remote.Hidden
	}
	return remote.Here
}

func newRoom(s *Service, hello *remote.Request) *room {
	r := &room{service: s, closed: make(chan struct{})}
	r.seats[0].secret = hello.Secret
	r.newMatch(hello.Opens, time.Now())
	return r
}

func (r *room) newMatch(mode *game.Mode, now time.Time) {
	fresh := side{allowance: allowance, aim: mode.FirstAim()}
	r.match = match{
		mode: mode, number: r.number + 1, seed: r.service.seed(), sides: [2]side{fresh, fresh},
		winner: game.NoSeat, since: now, timedAt: now,
	}
}

// change runs do under the lock, with the clock up to date, and tells the seats what has changed.
func (r *room) change(do func(now time.Time)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.contain()
	now, confirmed, actions := time.Now(), r.confirmed, len(r.log)
	if r.refusal != nil {
		return
	}
	r.runClock(now)
	do(now)
	r.advance(now)

	status := remote.Status{Mode: r.mode, Match: r.number, Seed: r.seed, Round: r.round, Phase: r.phase, Winner: r.winner, Ending: r.ending}
	for i, side := range r.sides {
		seconds := int((max(side.allowance, 0) + time.Second - 1) / time.Second)
		status.Seats[i] = remote.Seat{Presence: r.seats[i].presence(), Late: side.late, Again: side.again, Allowance: seconds}
	}
	news := status != r.status || confirmed != r.confirmed || actions != len(r.log)
	r.status = status
	for _, s := range r.seats {
		if c := s.connection; c != nil && (news || now.Sub(c.wokenAt) >= heartbeat) {
			c.wake(now)
		}
	}
}

// update appends what a connection has not been sent, and returns why it is to end, if it is.
func (r *room) update(c *connection, dst []byte) ([]byte, *game.Error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	own := &r.sides[c.seat]
	u := remote.Update{Status: r.status, Seat: c.seat, Confirmed: r.confirmed, Reached: own.reached, Aim: r.sides[1-c.seat].aim}
	if c.match != r.number {
		u.Afresh, u.Pending, c.match, c.actions = true, own.pending, r.number, 0
	}
	u.Actions, c.actions = r.log[c.actions:], len(r.log)
	return u.Append(dst), c.refusal
}

// join seats a connection, or returns why not.
func (r *room) join(c *connection, hello *remote.Request) (refusal *game.Error) {
	refusal = errNoRoom
	r.change(func(time.Time) {
		if c.seat, refusal = r.seatFor(hello); refusal != nil {
			return
		}
		s := &r.seats[c.seat]
		if s.connection != nil {
			s.connection.turnAway(errMoved)
		}
		*s, r.sides[c.seat].ready = seat{secret: hello.Secret, connection: c}, false
	})
	return refusal
}

func (r *room) seatFor(hello *remote.Request) (int, *game.Error) {
	for i, s := range r.seats {
		if subtle.ConstantTimeCompare([]byte(s.secret), []byte(hello.Secret)) == 1 {
			return i, nil
		}
	}
	switch {
	case hello.Opens != nil:
		return 0, errTaken
	case r.seats[1].secret != "":
		return 0, errFull
	}
	return 1, nil
}

// inLobby reports whether the room has yet to start its first round.
func (r *room) inLobby() bool { return r.number == 1 && !r.begun }

// lose notes that a connection has ended.
func (r *room) lose(c *connection) {
	r.change(func(now time.Time) {
		if r.seats[c.seat].connection == c {
			r.unseat(c.seat, now)
		}
	})
}

// unseat parts a seat from its connection. A visitor who has not played keeps no seat from the friend who was meant.
func (r *room) unseat(i int, now time.Time) {
	s := &r.seats[i]
	if s.connection, s.cutAt = nil, now; i == 1 && r.inLobby() {
		*s = seat{}
	}
}

// hear acts on a seat's message, or on why it was refused.
func (r *room) hear(c *connection, request *remote.Request, refusal *game.Error) {
	r.change(func(now time.Time) {
		s, side := &r.seats[c.seat], &r.sides[c.seat]
		if s.connection != c {
			return
		}
		if refusal != nil {
			r.expel(c.seat, refusal, now)
			return
		}
		switch request.Kind {
		case remote.Hello:
			r.expel(c.seat, errNoHello, now)
		case remote.Report:
			if refusal := r.report(c.seat, request); refusal != nil {
				r.expel(c.seat, refusal, now)
			}
		case remote.Claim:
			r.claim(c.seat, request.Hash)
		case remote.Ready:
			side.ready = r.phase == remote.Opening
		case remote.Hide, remote.Show:
			s.hidden = request.Kind == remote.Hide
		case remote.Resign:
			r.forfeit(c.seat, remote.Resigned)
		case remote.Again:
			// A seat may see the end a moment before the room has judged it.
			side.again = r.phase == remote.Judging || r.phase == remote.Over
		case remote.Leave:
			r.forfeit(c.seat, remote.Resigned)
			r.dismiss(c.seat, nil, now)
		}
	})
}

// expel makes a seat that has broken a rule forfeit, and tells it why.
func (r *room) expel(i int, why *game.Error, now time.Time) {
	r.forfeit(i, remote.Fouled)
	r.dismiss(i, why, now)
}

// dismiss notes that a player is not expected back. One who leaves needs no reason.
func (r *room) dismiss(i int, why *game.Error, now time.Time) {
	if c := r.seats[i].connection; c != nil && why != nil {
		c.turnAway(why)
	} else if c != nil {
		time.AfterFunc(closeTimeout, c.cancel)
	}
	r.seats[i].gone, r.sides[i].again = true, false
	if r.unseat(i, now); r.seats[0].gone && (r.inLobby() || r.seats[1].gone) {
		r.close(errLeft)
	}
}

func (r *room) close(why *game.Error) {
	if r.refusal != nil {
		return
	}
	for i := range r.seats {
		if s := &r.seats[i]; s.connection != nil {
			s.connection.turnAway(why)
			s.connection = nil
		}
	}
	r.refusal = why
	close(r.closed)
}
