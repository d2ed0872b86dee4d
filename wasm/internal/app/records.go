package app

import (
	"slices"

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

// checked is a record with its replay.
type checked struct {
	text   string
	record *record.Record
	replay *record.Replay
}

// check is a command that waits for a record to be replayed.
type check struct {
	checked
	id    int
	seats bool // it puts another game on the board
	then  func(*App, *check) error
}

// checking returns a command that replays a record in slices before it acts.
// The latest replay is kept, since a link is inspected and then acted on.
func checking(seats bool, then func(*App, *check) error) command {
	return func(a *App, id int, arg any) error {
		if text, _ := arg.(string); a.latest.record == nil || text != a.latest.text {
			r, err := record.Parse(text)
			if err != nil {
				return err
			}
			a.latest = checked{text, r, record.NewReplay(r)}
		}
		a.checks = append(a.checks, &check{a.latest, id, seats, then})
		return errLater
	}
}

// overrule refuses the waiting commands that would put a game on the board,
// because a later command has just done so.
func (a *App) overrule() {
	a.checks = slices.DeleteFunc(a.checks, func(c *check) bool {
		if c.seats {
			a.out.answer(c.id, unavailable("another game was started before the record had opened"))
		}
		return c.seats
	})
}

func (a *App) hasWork() bool {
	return len(a.checks) > 0 || a.helper.searching || a.slot != nil && !a.ended && a.slot.Due()
}

// Work does a slice of whatever is too long for a frame.
func (a *App) Work() {
	end := a.host.Now() + sliceMillis
	switch {
	case a.slot != nil && !a.ended && a.slot.Due():
		a.slot.Checkpoint()
	case len(a.checks) > 0:
		for len(a.checks) > 0 && a.host.Now() < end {
			a.advanceCheck()
		}
	default:
		for a.helper.searching && a.host.Now() < end {
			a.search()
		}
	}
}

func (a *App) advanceCheck() {
	c := a.checks[0]
	if !c.replay.Check(checkSteps) {
		return
	}
	a.checks[0] = nil
	a.checks = a.checks[1:]
	err := c.replay.Verdict().Err
	if err == nil || game.Code(err) == game.OtherRules {
		err = c.then(a, c)
	}
	a.out.answer(c.id, err)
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
	c.replay.Seek(0)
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
	w := save.Want{Mode: c.record.Mode, Seed: c.record.Seed, Origin: c.replay.Verdict().Hash}
	slot, resumed := a.resumeOr(w, c.record.Begin())
	a.seat(table{session: slot.Session, slot: slot, rival: c.replay, source: c.record}, resumed)
	return nil
}

// recordText returns the game so far, or the whole of the one being watched.
func (a *App) recordText() string {
	if a.replay != nil {
		return a.source.Text()
	}
	return a.session.Record().Text()
}
