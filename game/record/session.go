package record

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/game"
)

// UndoDepth is how many drops in a row can be taken back.
const UndoDepth = 5

// A Session is a game that keeps its moves. Play it only through the session.
type Session struct {
	game  *game.Game
	scene *game.Scene // nil unless it began from a custom board
	rules int

	moves  []Move
	scores []int        // parallel to moves: the score as each was made
	undo   []*game.Game // the game before each of the latest drops, oldest first

	journal      journal
	work         int  // since the last checkpoint, see checkpointWork
	checkpointed bool // some checkpoint holds the exact state of this game
}

// NewSession starts a game of a mode.
func NewSession(m *game.Mode, seed uint32) *Session {
	return &Session{game: game.New(m, seed), rules: game.RulesVersion}
}

// SceneSession starts a game from a custom board.
func SceneSession(scene *game.Scene) *Session {
	return &Session{game: scene.Start(), scene: scene, rules: game.RulesVersion}
}

// Game returns the game, to read or to mark as assisted. It is the same for the
// life of the session.
func (s *Session) Game() *game.Game { return s.game }

// Unverified reports whether the game was played on from a stored board, so
// that no replay can vouch for its score.
func (s *Session) Unverified() bool { return s.rules != game.RulesVersion }

// Step advances the game by one step.
func (s *Session) Step() {
	if s.work++; !s.game.Idle() {
		s.work += stepOverhead + len(s.game.Pieces())
	}
	s.game.Step()
}

// Drop lets go of the held piece at x, and reports whether the rules allow it.
func (s *Session) Drop(x float32) bool {
	g := s.game
	if !g.CanDrop() || math.IsNaN(float64(x)) {
		return g.Drop(x)
	}
	if g.Mode().Undo {
		s.remember()
	}
	move := Move{Step: g.Steps(), Swap: g.Tally().Swapped}
	g.Drop(x)
	move.X = g.Events()[0].X
	s.moves, s.scores = append(s.moves, move), append(s.scores, g.Score())
	s.journal.note(move.Step, firstDrop+int(move.X*game.AimsPerUnit))
	return true
}

// remember pushes the game on the undo stack, into the memory of an entry that
// was undone or is too old.
func (s *Session) remember() {
	if n := len(s.undo); n == UndoDepth {
		oldest := s.undo[0]
		s.undo = append(slices.Delete(s.undo, 0, 1), oldest)
	} else {
		s.undo = slices.Grow(s.undo, 1)[:n+1]
	}
	top := &s.undo[len(s.undo)-1]
	if *top == nil {
		*top = new(game.Game)
	}
	(*top).CopyFrom(s.game)
}

// Swap trades the held piece for the reserve, and reports whether the rules
// allow it.
func (s *Session) Swap() bool {
	if !s.game.Swap() {
		return false
	}
	s.journal.note(s.game.Steps(), swapAction)
	return true
}

// CanUndo reports whether there is a drop to take back.
func (s *Session) CanUndo() bool { return len(s.undo) > 0 }

// Undo goes back to the moment before the last drop, and marks the game as
// assisted. The record forgets that drop.
func (s *Session) Undo() bool {
	if !s.CanUndo() {
		return false
	}
	s.journal.note(s.game.Steps(), undoAction)
	top, last := len(s.undo)-1, len(s.moves)-1
	s.game.CopyFrom(s.undo[top])
	s.game.Assist()
	s.undo, s.moves, s.scores = s.undo[:top], s.moves[:last], s.scores[:last]
	return true
}

// ScoreAfter is the score that the first drops had made by the time of the
// next one, or the present score if there has been no next one.
func (s *Session) ScoreAfter(drops int) int {
	// A game rebuilt from its board has no moves from before.
	if i := drops - (s.game.Drops() - len(s.scores)); i < len(s.scores) && len(s.scores) > 0 {
		return s.scores[max(i, 0)]
	}
	return s.game.Score()
}

// Pace tells the story of a game without spoiling it: for each tenth of its
// drops, the points won, from 0 (none) to 4 (the best tenth).
func (s *Session) Pace() []int {
	const parts, levels = 10, 4
	pace, drops := make([]int, parts), s.game.Drops()
	for i := range pace {
		pace[i] = s.ScoreAfter(drops*(i+1)/parts) - s.ScoreAfter(drops*i/parts)
	}
	best := max(slices.Max(pace), 1)
	for i, points := range pace {
		pace[i] = (points*levels + best - 1) / best
	}
	return pace
}

// Record returns the game so far.
func (s *Session) Record() *Record { return s.record(slices.Clone(s.moves)) }

func (s *Session) record(moves []Move) *Record {
	r := &Record{Rules: s.rules, Mode: s.game.Mode(), Seed: s.game.Seed(), Scene: s.scene, Moves: moves}
	r.depict(s.game)
	return r
}
