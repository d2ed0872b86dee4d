package bot

import (
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// A Move is a drop at X, after a swap with the reserve if Swap is set.
type Move struct {
	X    float32
	Swap bool
}

// Options say how to search.
type Options struct {
	Budget int  // the most steps to simulate; a sketched drop counts as two
	Swap   bool // whether the reserve may be used
}

// A Search chooses a move. The zero value is ready for Start, and one that is
// reused allocates nothing once warm. It must not be copied.
//
// It is a beam search. Each round adds a drop to the best few lines of play:
// it sketches many moves, and tries the most promising in the engine.
type Search struct {
	options Options
	stage   stage
	spent   int // steps
	best    Move

	dealt   int // pieces that the game had drawn at the start; later ones are guesses
	weights *judge.Weights

	round, rounds int
	deadline      int     // the round starts no trial once this many steps are spent
	lines, longer []*line // that the round began with, and has made; best first
	spare         []*line

	sketched int           // lines whose moves have been listed
	moves    []sketch.Move // of the last of them, still to sketch
	ideas    []idea        // best first
	tried    int           // ideas
	trial    trial

	pad   sketch.Pad
	draft sketch.Board
	judge judge.Judge
}

type stage int

const (
	done    stage = iota
	waiting       // for the game to take a drop
	sketching
	trying
)

// Start begins a search of what a player can see of g, and keeps no hold on g.
func (s *Search) Start(g *game.Game, o Options) {
	s.release(&s.lines)
	s.release(&s.longer)
	if s.trial.line != nil {
		s.spare, s.trial.line = append(s.spare, s.trial.line), nil
	}
	root := s.newLine()
	root.game.CopyVisible(g, 0)
	root.cost = 0
	s.lines = append(s.lines, root)
	s.options, s.stage, s.spent, s.round = o, waiting, 0, 0
	s.best, s.dealt = Move{X: g.Mode().Width / 2}, g.Tally().Dealt
}

// Run simulates at most that many steps, and reports whether the search is
// done. The move does not depend on how the work is cut into calls.
func (s *Search) Run(steps int) (finished bool) {
	for ; steps > 0 && s.stage != done; steps-- {
		if s.spent >= s.options.Budget {
			s.finish()
			break
		}
		s.spent++
		switch {
		case s.stage == waiting:
			s.wait()
		case s.stage == trying:
			s.try()
		case s.spent%sketchSteps == 0:
			s.sketch()
		}
	}
	return s.stage == done
}

// Move is the best move found so far. Before any is, it is a drop in the
// middle of the box.
func (s *Search) Move() Move { return s.best }

// Spent counts the steps simulated since Start.
func (s *Search) Spent() int { return s.spent }

// Choose runs a whole search.
func (s *Search) Choose(g *game.Game, o Options) Move {
	s.Start(g, o)
	s.Run(math.MaxInt)
	return s.Move()
}

// wait runs out the cooldown, and then begins the first round.
func (s *Search) wait() {
	root := s.lines[0]
	switch g := &root.game; {
	case g.Over() || g.Held() == game.NoTier:
		s.finish()
	case !g.CanDrop():
		g.Step()
	default:
		root.board.Look(g)
		if !judge.IsEndgame(&root.board) {
			s.options.Budget = min(s.options.Budget, s.spent+ampleSteps)
		}
		s.weights = judge.For(&root.board)
		s.rounds = min(s.dropsInView(g), max(s.options.Budget/roundSteps, 1))
		s.beginRound()
	}
}

// dropsInView counts the drops for which the piece is known.
func (s *Search) dropsInView(g *game.Game) int {
	drops := 1 + len(g.Next())
	if s.options.Swap && g.Reserve() == game.NoTier {
		drops-- // filling the reserve takes a piece
	}
	if left := g.DropsLeft(); left >= 0 {
		return min(drops, left)
	}
	return drops
}

// beginRound shares out the budget, and keeps as many lines as it can extend.
func (s *Search) beginRound() {
	left := s.options.Budget - s.spent
	share := left / (s.rounds - s.round)
	if s.round == 0 {
		share = max(share, left/100*firstPercent)
	}
	s.deadline = s.spent + share
	s.keep(&s.lines, max(share/lineSteps, 1))
	s.stage, s.sketched, s.moves, s.ideas, s.tried = sketching, 0, s.moves[:0], s.ideas[:0], 0
}

func (s *Search) endRound() {
	if s.round++; s.round == s.rounds || len(s.longer) == 0 {
		s.finish()
		return
	}
	s.best = s.longer[0].first
	s.release(&s.lines)
	s.lines, s.longer = s.longer, s.lines
	s.beginRound()
}

func (s *Search) finish() {
	if s.stage = done; len(s.longer) > 0 {
		s.best = s.longer[0].first
	}
}
