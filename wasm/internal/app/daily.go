package app

import (
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/message"
)

// This file has the Daily's attempts and its par.

const (
	// parMillis is how long a slice of work on a par holds the page, and so the
	// longest that it can keep a press waiting.
	parMillis = 2
	// parSteps are simulated between two looks at the time.
	parSteps = 8
)

// pars are those that are being worked out.
type pars struct {
	wanted  []uint32 // dates; the first is in hand
	par     *bot.Par
	waiting []func(error)
}

// dayOf is the date whose Daily a game is an attempt at, or 0.
func dayOf(o record.Origin) uint32 {
	if o.Mode.Name == game.Daily.Name && o.Scene == nil && game.IsDate(o.Seed) {
		return o.Seed
	}
	return 0
}

// noteBeginning makes a game an attempt from its first drop, so that no way of
// leaving it gives the first attempt back.
func (g *games) noteBeginning(k *keeper, resumed bool) {
	date, id, when := dayOf(k.session.Origin()), k.label.ID, g.host.Time()
	if date == 0 || g.attempt <= g.shelf.Profile().Day(date).Attempts {
		return
	}
	// A release that kept no attempts may have begun it on its day.
	if saved := g.shelf.Find(id); resumed && saved != nil {
		when.Millis = saved.At
	}
	g.shelf.UpdateProfile(func(p *profile.Profile) { p.NoteAttempt(date, id, profile.Attempt{}, when) })
	g.describeDay()
}

// describeAttempt notes which attempt is on the table, and its par.
func (g *games) describeAttempt() {
	g.attempt, g.par = 0, 0
	if k := g.counted(); k != nil {
		if date := dayOf(k.session.Origin()); date != 0 {
			g.attempt, g.par = g.shelf.Profile().AttemptNumber(date, k.label.ID), g.day(date, true).Par
		}
	}
}

// day returns a date's results. If it has been played or is about to be, and has no par, that is worked out.
func (g *games) day(date uint32, playing bool) profile.Day {
	d := g.shelf.Profile().Day(date)
	if d.Par == 0 && (playing || d.Attempts > 0) && !slices.Contains(g.pars.wanted, date) {
		g.pars.wanted = append(g.pars.wanted, date)
	}
	return d
}

// workOnPar does a slice. It is called only while nothing else needs the page.
func (g *games) workOnPar() {
	w := &g.pars
	date := w.wanted[0]
	if w.par == nil {
		w.par = bot.NewPar(game.Daily, date)
	}
	for end := g.host.Now() + parMillis; !w.par.Run(parSteps); {
		if g.host.Now() >= end {
			return
		}
	}
	g.shelf.UpdateProfile(func(p *profile.Profile) { p.SetPar(date, w.par.Score(), g.host.Time()) })
	w.wanted, w.par = w.wanted[1:], nil
	g.achieve(nil)
	if g.describeDay(); len(w.wanted) == 0 {
		for _, done := range w.waiting {
			done(nil)
		}
		w.waiting = nil
	}
}

func (l library) WaitForPars(done func(error)) {
	if w := &l.games.pars; len(w.wanted) > 0 {
		w.waiting = append(w.waiting, done)
	} else {
		done(nil)
	}
}

func (l library) Day(date int) message.Day {
	d := l.games.day(uint32(date), false)
	first := &d.First
	return message.Day{
		Attempts: d.Attempts, Best: d.Best, Medal: int(d.Medal()), Done: l.games.shelf.Profile().DoneOn(uint32(date)),
		Ended: first.Ended, Assisted: first.Assisted, Late: first.Late, Score: first.Score, Drops: first.Drops, Pace: first.Pace,
		Targets: []int{profile.Bronze.Target(d.Par), profile.Silver.Target(d.Par), d.Par},
	}
}

// PlayDay finds the game that was left unfinished on that day, since each date has a slot.
func (g *games) PlayDay(date int, done func(error)) {
	err := g.offer.check(game.Daily)
	if g.describeDay(); err == nil && (date > g.today.Date || !game.IsDate(uint32(date))) {
		err = message.Refuse(message.CodeBadOption, "date: must be today or an earlier day, as 20270102")
	}
	if err != nil {
		done(err)
		return
	}
	s := g.page.spec(message.KindOwn, record.ModeOrigin(game.Daily, uint32(date)), 0)
	s.today = date == g.today.Date
	g.chooseMode(game.Daily)
	g.open(s, false, done)
}
