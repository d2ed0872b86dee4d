package live

import (
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/rival"
)

// A Rival is the controller of a bot that has a seat in Versus. It counts in
// steps, so the clock runs for it while the boards rest, and waits while it is late.
type Rival struct {
	bot  *rival.Bot
	demo bool    // nobody is there to press a button
	rest float32 // seconds since a demonstration ended
}

// SeatRival hands the seat to a bot.
func (s *Seat) SeatRival(who game.Player, demo bool) {
	skill := rival.Skills[who]
	skill.Swap = skill.Swap && s.Aids().Reserve
	r := &Rival{bot: rival.New(skill, s.Game.Mode(), s.index), demo: demo}
	s.SetController(r)
	s.rival = r
}

// Frame keeps a demonstration going.
func (r *Rival) Frame(s *Seat, seconds float32) {
	if r.demo {
		if s.match.GoOn(); s.match.Over() {
			r.rest += seconds
		}
	}
}

// Step moves the hand, and drops when it is time. Only a script's steps find any thinking left to do.
func (r *Rival) Step(s *Seat) {
	if r.bot.Late(s.Game) {
		r.bot.Think(math.MaxInt)
	}
	r.bot.Step(s.Game, s.Do)
	s.AimAt(r.bot.Aim())
}

// Moving reports whether it is a demonstration, which never rests.
func (r *Rival) Moving(*Seat) bool { return r.demo }

// Reset drops the plan.
func (r *Rival) Reset() { r.bot.Reset() }

func (m *Match) anyRival(is func(*Seat) bool) bool {
	for _, s := range m.seats {
		if s.rival != nil && is(s) {
			return true
		}
	}
	return false
}

// RivalThinks reports whether [Match.Think] has work to do.
func (m *Match) RivalThinks() bool {
	return m.anyRival(func(s *Seat) bool { return s.rival.bot.Thinking() })
}

// Think lets the bots search a little.
func (m *Match) Think() {
	for _, s := range m.seats {
		if s.rival != nil {
			s.rival.bot.Think(searchSteps)
		}
	}
}

// Rested reports whether a demonstration that has ended has been shown for long enough.
func (m *Match) Rested() bool {
	return m.anyRival(func(s *Seat) bool { return s.rival.rest > encoreDelay })
}

func (m *Match) rivalPlays() bool { return m.anyRival(func(*Seat) bool { return !m.Over() }) }

func (m *Match) rivalIsLate() bool {
	return m.anyRival(func(s *Seat) bool { return s.rival.bot.Late(s.Game) })
}
