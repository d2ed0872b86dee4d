package bot

import (
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
	"github.com/accrete-game/accrete/physics"
)

// A rater gives a board its cost by rules of thumb that hold in any arena. In
// place of height it uses depth: the distance from where pieces are let go.
type rater struct {
	releases [releasePoints]physics.Body
	depths   []float32 // of each body's centre
	unit     float32   // of length
}

// findReleases notes where drops across the range of aims begin. It overwrites scratch.
func (r *rater) findReleases(g, scratch *game.Game) {
	for i := range r.releases {
		scratch.CopyFrom(g)
		scratch.Drop(aimAt(g.Mode(), float32(i)/(releasePoints-1)))
		r.releases[i] = newest(scratch)
	}
}

func distance(a, b *physics.Body) float32 { return sketch.Length(a.X-b.X, a.Y-b.Y) }

// cost is lower for a better board. Lengths count in radii of the largest piece
// that is dealt, so that the arena's scale does not matter.
func (r *rater) cost(g *game.Game) float32 {
	m, bodies := g.Mode(), g.Bodies()
	r.unit, r.depths = m.Radii[m.DropTiers-1], r.depths[:0]
	for i := range bodies {
		depth := float32(math.MaxFloat32)
		for k := range r.releases {
			depth = min(depth, distance(&bodies[i], &r.releases[k]))
		}
		r.depths = append(r.depths, depth)
	}
	cost := float32(dangerCost*g.Danger()) + levelCost(g) + float32(stoneCost*float32(g.Queued()-g.Sent()))
	for i := range bodies {
		size, clearance := bodies[i].R/r.unit, max(r.depths[i]-bodies[i].R, 0)/r.unit
		cost += pieceCost + float32(areaCost*size*size) + shallowCost/(1+float32(clearance*clearance))
		if g.Pieces()[i].Tier != game.NoTier {
			cost += float32(size * r.neighbourCost(g, i))
		}
	}
	return cost
}

// neighbourCost is for a piece's lying under larger ones, and far from those
// that it could grow into. It is never negative, or a merge might not pay.
func (r *rater) neighbourCost(g *game.Game, i int) float32 {
	bodies, pieces := g.Bodies(), g.Pieces()
	var buried, nearness float32
	for k := range bodies {
		tiers := int(pieces[k].Tier - pieces[i].Tier)
		if k == i || tiers < 0 {
			continue
		}
		apart := distance(&bodies[i], &bodies[k])
		gap := max(apart-bodies[i].R-bodies[k].R, 0) / r.unit
		if tiers < len(nearnessByTiers) {
			nearness = max(nearness, nearnessByTiers[tiers]/(1+gap))
		}
		// cover is 1 if the other lies squarely between this piece and the launcher.
		if cover := (r.depths[i] - r.depths[k]) / max(apart, bodies[i].R); tiers > 0 && cover > 0 {
			buried += cover / (1 + float32(buriedFalloff*gap))
		}
	}
	return float32(buriedCost*buried) + float32(aloneCost*(1-nearness))
}
