package app

import (
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/message"
)

// This file has the commands by which a player or a page asks for another game.

// lastMode is the mode that this element had in this tab, or else any in the browser,
// as far as it is on offer.
func (g *games) lastMode() *game.Mode {
	_, tab := g.host.Stores()
	name, _ := tab.Get("mode" + g.page.name())
	if mode, err := g.offer.modeNamed(name); err == nil {
		return mode
	}
	if mode := g.shelf.LastMode(); mode != nil && g.offer.check(mode) == nil {
		return mode
	}
	// Whoever has only played the usual first mode never chose it, and is no newcomer.
	usual, first := g.offer.modes[0], g.page.first
	if first != nil && g.offer.check(first) == nil && (g.hasPlayed(first) || !g.hasPlayed(usual)) {
		return first
	}
	return usual
}

func (g *games) hasPlayed(mode *game.Mode) bool {
	for _, saved := range g.shelf.Unfinished() {
		if saved.Mode.Name == mode.Name {
			return true
		}
	}
	return len(g.shelf.Profile().Games(mode)) > 0
}

// chooseMode makes a mode the one to go home to, now and at the next visit.
func (g *games) chooseMode(mode *game.Mode) {
	if g.mode = mode; mode.Deals() {
		_, tab := g.host.Stores()
		tab.Set("mode"+g.page.name(), mode.Name)
		g.shelf.SetLastMode(mode)
	}
}

func (g *games) Start(attributes message.Attributes, autoplay bool, done func(error)) {
	var err error
	// The host's mistake is told, and its visitors still get a game.
	if g.page, err = readPage(attributes, g.offer, g.host); err != nil {
		g.out.Report(err)
	}
	g.table.autoplay = autoplay
	g.room.recall()
	g.whenLoaded = func() {
		_, tab := g.host.Stores()
		if g.mode = g.page.mode; g.mode == nil {
			g.mode = g.lastMode()
			// So that a reload finds this mode here, whatever another tab or element has chosen since.
			tab.Set("mode"+g.page.name(), g.mode.Name)
		}
		remembered, _ := tab.Get("game" + g.page.name())
		id, address, _ := strings.Cut(remembered, " ")
		if saved := g.shelf.Find(id); saved != nil && !saved.Closed() && address == g.page.address && g.offer.check(saved.Mode) == nil {
			g.resume(g.specOf(saved), id, done)
		} else {
			g.open(g.home(g.mode), g.table.autoplay, done)
		}
	}
	g.followShelf() // which may have loaded while the page fetched a skin
}

func (g *games) FollowAttributes(attributes message.Attributes, done func(error)) {
	p, err := readPage(attributes, g.offer, g.host)
	if err != nil {
		done(err)
		return
	}
	if g.page = p; p.mode != nil {
		g.chooseMode(p.mode)
	} else if !g.mode.Deals() {
		g.mode = g.lastMode()
	}
	g.open(g.home(g.mode), g.table.autoplay, done)
}

// SetAutoplay hands the board to the bot, or back. The bot plays a copy, so a
// saved game stays as it was left. One that it hands back is saved from the
// next move on, beside any other.
func (g *games) SetAutoplay(on bool) {
	t := g.table
	switch {
	case on == t.autoplay:
	case on && g.keeper != nil:
		g.begin(g.spec, t.match.Clone(), true)
	case !on && g.spec.kind == message.KindDemo:
		t.setAutoplay(false)
		g.spec = spec{kind: message.KindTakenOver, origin: g.spec.origin}
		g.keeper = g.newKeeper(g.spec, t.match.Session)
		g.followSpec()
	default:
		t.setAutoplay(on)
	}
}

// TakeOver is a visitor's own wish to play the bot's game, which is saved at once.
func (g *games) TakeOver() {
	wasDemo := g.spec.kind == message.KindDemo
	if g.SetAutoplay(false); wasDemo {
		g.keeper.adopt()
	}
}

// encore starts the bot's next game.
func (g *games) encore() {
	if g.table.bot.Rested() || g.table.match != nil && g.table.match.Rested() {
		g.replace(g.home(modeOf(g.spec.origin)))
	}
}

func (g *games) Restart(options any, done func(error)) {
	s, level, err := g.readRestart(options)
	named, _ := options.(map[string]any)
	switch {
	case err != nil:
		done(err)
		return
	case len(named) == 0 && (g.spec.kind == message.KindChallenge || g.canRetry()):
		s = g.successor()
	case s.origin.Mode.Name == game.Puzzle.Name:
		g.restartPuzzle(level, done)
		return
	default:
		g.chooseMode(modeOf(s.origin))
	}
	if named["rival"] != nil {
		g.table.desk.Vacate() // unlike a rematch, this may be for other players
	}
	g.replace(s)
	done(nil)
}

// successor names the game that follows the one on the table when it is restarted.
func (g *games) successor() spec {
	if g.canRetry() {
		return g.retry()
	}
	switch g.spec.kind {
	case message.KindOwn:
		return g.own(modeOf(g.spec.origin))
	case message.KindDemo:
		return g.home(modeOf(g.spec.origin))
	default:
		return g.spec
	}
}

func (g *games) canRestart() bool {
	switch g.spec.kind {
	case message.KindSeeded, message.KindScene, message.KindChallenge:
		return true
	default:
		return !g.away || g.canRetry()
	}
}

func (g *games) Again(done func(error)) {
	if !g.canRestart() {
		g.GoHome("", done)
		return
	}
	g.replace(g.successor())
	done(nil)
}

func (g *games) GoHome(name string, done func(error)) {
	mode := g.mode
	if name != "" {
		var err error
		if mode, err = g.offer.modeNamed(name); err != nil {
			done(err)
			return
		}
	}
	g.chooseMode(mode)
	g.open(g.home(mode), false, done)
}

func (g *games) Resume(id string, done func(error)) {
	g.save()
	saved := g.shelf.Find(id)
	if saved == nil || saved.Closed() {
		done(errGone)
		return
	}
	if err := g.offer.check(saved.Mode); err != nil {
		done(err)
		return
	}
	s := g.specOf(saved)
	if mode := modeOf(s.origin); s.kind == message.KindOwn || s.kind == message.KindScene && mode == game.Puzzle {
		g.chooseMode(mode)
	}
	g.resume(s, id, done)
}

func (g *games) Load(value any) error {
	scene, err := game.ReadScene(value)
	if err == nil {
		origin := g.attemptAt(scene)
		g.begin(spec{kind: message.KindGuest, origin: origin}, origin.Begin(), g.table.autoplay)
	}
	return err
}

func (g *games) Leave() {
	g.save()
	g.shelf.Leave()
}
