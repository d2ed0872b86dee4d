// Package watched plays games under the soak's checks.
package watched

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/internal/soak"
)

// Play makes choose's moves until g ends or has had maxDrops, and lets the
// board rest. It returns the first fault seen after each drop.
func Play(g *game.Game, maxDrops int, choose func(*game.Game) bot.Move) (faults []error) {
	t := &table{game: g, watch: soak.New(g), faultyDrop: -1}
	for g.Drops() < maxDrops && bot.Turn(t, choose) {
		t.leaveAlone()
	}
	for !g.Idle() {
		t.Step()
	}
	return t.faults
}

type table struct {
	game       *game.Game
	watch      *soak.Watch
	faults     []error
	faultyDrop int
	aside      game.Game
}

func (t *table) Game() *game.Game    { return t.game }
func (t *table) Swap() bool          { return t.game.Swap() }
func (t *table) Drop(x float32) bool { return t.watch.Drop(x) }
func (t *table) Step()               { t.note(t.watch.Step()) }

// leaveAlone checks on a copy that the board would come to rest, since the bot
// does not always wait for that.
func (t *table) leaveAlone() {
	if !t.game.Mode().Repeats {
		t.aside.CopyFrom(t.game)
		t.note(soak.New(&t.aside).Settle())
	}
}

func (t *table) note(fault error) {
	if fault != nil && t.faultyDrop != t.game.Drops() {
		t.faults, t.faultyDrop = append(t.faults, fault), t.game.Drops()
	}
}
