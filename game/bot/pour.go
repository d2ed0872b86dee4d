package bot

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// A pourPlanner is for a launcher that repeats, which leaves no time to search.
// It reads the board as a player does: it looks for a low place where pieces
// like the held one lie open, and smaller ones would not be buried.
type pourPlanner struct{ aim float32 }

func (p *pourPlanner) start(g *game.Game, _ Options) {
	for i, piece := range slices.Backward(g.Pieces()) {
		if g.RunLeft() < g.Mode().Run && piece.Chain == 0 && piece.Tier == g.Held() {
			p.aim = g.Bodies()[i].X // the rest of a run follows the piece before
			return
		}
	}
	most := float32(-math.MaxFloat32)
	for i := range pourAims {
		aim := aimAt(g.Mode(), float32(i)/(pourAims-1))
		if worth := pourWorth(g, g.Aim(aim)); worth > most {
			p.aim, most = aim, worth
		}
	}
}

// pourWorth is higher for a better place to land.
func pourWorth(g *game.Game, at game.Aim) float32 {
	m, pieces := g.Mode(), g.Pieces()
	worth := -pourHeightCost * m.Altitude(at.X, at.Y) / m.Line
	side := at.X/m.Width - float32(g.Held())/float32(m.DropTiers-1)
	worth -= float32(pourSideCost * max(side, -side))
	for i, b := range g.Bodies() {
		gap := max(sketch.Length(b.X-at.X, b.Y-at.Y)-b.R-at.R, 0) / m.Radii[m.DropTiers-1]
		if gap < pourReach {
			larger := min(max(int(pieces[i].Tier-g.Held())+2, 0), len(pourWorthByTiers)-1)
			worth += float32(pourWorthByTiers[larger] * (1 - gap/pourReach))
		}
	}
	return worth
}

func (p *pourPlanner) step(int) bool { return false }

func (p *pourPlanner) move() Move { return Move{X: p.aim} }
