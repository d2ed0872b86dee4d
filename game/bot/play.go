package bot

import (
	"math"

	"github.com/accrete-game/accrete/game"
)

// Ready reports whether it is time to choose a move: a drop is allowed, and
// the board has had time to rest, or is over the line and cannot wait.
func Ready(g *game.Game) bool {
	if !g.CanDrop() {
		return false
	}
	if g.Asleep() {
		return true
	}
	pieces := g.Pieces()
	age := g.Steps() - int(pieces[len(pieces)-1].Born)
	return age >= patience || g.Danger() > 0.3
}

// Pour is where to hold the stream at this step, in a mode that pours. It
// sweeps from wall to wall, which keeps the heap level.
func Pour(g *game.Game) float32 {
	phase := g.Steps() % sweepSteps
	return g.Mode().Width * float32(2*min(phase, sweepSteps-phase)) / float32(sweepSteps)
}

// Choose runs a whole search.
func (s *Search) Choose(g *game.Game, o Options) Move {
	s.Start(g, o)
	s.Run(math.MaxInt)
	return s.Move()
}
