package bot

import "github.com/accrete-game/accrete/game"

// What a level's goal adds to the cost of a board.
const (
	// decidedCost is for a level that is lost, and its negative for one that is won.
	decidedCost = 1000
	// goalCost is for being as far from the goal as can be.
	goalCost = 40
)

// asksForScore reports whether a mode is played as if it had no level: for points, with the seed's pieces.
func asksForScore(r *game.Rules) bool {
	l := r.Level
	return l == nil || l.Pieces == nil && (l.Target.Kind == "" || l.Target.Kind == game.ScoreTarget)
}

// levelCost is 0 for a game with no goal.
func levelCost(g *game.Game) float32 {
	l := g.Mode().Level
	switch {
	case l == nil || l.Target.Kind == "":
		return 0
	case g.Won():
		return -decidedCost
	case g.Over():
		return decidedCost
	}
	var done float32 // about 1 at the goal
	switch n := l.Target.N; l.Target.Kind {
	case game.TierTarget:
		// Two pieces are worth less than the one that they make.
		for _, p := range g.Pieces() {
			if below := n - int(p.Tier); p.Tier != game.NoTier && below > 0 {
				done += 1 / float32(below+1) / float32(int(1)<<(below-1))
			}
		}
	case game.ScoreTarget:
		done = float32(g.Score()) / float32(n)
	default:
		done = 1 - float32(g.Progress()-n)/usualBodies
	}
	return float32(goalCost * (1 - done))
}

// A Judge rates the boards of one game, for a search of its own.
type Judge struct{ rater rater }

// NewJudge takes a game in which a drop is allowed.
func NewJudge(g *game.Game) *Judge {
	j := new(Judge)
	j.rater.findReleases(g, new(game.Game))
	return j
}

// Cost is lower for a better board, and lowest for a level that is won.
func (j *Judge) Cost(g *game.Game) float32 { return j.rater.cost(g) }
