package room

import (
	"runtime"
	"runtime/debug"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
)

var (
	errFalseClaim = refuse(game.FalseClaim, "the seat claims a result that the moves do not give")
	errInternal   = refuse("internal", "the room failed; the server's log has the cause")
)

// judging is what a room has been asked to decide.
type judging struct {
	referee *remote.Referee // only the judge uses it; it goes on from the round before

	claimed   bool
	claimant  int
	claimHash uint64

	forfeited   bool
	forfeitedAs remote.Ending
}

// claim has the room decide the round that a seat says is over.
func (r *room) claim(seat int, hash uint64) {
	if r.phase == remote.Playing {
		r.claimed, r.claimant, r.claimHash = true, seat, hash
		r.judge()
	}
}

// forfeit ends the log with a seat's forfeit, which counts unless the moves before it decide the match.
func (r *room) forfeit(seat int, why remote.Ending) {
	if !r.begun || r.forfeited || r.phase == remote.Over {
		return
	}
	r.forfeited, r.forfeitedAs = true, why
	r.log = append(r.log, game.Action{Step: r.confirmed, Seat: seat, Kind: game.Forfeit})
	if r.phase != remote.Judging {
		r.judge()
	}
}

// judge stops the clock, and simulates the log beside the room. Rooms take turns
// at that, a slice each, so that a long round holds up no other.
func (r *room) judge() {
	r.enter(remote.Judging, time.Now())
	if r.referee == nil {
		r.referee = remote.NewReferee(r.mode, r.seed)
	}
	referee := r.referee
	r.service.running.Go(func() {
		for more := true; more; {
			var log game.Log
			var confirmed int
			more = false
			r.change(func(now time.Time) {
				log, confirmed = r.log, r.confirmed
				if more = referee.Behind(log, confirmed); !more {
					r.decide(now)
				}
			})
			more = more && r.simulate(referee, log, confirmed)
		}
	})
}

func (r *room) simulate(referee *remote.Referee, log game.Log, confirmed int) (ok bool) {
	r.service.judges <- struct{}{}
	defer func() {
		<-r.service.judges
		if cause := recover(); cause != nil {
			r.change(func(time.Time) { r.fail(cause) })
		}
		runtime.Gosched()
	}()
	for n := 0; n < judgeSlice && referee.Behind(log, confirmed); n++ {
		referee.Advance(log)
	}
	return true
}

// decide acts on a referee that has played all of the log.
func (r *room) decide(now time.Time) {
	referee, claimed := r.referee, r.claimed
	lied := claimed && !r.forfeited && r.claimHash != referee.DecidedHash
	switch r.claimed = false; {
	case referee.Over():
		r.round, r.winner, r.referee = len(referee.Rounds()), referee.Winner(), nil
		r.enter(remote.Over, now)
		if loser := 1 - r.winner; referee.Foul != nil {
			r.ending = remote.Fouled
			r.dismiss(loser, refuse(game.IllegalMove, referee.Foul.Error()), now)
		} else if referee.Forfeited(loser) {
			r.ending = r.forfeitedAs
		}
		if lied {
			r.dismiss(r.claimant, errFalseClaim, now)
		}
	case lied || !referee.BetweenRounds() || referee.Decisions != r.round+1:
		r.phase = remote.Playing // so that the forfeit is judged
		r.expel(r.claimant, errFalseClaim, now)
	default:
		r.openRound(referee.DecidedAt+r.mode.Break, now)
	}
}

// contain keeps a panic to the room that it happened in. It is to be deferred under the lock.
func (r *room) contain() {
	if cause := recover(); cause != nil {
		r.fail(cause)
	}
}

func (r *room) fail(cause any) {
	r.service.api.Log.Error("a room failed", "cause", cause, "stack", string(debug.Stack()))
	r.close(errInternal)
}
