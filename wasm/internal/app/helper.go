package app

import (
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/record"
)

const (
	searchSteps = 16  // simulated between two looks at the time
	handSpeed   = 1.4 // of autoplay's hand, in board widths a second
	encoreDelay = 4   // seconds for which autoplay's last board is shown
)

// helper is the bot at the player's side: it gives hints, or plays.
type helper struct {
	search    bot.Search
	searching bool
	waiting   []int // the commands that a hint will answer; 0 for a key
	x         float32
	marked    bool // x is shown as a hint

	autoplay bool
	planned  bool    // autoplay's hand is on its way to x
	rest     float32 // seconds since autoplay's game ended
}

func (h *helper) hinting() bool { return len(h.waiting) > 0 }

func (a *App) canHint() bool { return a.playing() && a.game.Mode().Hint && a.game.Held() >= 0 }

var errNoHint = unavailable("there is no drop to suggest: the game is over, or its mode has no hints")

// hint starts a search, whose result answers command id.
func (a *App) hint(id int) error {
	if !a.canHint() {
		return errNoHint
	}
	a.game.Assist()
	if a.slot != nil {
		a.slot.Moved()
	}
	a.helper.waiting = append(a.helper.waiting, id)
	if len(a.helper.waiting) == 1 {
		a.startSearch(bot.Hint)
	}
	return errLater
}

func (a *App) startSearch(o bot.Options) {
	a.helper.search.Start(a.game, o)
	a.helper.searching = true
}

func (a *App) search() {
	h := &a.helper
	if !h.search.Run(searchSteps) {
		return
	}
	move := h.search.Move()
	if move.Swap {
		a.swap()
	}
	h.searching, h.planned, h.x = false, h.autoplay, move.X
	if !h.hinting() {
		return
	}
	h.marked, a.stale = true, true
	a.aimAt(h.x)
	a.out.begin("hint").number("x", h.x).end()
	for _, id := range h.waiting {
		a.out.reply(id).number("value", h.x).end()
	}
	h.waiting = h.waiting[:0]
}

// boardChanged discards advice about a board that is gone. A hint that is
// still owed is worked out for the new one.
func (a *App) boardChanged() {
	h := &a.helper
	h.searching, h.marked, h.planned = false, false, false
	h.rest = 0
	if h.hinting() && a.canHint() {
		a.game.Assist()
		a.startSearch(bot.Hint)
		return
	}
	for _, id := range h.waiting {
		a.out.answer(id, errNoHint)
	}
	h.waiting = h.waiting[:0]
}

// setAutoplay hands the board to the bot, or back. The bot plays a copy, so a
// player's own game stays as it was left. A board that a visitor takes over is
// saved from then on, beside any other.
func (a *App) setAutoplay(on bool) {
	if a.helper.autoplay == on {
		return
	}
	a.helper.autoplay, a.stale = on, true
	a.boardChanged()
	switch {
	case on && a.slot == nil && a.session != nil:
		a.game.Assist()
	case on && a.slot != nil:
		checkpoint, _ := a.session.Checkpoint(nil)
		if session, err := record.Resume(checkpoint, nil); err == nil {
			a.seatGuest(session)
		}
	case !on && a.slot == nil && a.playing():
		a.slot = a.keeper.NewSlot(a.session, 0)
		a.adopt(a.slot)
	}
}

// demonstrating reports whether autoplay has a game to play.
func (a *App) demonstrating() bool {
	return a.helper.autoplay && a.session != nil && a.game.Mode().Deals()
}

// assist gives autoplay its share of a frame.
func (a *App) assist(seconds float32) {
	h, g := &a.helper, a.game
	if !a.demonstrating() || a.paused {
		return
	}
	switch {
	case g.Over():
		if h.rest += seconds; h.rest > encoreDelay {
			_ = a.restart(nil) // fails only for a bad option
		}
	case g.Mode().Repeats:
		a.aimAt(h.search.Choose(g, bot.Demo).X)
		a.drop(a.aim) // wakes a board at rest; then each step pours
	case h.planned:
		reach := handSpeed * g.Mode().Width * seconds
		if gap := h.x - a.aim; max(gap, -gap) > reach {
			a.aimAt(a.aim + min(max(gap, -reach), reach))
		} else {
			a.drop(h.x)
		}
	case !h.searching && bot.Ready(g):
		a.startSearch(bot.Demo)
	}
}
