package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/save"
)

const (
	// sliceMillis is how long one call of Work holds the page.
	sliceMillis = 5

	// checkSteps is how many steps of a record are replayed between two looks
	// at the time.
	checkSteps = 8
)

// check is a record that is being replayed, and what is to be done with it.
type check struct {
	id     int
	record *record.Record
	replay *record.Replay
	then   func(*App, *check) error
}

// checking returns a command that replays a record in slices before it acts.
func checking(then func(*App, *check) error) command {
	return func(a *App, id int, arg any) error {
		text, _ := arg.(string)
		r, err := record.Parse(text)
		if err != nil {
			return err
		}
		a.checks = append(a.checks, &check{id, r, record.NewReplay(r), then})
		return errLater
	}
}

func (a *App) hasWork() bool {
	return len(a.checks) > 0 || a.searching() || a.slot != nil && !a.ended && a.slot.Due()
}

// Work does a slice of whatever is too long for a frame.
func (a *App) Work() {
	end := a.host.Now() + sliceMillis
	switch {
	case a.slot != nil && !a.ended && a.slot.Due():
		a.slot.Checkpoint()
	case len(a.checks) > 0:
		for !a.advanceCheck() && a.host.Now() < end {
		}
	default:
		for a.searching() && a.host.Now() < end {
			a.search()
		}
	}
}

func (a *App) advanceCheck() (done bool) {
	c := a.checks[0]
	if !c.replay.Check(checkSteps) {
		return false
	}
	a.checks[0] = nil
	a.checks = a.checks[1:]
	err := c.replay.Verdict().Err
	if err == nil || game.Code(err) == "other-rules" {
		err = c.then(a, c)
	}
	a.out.answer(c.id, err)
	return true
}

// inspect answers with what the replay gave, whatever the record claims.
func (a *App) inspect(c *check) error {
	v := c.replay.Verdict()
	a.out.reply(c.id).object("value").
		text("mode", c.record.Mode.Name).count("seed", int(c.record.Seed)).
		count("score", v.Score).count("drops", v.Drops).count("largest", int(v.Stats.Largest)).
		flag("over", v.Over).flag("assisted", v.Assisted).flag("verified", v.Err == nil).
		end().end()
	return errLater
}

func (a *App) open(c *check) error {
	if err := c.replay.Verdict().Err; err != nil {
		a.out.notice(code(err), err.Error())
	}
	a.seatGuest(c.replay.End())
	return nil
}

// replayable returns why a checked record cannot be watched or challenged.
func (c *check) replayable() error {
	if !c.record.Mode.Replays {
		return unavailable("a game of " + c.record.Mode.Name + " has no replay")
	}
	return c.replay.Verdict().Err
}

func (a *App) watch(c *check) error {
	if err := c.replayable(); err != nil {
		return err
	}
	a.helper.autoplay = false
	a.seat(table{replay: c.replay, source: c.record}, false)
	return nil
}

// challenge plays a record's pieces. The attempt has a save of its own, which
// the same link resumes.
func (a *App) challenge(c *check) error {
	if err := c.replayable(); err != nil {
		return err
	}
	a.helper.autoplay = false
	a.flush()
	w := save.Want{Mode: c.record.Mode, Seed: c.record.Seed, Origin: c.replay.Verdict().Hash}
	slot, resumed := a.resumeOr(w, a.newSession(w))
	a.seat(table{session: slot.Session, slot: slot, rival: c.replay}, resumed)
	return nil
}

// recordText returns the game so far, or the whole of the one being watched.
func (a *App) recordText() string {
	if a.replay != nil {
		return a.source.Text()
	}
	return a.session.Record().Text()
}
