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

// A Session is a game in play, such as a record.Session.
type Session interface {
	Game() *game.Game
	Step()
	Swap() bool
	Drop(x float32) bool
}

// Turn runs a game until it is time to move, and makes the move that choose
// returns. It reports false if the game ended first.
func Turn(s Session, choose func(*game.Game) Move) bool {
	g := s.Game()
	for !Ready(g) {
		if g.Idle() {
			return false
		}
		s.Step()
	}
	move := choose(g)
	if move.Swap {
		s.Swap()
	}
	return s.Drop(move.X)
}
