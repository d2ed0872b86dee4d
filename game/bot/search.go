package bot

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// A Move is a drop at X, after a swap with the reserve if Swap is set.
type Move struct {
	X    float32
	Swap bool
}

// Options say how to search.
type Options struct {
	// Budget is the most steps to simulate; a sketched drop counts as seven. A
	// crowded board gets fewer, so that every move takes about as long.
	Budget int
	Swap   bool // whether the reserve may be used
}

// A Search chooses a move. The zero value is ready for Start, and one that is
// reused allocates nothing once warm.
type Search struct {
	options Options
	stage   stage
	spent   int // steps
	owed    int // steps that the last sketches count for, and that are not yet spent
	best    sketch.Move

	root    game.Game // the game to move in
	untried []sketch.Move
	trial   trial
	plan    plan
}

type stage int

const (
	done     stage = iota
	waiting        // for the game to take a drop
	scouting       // first moves, in sketches
	trying         // the best of those, in the engine
	planning       // the moves after those, in sketches
)

// Start begins a search of what a player can see of g, and keeps no hold on g.
func (s *Search) Start(g *game.Game, o Options) {
	s.root.CopyVisible(g, 0)
	o.Swap = o.Swap && g.Mode().Reserve
	o.Budget = min(o.Budget, maxBudget) * usualBodies / min(max(len(g.Pieces()), usualBodies), mostBodies)
	s.options, s.stage, s.spent, s.owed = o, waiting, 0, 0
	s.best, s.trial.running = sketch.Move{X: g.Mode().Width / 2}, false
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
		switch {
		case s.owed > 0:
			s.owed--
		case s.stage == waiting:
			s.wait()
		case s.stage == scouting:
			s.scout()
		case s.stage == trying:
			s.try()
		case !s.sketch():
			s.deepen()
		}
	}
	return s.stage == done
}

// Move is the best move found so far. If none could be tried, it is a drop in
// the middle of the box.
func (s *Search) Move() Move { return Move(s.best) }

// Spent counts the steps simulated since Start.
func (s *Search) Spent() int { return s.spent }

// Choose runs a whole search.
func (s *Search) Choose(g *game.Game, o Options) Move {
	s.Start(g, o)
	s.Run(math.MaxInt)
	return s.Move()
}

// wait runs out the cooldown, and then sets the first moves to be scouted.
func (s *Search) wait() {
	g := &s.root
	switch {
	case g.Over() || g.Held() == game.NoTier:
		s.stage = done
	case !g.CanDrop():
		g.Step()
	default:
		s.plan.reset(1, 0)
		s.plan.add(s.plan.look(s.best, g, 0))
		trials := min(max(s.left()*trialPercent/100/(2*usualTrial), 1), maxTrials)
		scouts := min(max(s.left()*scoutPercent/100/sketchSteps, leastScouts), maxScouts)
		s.plan.deepen(1, scouts, trials, s.options.Swap && g.CanSwap())
		s.stage = scouting
	}
}

func (s *Search) left() int { return s.options.Budget - s.spent }

// sketch extends the plan a little, and reports whether there was anything to do.
func (s *Search) sketch() bool {
	sketches := s.plan.step()
	s.owed = max(sketches*sketchSteps-1, 0)
	return sketches > 0
}

func (s *Search) scout() {
	if s.sketch() {
		s.best = s.plan.lines[0].first
		return
	}
	s.untried = s.untried[:0]
	for _, l := range slices.Backward(s.plan.lines) {
		s.untried = append(s.untried, l.first)
	}
	s.plan.reset(maxTrials, 1)
	s.stage = trying
}

// try plays each move twice, since the game's seed will move the drop a little
// to one side or the other. A move that only works one way is worth half as much.
func (s *Search) try() {
	t := &s.trial
	if !t.running {
		move, shift := s.untried[len(s.untried)-1], float32(0)
		if s.plan.pending != nil {
			shift = -2 * t.offset
		}
		t.start(&s.root, move, shift)
	}
	if t.step(); t.running {
		return
	}
	l := s.plan.look(t.move, &t.game, t.game.Tally().Dealt-s.root.Tally().Dealt)
	if !s.plan.addBoth(l) {
		return
	}
	s.best, s.untried = s.plan.lines[0].first, s.untried[:len(s.untried)-1]
	if len(s.untried) == 0 {
		s.stage = planning
	}
}

// deepen takes the move of the best line so far, and extends as many lines by
// another drop as leaves the same share of the budget for each drop after it.
func (s *Search) deepen() {
	p := &s.plan
	if len(p.lines) > 0 {
		s.best = p.lines[0].first
	}
	drops, tries := s.foresight()+1-p.depth, planTries
	if !s.options.Swap {
		tries /= 2
	}
	rivals := slices.ContainsFunc(p.lines, func(l *line) bool { return l.first != s.best })
	afforded := (s.left() - drops) / (tries * sketchSteps)
	if drops <= 0 || !rivals || afforded < 2 {
		s.stage = done
		return
	}
	p.deepen(max(afforded/drops, 2), tries, min(max(afforded/max(drops-1, 1), 2), maxWidth), s.options.Swap)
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
