package bot

import (
	"math"

	"github.com/accrete-game/accrete/game"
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
	// EngineOnly plans as for an unknown arena, even where a stronger planner knows this one.
	EngineOnly bool
	// Aims is the most that the engine planner tries with each piece in hand; 0 for as many as pay.
	Aims int
}

// A planner is one way to choose a move.
type planner interface {
	// start begins on what a player can see of g, and keeps no hold on g.
	start(g *game.Game, o Options)
	// step does about as much work as one step of the engine, given how many
	// more the budget allows. It reports whether there is more to do.
	step(left int) (more bool)
	// move is the best found so far.
	move() Move
}

// A Search chooses a move. The zero value is ready for Start, and one that is
// reused allocates nothing once warm.
type Search struct {
	planner       planner // one of those below
	running       bool
	budget, spent int // steps

	engine enginePlanner
	box    boxPlanner
	pour   pourPlanner
}

// Start begins a search of what a player can see of g, and keeps no hold on g.
func (s *Search) Start(g *game.Game, o Options) {
	switch rules := &g.Mode().Rules; {
	case rules.Repeats:
		s.planner = &s.pour
	case !o.EngineOnly && isTunedBox(rules):
		s.planner = &s.box
	default:
		s.planner = &s.engine
	}
	o.Swap = o.Swap && g.Mode().Reserve
	o.Budget = min(o.Budget, maxBudget) * usualBodies / min(max(len(g.Pieces()), usualBodies), mostBodies)
	s.running, s.budget, s.spent = true, o.Budget, 0
	s.planner.start(g, o)
}

// Run simulates at most that many steps, and reports whether the search is
// done. The move does not depend on how the work is cut into calls. Under a
// launcher that repeats, one step is always enough.
func (s *Search) Run(steps int) (finished bool) {
	for ; steps > 0 && s.running; steps-- {
		if s.running = s.spent < s.budget; s.running {
			s.spent++
			s.running = s.planner.step(s.budget - s.spent)
		}
	}
	return !s.running
}

// Move is the best move found so far. If none could be tried, it is a drop in
// the middle of the range of aims.
func (s *Search) Move() Move {
	if s.planner == nil {
		return Move{}
	}
	return s.planner.move()
}

// Spent counts the steps simulated since Start.
func (s *Search) Spent() int { return s.spent }

// Choose runs a whole search.
func (s *Search) Choose(g *game.Game, o Options) Move {
	s.Start(g, o)
	s.Run(math.MaxInt)
	return s.Move()
}

// aimAt is the aim that lies a share of the way, from 0 to 1, through a mode's range.
func aimAt(m *game.Mode, share float32) float32 { return m.AimRange() * share }

// stepToDrop runs a step of a game in which no drop is allowed yet, and reports
// whether one may be later.
func stepToDrop(g *game.Game) bool {
	if g.Over() || g.Held() == game.NoTier {
		return false
	}
	g.Step()
	return true
}
