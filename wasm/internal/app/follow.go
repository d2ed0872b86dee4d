package app

import (
	"slices"

	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

// This file keeps the table in step with what changes around it: other tabs, the
// date, and the end of its own game.

func (g *games) Refresh(thorough bool) { g.shelf.Refresh(thorough) }

// followShelf comes after each transaction.
func (g *games) followShelf() {
	if !g.shelf.Loaded() {
		return
	}
	g.followDate()
	if g.foreign {
		g.foreign = false
		g.out.Stored(message.Stored{})
	}
	if start := g.whenLoaded; start != nil {
		g.whenLoaded = nil
		start()
	}
	g.catchUp()
}

// catchUp shows what other tabs have made of the game on the table.
func (g *games) catchUp() {
	k := g.keeper
	if k == nil || g.opening != nil {
		return
	}
	here := k.outline()
	stored := g.shelf.Locate(here)
	if stored != nil && stored.ID != k.label.ID {
		g.becomeBranch(stored)
	}
	holder, before := g.shelf.InSlot(g.spec.slot), g.holder
	g.holder = g.holderOf(g.spec.slot)
	var (
		// An action that is still on its way to the shelf decides for itself.
		deleted   = stored != nil && stored.Deleted() && !k.acted()
		untouched = !here.Closed() && !here.InPlay()
		displaced = holder != nil && holder.ID != k.label.ID
		// The slot has a game to show: a new one, or one that an undo or an import has revived.
		succeeded = displaced && !holder.Closed() && (holder.ID != before || untouched && holder.InPlay())
		// A board that is running gets as far by itself, but for actions and the end.
		behind = stored != nil && shelf.Ahead(stored.Record, here.Record) &&
			(len(stored.Log) > len(here.Log) || stored.Tally.Over || !g.table.match.Running())
	)
	switch {
	case succeeded && (deleted || !here.InPlay()):
		g.reopen(holder.ID)
	case deleted:
		g.open(g.home(g.mode), false, func(error) {})
	case behind:
		g.reopen(stored.ID)
	case stored == nil:
	case displaced && stored.Slot == g.spec.slot:
		g.spec.kind, g.spec.slot = message.KindEarlier, ""
		g.followSpec()
	case stored.Tally.Assisted:
		k.session.Game().Assist() // as the shelf knows already, so it is no action
	}
}

// reopen holds the board until a later copy of its game takes its place.
func (g *games) reopen(id string) {
	g.resume(g.spec, id, func(error) {})
	g.table.frozen = true
	g.table.interrupt()
}

// becomeBranch follows the game on the table to the identity that the shelf has
// given it, since another tab went a different way first.
func (g *games) becomeBranch(stored *shelf.Game) {
	k := g.keeper
	k.label = stored.Label()
	k.session.Game().Assist()
	k.renewCheckpoint()
	g.spec = spec{kind: message.KindBranch, origin: g.spec.origin, rival: g.spec.rival}
	g.followSpec()
	g.out.Notice(message.Notice{News: message.NewsBranched})
}

// score adds a saved game that has just ended to the profile.
func (g *games) score() {
	k := g.keeper
	if k == nil || k.session.Over() == k.over {
		return
	}
	g.newBest = false
	if k.session.Over() && g.level.hash == "" {
		g.shelf.UpdateProfile(func(p *profile.Profile) { g.newBest = p.Finish(k.session, g.host.Time()) })
		g.followDate()
	}
	k.save()
}

// followDay comes before each input, so that nobody begins yesterday's game.
func (g *games) followDay() {
	if g.spec.today && g.opening == nil && g.host.Time().Date() != g.spec.origin.Seed {
		g.followDate()
	}
}

func (g *games) describeDay() {
	now, p := g.host.Time(), g.shelf.Profile()
	g.today = message.Today{Date: int(now.Date()), Done: p.Done(now), Streak: p.Streak(now)}
	g.describeAttempt()
}

// followDate moves on to today's game, unless yesterday's has been begun.
func (g *games) followDate() {
	g.describeDay()
	if !g.spec.today || g.keeper == nil || int(g.spec.origin.Seed) == g.today.Date {
		return
	}
	if len(g.keeper.session.Log()) > 0 {
		g.spec.kind, g.spec.slot, g.spec.today, g.away = message.KindEarlier, "", false, true
	} else if g.opening == nil {
		g.open(g.home(g.spec.origin.Mode), false, func(error) {})
	}
}

// mentionEarlierDay says where yesterday's game is, as today's takes its place.
func (g *games) mentionEarlierDay() {
	yesterday := g.host.Time().DaysBefore(1).Date()
	if g.spec.today && slices.ContainsFunc(g.shelf.Unfinished(), func(saved *shelf.Game) bool {
		return saved.Kind == shelf.Own && saved.Mode == g.spec.origin.Mode && saved.Seed == yesterday
	}) {
		g.out.Notice(message.Notice{News: message.NewsEarlierDaily})
	}
}
