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
	Budget int  // the most steps to simulate; a sketched drop counts as three
	Swap   bool // whether the reserve may be used
}

// A Search chooses a move. The zero value is ready for Start, and one that is
// reused allocates nothing once warm.
type Search struct {
	options Options
	stage   stage
	spent   int // steps

	root    game.Game    // the game to move in
	board   sketch.Board // the same, reduced
	untried []sketch.Move
	trial   trial
	plan    plan
}

type stage int

const (
	done     stage = iota
	waiting        // for the game to take a drop
	trying         // first moves, in the engine
	planning       // the moves after those, in sketches
)

// Start begins a search of what a player can see of g, and keeps no hold on g.
func (s *Search) Start(g *game.Game, o Options) {
	s.root.CopyVisible(g, 0)
	o.Swap = o.Swap && g.Mode().Reserve
	s.options, s.stage, s.spent = o, waiting, 0
	s.trial.running = false
	s.plan.reset(sketch.Move{X: g.Mode().Width / 2})
}

// Run simulates at most that many steps, and reports whether the search is
// done. The move does not depend on how the work is cut into calls.
func (s *Search) Run(steps int) (finished bool) {
	for ; steps > 0 && s.stage != done; steps-- {
		if s.spent >= s.options.Budget {
			s.stage = done
			break
		}
		s.spent++
		switch s.stage {
		case waiting:
			s.wait()
		case trying:
			s.try()
		case planning:
			if s.spent%sketchSteps == 0 && !s.plan.step() {
				s.stage = done
			}
		}
	}
	return s.stage == done
}

// Move is the best move found so far. If none could be tried, it is a drop in
// the middle of the box.
func (s *Search) Move() Move { return Move(s.plan.best) }

// Spent counts the steps simulated since Start.
func (s *Search) Spent() int { return s.spent }

// Choose runs a whole search.
func (s *Search) Choose(g *game.Game, o Options) Move {
	s.Start(g, o)
	s.Run(math.MaxInt)
	return s.Move()
}

// wait runs out the cooldown, and then lists the moves to try.
func (s *Search) wait() {
	g := &s.root
	switch {
	case g.Over() || g.Held() == game.NoTier:
		s.stage = done
	case !g.CanDrop():
		g.Step()
	default:
		s.board.Look(g)
		s.plan.weights = judge.For(&s.board)
		swap, hands := s.options.Swap && g.CanSwap(), 1
		if swap && s.board.Hand(true) != g.Held() {
			hands = 2
		}
		places := (s.options.Budget - s.spent) * trialPercent / 100 / (usualTrial * hands)
		s.untried = s.board.Moves(s.untried[:0], min(max(places-1, 2), maxPlaces), swap)
		s.stage = trying
	}
}

func (s *Search) try() {
	t := &s.trial
	if !t.running {
		last := len(s.untried) - 1
		t.start(&s.root, s.untried[last])
		s.untried = s.untried[:last]
	}
	if t.step(); t.running {
		return
	}
	s.plan.addFirst(t.move, &t.game, t.game.Tally().Dealt-s.root.Tally().Dealt)
	if len(s.untried) == 0 {
		s.plan.start(s.foresight(), (s.options.Budget-s.spent)/sketchSteps, s.options.Swap)
		s.stage = planning
	}
}

// foresight is how many drops after this one are of pieces already in view.
func (s *Search) foresight() int {
	drops := len(s.root.Next())
	if s.options.Swap && s.root.Reserve() == game.NoTier {
		drops-- // filling the reserve takes a piece
	}
	if left := s.root.DropsLeft(); left >= 0 {
		drops = min(drops, left-1)
	}
	return drops
}
