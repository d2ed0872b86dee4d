package bot

import "github.com/accrete-game/accrete/game"

// Ready reports whether it is time to choose a move: a drop is allowed, and
// the board has had time to rest, or is over the line and cannot wait.
func Ready(g *game.Game) bool {
	if !g.CanDrop() {
		return false
	}
	if g.Asleep() || g.Mode().Repeats {
		return true
	}
	pieces := g.Pieces()
	age := g.Steps() - int(pieces[len(pieces)-1].Born)
	return age >= patience || g.Danger() > urgent
}

// Pour is where to hold the stream at this step, in a mode that pours. It
// sweeps from wall to wall, which keeps the heap level.
func Pour(g *game.Game) float32 {
	phase := g.Steps() % sweepSteps
	return g.Mode().Width * float32(2*min(phase, sweepSteps-phase)) / sweepSteps
}

// A Table is where a game is played, such as a record.Session.
type Table interface {
	Game() *game.Game
	Step()
	Swap() bool
	Drop(x float32) bool
}

// Turn runs a game until it is time to move, and makes the move that choose
// returns, or pours. It reports false if the game ended first.
func Turn(t Table, choose func(*game.Game) Move) bool {
	g := t.Game()
	for !Ready(g) {
		if g.Idle() {
			return false
		}
		t.Step()
	}
	if g.Mode().Repeats {
		return t.Drop(Pour(g))
	}
	move := choose(g)
	if move.Swap {
		t.Swap()
	}
	return t.Drop(move.X)
}
