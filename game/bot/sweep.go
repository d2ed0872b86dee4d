package bot

import "github.com/accrete-game/accrete/game"

// A sweepPlanner is for a launcher that repeats, which leaves no time to
// search. It sweeps from wall to wall, which keeps the heap level.
type sweepPlanner struct{ aim float32 }

func (p *sweepPlanner) start(g *game.Game, _ Options) {
	phase := g.Steps() % sweepSteps
	p.aim = aimAt(g.Mode(), float32(2*min(phase, sweepSteps-phase))/sweepSteps)
}

func (p *sweepPlanner) step(int) bool { return false }

func (p *sweepPlanner) move() Move { return Move{X: p.aim} }
