package rival

import (
	"math"

	"github.com/accrete-game/accrete/game"
)

// A Controller makes one seat's actions before each step, through do.
type Controller func(g *game.Game, do func(kind game.ActionKind, aim float32) bool)

// Play is the bot as a [Controller], for a match that keeps no real time.
func (b *Bot) Play(g *game.Game, do func(kind game.ActionKind, aim float32) bool) {
	b.Think(math.MaxInt)
	b.Step(g, do)
}

// Step lets each seat's controller act, and runs a step.
func Step(m *game.Match, seats ...Controller) {
	for seat, control := range seats {
		control(m.GameOf(seat), func(kind game.ActionKind, aim float32) bool {
			return m.Do(game.Action{Seat: seat, Kind: kind, X: aim})
		})
	}
	m.Step()
}
