// Package soaktest plays games under the soak's checks.
package soaktest

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/internal/soak"
)

// Play makes choose's moves until g ends or has had maxDrops, and lets the
// board rest. It returns the first fault seen after each drop.
func Play(g *game.Game, maxDrops int, choose func(*game.Game) bot.Move) (faults []error) {
	s := &session{game: g, watch: soak.New(g), faultyDrop: -1}
	for g.Drops() < maxDrops && bot.Turn(s, choose) {
		s.leaveAlone()
	}
	for !g.Idle() {
		s.Step()
	}
	return s.faults
}

type session struct {
	game       *game.Game
	watch      *soak.Watch
	faults     []error
	faultyDrop int
	copied     game.Game
}

func (s *session) Game() *game.Game    { return s.game }
func (s *session) Swap() bool          { return s.game.Swap() }
func (s *session) Drop(x float32) bool { return s.watch.Drop(x) }
func (s *session) Step()               { s.note(s.watch.Step()) }

// leaveAlone checks on a copy that the board would come to rest, since the bot
// does not always wait for that.
func (s *session) leaveAlone() {
	if !s.game.Mode().Repeats {
		s.copied.CopyFrom(s.game)
		s.note(soak.New(&s.copied).Settle())
	}
}

func (s *session) note(fault error) {
	if fault != nil && s.faultyDrop != s.game.Drops() {
		s.faults, s.faultyDrop = append(s.faults, fault), s.game.Drops()
	}
}
