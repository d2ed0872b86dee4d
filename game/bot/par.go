package bot

import "github.com/accrete-game/accrete/game"

// parOptions look one drop ahead and leave the reserve alone, which a careful
// person can beat and a phone can afford.
var parOptions = Options{Budget: 300}

// A Par is the bot's game on some pieces, whose score is the one to beat. It is
// the same on every machine, however the work is cut into calls.
type Par struct {
	game      *game.Game
	search    Search
	searching bool
}

// NewPar begins the game of a mode that has a limit.
func NewPar(m *game.Mode, seed uint32) *Par { return &Par{game: game.New(m, seed)} }

// Run simulates at most that many steps, and reports whether the game has ended.
func (p *Par) Run(steps int) (finished bool) {
	g := p.game
	for ; steps > 0 && !g.Over(); steps-- {
		switch {
		case !p.searching && !Ready(g):
			g.Step()
		case !p.searching:
			p.search.Start(g, parOptions)
			p.searching = true
		case p.search.Run(1):
			g.Drop(p.search.Move().X)
			p.searching = false
		}
	}
	return g.Over()
}

// Score is the par, once the game has ended.
func (p *Par) Score() int { return p.game.Score() }
