// Package servertest is what the tests and benchmarks of the server share: finished games, a
// client of the API, and a PostgreSQL of a test's own.
package servertest

import (
	"math/rand/v2"

	"github.com/accrete-game/accrete/game/record"
)

// Contest is a level that is over in a few drops, and is played for its score. Stored fixtures hold its games.
const Contest = `{"mode": "grand", "seed": 7, "level": {"title": "Quick one", "pieces": [0, 0, 1, 2, 0, 0], "aids": []}}`

// Play plays on to the end of a game, dropping at random and as fast as is allowed. Each hand plays
// another way.
func Play(s *record.Session, hand uint64) *record.Session {
	return Drop(s, hand, record.MaxMoves)
}

// Drop is [Play] that stops after some more drops.
func Drop(s *record.Session, hand uint64, drops int) *record.Session {
	aims := rand.New(rand.NewPCG(hand, 0))
	for !s.Over() && drops > 0 {
		if s.Game().CanDrop() && s.Drop(aims.Float32()*s.Game().Mode().AimRange()) {
			drops--
		}
		s.Step()
	}
	return s
}

// Finished returns the record of a whole game.
func Finished(o record.Origin, hand uint64) *record.Record { return Play(o.Begin(), hand).Record() }
