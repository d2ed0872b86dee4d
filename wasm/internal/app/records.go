package app

import (
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/live"
	"github.com/accrete-game/accrete/wasm/internal/message"
)

// checked is a record's text with its replay. The latest is kept, since a link
// is inspected and then acted on.
type checked struct {
	text   string
	record *record.Record
	replay *record.Replay // nil until the first slice of work, since a large board takes one to set up
}

// checking returns work that replays a record, and then acts on it unless it is false.
func (g *games) checking(text string, then func(*record.Replay) error) (func() (bool, error), error) {
	if g.latest == nil || text != g.latest.text {
		r, err := record.Parse(text)
		if err != nil {
			return nil, err
		}
		g.latest = &checked{text: text, record: r}
	}
	c := g.latest
	return func() (bool, error) {
		replay := c.replay
		if replay == nil {
			c.replay = record.NewReplay(c.record)
			return false, nil
		}
		if !replay.Check(replaySteps) {
			return false, nil
		}
		if err := replay.Verdict().Err; err != nil && game.Code(err) != game.OtherRules {
			return true, err
		}
		return true, then(replay)
	}, nil
}

// openRecord leaves the table as it is if the text holds no record.
func (g *games) openRecord(text string, done func(error), then func(*record.Replay) error) {
	if work, err := g.checking(text, then); err != nil {
		done(err)
	} else {
		g.startOpening(done).work = work
	}
}

// Inspect answers with what the replay gave, whatever the record claims.
func (g *games) Inspect(text string, done func(message.RecordInfo, error)) {
	var info message.RecordInfo
	work, err := g.checking(text, func(replay *record.Replay) error {
		v := replay.Verdict()
		info = message.RecordInfo{
			Mode: replay.Record().Mode.Name, Score: v.Score, Drops: v.Drops, Largest: int(v.Stats.Largest),
			Over: v.Over, Assisted: v.Assisted, Verified: v.Err == nil, Stars: replay.End().Stars(),
		}
		if mode := replay.Record().Mode; mode.Level != nil {
			info.Level = message.Some(levelOf(mode))
		}
		return nil
	})
	if err != nil {
		done(info, err)
		return
	}
	g.inspections = append(g.inspections, &task{work, func(err error) { done(info, err) }})
}

func (g *games) Open(text string, done func(error)) {
	g.openRecord(text, done, func(replay *record.Replay) error {
		g.goOnFrom(replay.End(), message.KindGuest)
		return nil
	})
}

// goOnFrom puts a moment of someone's record on the table.
func (g *games) goOnFrom(session *record.Session, kind message.Kind) {
	if !session.Game().Verified() {
		g.out.Notice(message.Notice{News: message.NewsOtherRules})
	}
	autoplay := g.table.autoplay && kind == message.KindGuest
	if kind == message.KindPlayedOn {
		session.Do(game.Action{Kind: game.Assist})
	}
	if session.Over() || !session.Game().Mode().Deals() {
		kind = message.KindGuest // there is nothing to play, and so nothing to keep
	}
	g.begin(spec{kind: kind, origin: session.Origin(), opened: true}, session, autoplay)
}

func noReplay(r *record.Record) error {
	if !r.Mode.Replays {
		return unavailable("a game of " + r.Mode.Name + " has no replay")
	}
	return nil
}

func (g *games) Watch(text string, done func(error)) {
	g.openRecord(text, done, func(replay *record.Replay) error {
		r := replay.Record()
		if replay.Verdict().Err != nil {
			return g.playOn(replay.End())
		}
		if err := noReplay(r); err != nil {
			return err
		}
		text := r.Text()
		mine := !g.theirs && g.spec.kind != message.KindGuest && text == g.table.Record() ||
			slices.ContainsFunc(g.shelf.Profile().Games(r.Mode), func(kept profile.Game) bool { return kept.Record == text })
		m := live.Watch(replay, g.out, g.table.views[:]...)
		if text == g.table.Record() {
			m.Mine = g.table.mine
		}
		g.seat(spec{kind: message.KindReplay, origin: r.Origin}, m, nil)
		g.theirs = !mine
		return nil
	})
}

// Challenge gives the attempt a slot of its own, which the same link finds again.
func (g *games) Challenge(text string, done func(error)) {
	var s spec
	g.openRecord(text, func(err error) {
		if err != nil {
			done(err)
			return
		}
		g.open(s, false, done)
	}, func(replay *record.Replay) error {
		r, end := replay.Record(), replay.End()
		if err := replay.Verdict().Err; err != nil {
			return err
		}
		if err := g.offer.check(r.Mode); err != nil {
			return err
		}
		if r.Mode.Seats > 1 {
			return unavailable("a match has no score to race")
		}
		s = g.page.spec(message.KindChallenge, r.Origin, r.Hash)
		for drops := range end.Game().Drops() + 1 {
			s.rival = append(s.rival, end.ScoreAfter(0, drops))
		}
		return noReplay(r)
	})
}

func (g *games) PlayOn() error {
	if g.table.match.Replay() == nil {
		return errNoReplay
	}
	return g.playOn(g.table.match.Clone())
}

func (g *games) playOn(session *record.Session) error {
	err := g.offer.check(session.Game().Mode())
	if err == nil {
		g.goOnFrom(session, message.KindPlayedOn)
	}
	return err
}

func (g *games) Summary() message.Summary {
	shared := g.table.match.Game()
	if replay := g.table.match.Replay(); replay != nil {
		shared = replay.End().Game()
	}
	return message.Summary{Score: shared.Score(), Over: shared.Over(), Assisted: shared.Assisted(), Theirs: g.theirs}
}
