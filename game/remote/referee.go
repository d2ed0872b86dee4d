package remote

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/physics"
)

// MaxSteps is as long as a room lets a match go on.
const MaxSteps = 60 * 60 * physics.StepsPerSecond

// A Referee plays a room's log, which nobody has checked. It discards the actions
// that a seat made before it could know that the round was decided, and makes a seat
// that breaks a rule forfeit. So whatever is sent, the room and both seats come to
// the same match, whose record verifies.
type Referee struct {
	*record.Session

	// Decisions counts the decided rounds, and a forfeit. The latest came at the
	// step DecidedAt, and left the match with the hash DecidedHash.
	Decisions, DecidedAt int
	DecidedHash          uint64

	// Foul is the rule that the loser broke, or nil.
	Foul error

	next     int      // in the room's log
	accepted game.Log // as the match has it
}

// NewReferee begins a match.
func NewReferee(m *game.Mode, seed uint32) *Referee {
	return &Referee{Session: record.VersusOrigin(m, seed, game.Online, game.Online).Begin()}
}

// ActionDue reports whether the log has an action to come before the next step.
func (r *Referee) ActionDue(log game.Log) bool {
	return !r.Over() && r.next < len(log) && log[r.next].Step <= r.Steps()
}

// Behind reports whether [Referee.Advance] has anything to do, given the log of all before a step.
func (r *Referee) Behind(log game.Log, confirmed int) bool {
	return r.ActionDue(log) || !r.Over() && r.Steps() < confirmed
}

// Advance makes the log's next action if that is due, and otherwise runs a step.
// It returns the seat that has acted, or [game.NoSeat] if none has.
func (r *Referee) Advance(log game.Log) (seat int) {
	rounds, blamed, end := len(r.Rounds()), 0, r.Steps()
	if seat = game.NoSeat; r.ActionDue(log) {
		a := log[r.next]
		if r.next++; r.BetweenRounds() && a.Kind != game.Forfeit {
			return seat
		}
		r.accepted, seat, blamed = append(r.accepted, a), a.Seat, a.Seat
	} else if end++; !r.GameOf(0).MustDrop() {
		blamed = 1
	}
	if _, r.Foul = r.Follow(r.accepted, end); r.Foul != nil {
		r.Do(game.Action{Seat: blamed, Kind: game.Forfeit})
		seat = blamed
	}
	if r.Over() || len(r.Rounds()) > rounds {
		r.Decisions, r.DecidedAt, r.DecidedHash = r.Decisions+1, r.Steps(), r.Hash()
	}
	return seat
}
