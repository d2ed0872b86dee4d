package live

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
)

const (
	searchSteps = 16  // simulated between two looks at the time
	handSpeed   = 1.4 // of the bot's hand, in whole ranges of aims a second
	encoreDelay = 4   // seconds for which the bot's last board is shown
)

// A Bot is the controller that plays by itself, with a hand that can be followed.
type Bot struct {
	search    bot.Search
	searching bool
	planned   bool // the hand is on its way to x
	x         float32
	rest      float32 // seconds since the game ended
}

// Frame moves the hand, drops when it arrives, and then starts to think again.
func (b *Bot) Frame(s *Seat, seconds float32) {
	s.match.GoOn()
	switch g := s.Game; {
	case g.Over():
		b.rest += seconds
	case b.planned:
		reach := handSpeed * g.Mode().AimRange() * seconds
		if gap := g.Mode().AimGap(s.aim, b.x); max(gap, -gap) > reach {
			s.AimAt(s.aim + min(max(gap, -reach), reach))
		} else {
			s.Do(game.Drop, b.x)
		}
	case !b.searching && bot.Ready(g):
		options := bot.Demo
		options.Swap = s.Aids().Reserve
		b.search.Start(g, options)
		b.searching = true
	}
}

// Thinking reports whether [Bot.Think] has work to do.
func (b *Bot) Thinking() bool { return b.searching }

// Think searches a little.
func (b *Bot) Think(s *Seat) {
	if !b.search.Run(searchSteps) {
		return
	}
	move := b.search.Move()
	if move.Swap {
		s.Do(game.Swap, 0)
	}
	b.searching, b.planned, b.x = false, true, move.X
}

// Rested reports whether a game that has ended has been shown for long enough.
func (b *Bot) Rested() bool { return b.rest > encoreDelay }

// Step does nothing: the bot's hand moves in real time.
func (*Bot) Step(*Seat) {}

// Moving reports whether there is a game to play.
func (*Bot) Moving(s *Seat) bool { return s.Game.Mode().Deals() }

// Reset drops the plan.
func (b *Bot) Reset() { b.searching, b.planned, b.rest = false, false, 0 }
