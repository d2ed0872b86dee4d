package record

import (
	"slices"

	"github.com/accrete-game/accrete/game"
)

// A Session is a match that knows how it began, and so can be recorded. Its own
// methods act for the first seat.
type Session struct {
	*game.Match
	origin Origin
}

// NewSession starts a game of a mode.
func NewSession(m *game.Mode, seed uint32) *Session { return ModeOrigin(m, seed).Begin() }

// Origin is how the session began.
func (s *Session) Origin() Origin { return s.origin }

// Clone returns a session that runs on exactly as s does.
func (s *Session) Clone() *Session { return &Session{s.Match.Clone(), s.origin} }

// Game returns the game, to read.
func (s *Session) Game() *game.Game { return s.GameOf(0) }

// Drop lets go of the held piece at x, and reports whether the rules allow it.
func (s *Session) Drop(x float32) bool { return s.Do(game.Action{Kind: game.Drop, X: x}) }

// Swap trades the held piece for the reserve, and reports whether the rules
// allow it.
func (s *Session) Swap() bool { return s.Do(game.Action{Kind: game.Swap}) }

// Undo goes back to the moment before the last drop, and marks the game as
// assisted. It reports whether there was a drop to take back.
func (s *Session) Undo() bool { return s.Do(game.Action{Kind: game.Undo}) }

// Assist marks the game as assisted, which keeps it out of the best scores. The
// log tells of it once, even after an undo, since it also costs a level's last star.
func (s *Session) Assist() {
	if !s.Helped() || len(s.Log()) == 0 {
		s.Do(game.Action{Kind: game.Assist})
	}
}

// Pace tells the story of a game without spoiling it: for each tenth of its
// drops, the points won, from 0 (none) to 4 (the best tenth).
func (s *Session) Pace() []int {
	const parts = 10
	points, drops := make([]int, parts), s.Game().Drops()
	for i := range points {
		points[i] = s.ScoreAfter(0, drops*(i+1)/parts) - s.ScoreAfter(0, drops*i/parts)
	}
	return levelsOf(points)
}

func levelsOf(points []int) []int {
	const levels = 4
	best := max(slices.Max(points), 1)
	for i, p := range points {
		points[i] = (p*levels + best - 1) / best
	}
	return points
}

// Record returns the game so far.
func (s *Session) Record() *Record {
	return &Record{Origin: s.origin, Log: s.Log(), Snapshot: snapshotOf(s.Game()), Hash: s.Hash()}
}
