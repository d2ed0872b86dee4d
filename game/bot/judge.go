package bot

import "github.com/accrete-game/accrete/game"

const (
	count = iota
	area
	height
	astray
	starvedSmall
	starvedLarge
	buriedSmall
	buriedLarge
	perched
	ladderSmall
	ladderLarge
	twinSmall
	twinLarge
	disorder
	peak
	over
	unmatched
	kept
	features
)

// Weights are what each feature of a board costs.
type Weights [features]float32

var tuned = Weights{
	count: 0.5, area: 1.5, height: 1, astray: 1, starvedSmall: 1, starvedLarge: 1, buriedSmall: 0.5, buriedLarge: 0.5,
	perched: 0.1, ladderSmall: 0.3, ladderLarge: 0.7, twinSmall: 0.3, twinLarge: 1, disorder: 0.2, peak: 2, over: 30, unmatched: 0.4, kept: 0.05,
}

// Tuned returns the weights that the bot plays by.
func Tuned() Weights { return tuned }

type judge struct {
	board board
	sums  [features]float32
}

func (j *judge) look(g *game.Game) board {
	j.board = j.board[:0]
	bodies := g.Bodies()
	for tier := range game.Tier(len(g.Mode().Radii)) {
		for i, p := range g.Pieces() {
			if b := &bodies[i]; p.Tier == tier {
				j.board = append(j.board, disc{x: b.X, y: b.Y, r: b.R, tier: tier})
			}
		}
	}
	return j.board
}

func (j *judge) add(f int, amount, scale float32) { j.sums[f] += float32(amount * scale) }

func (j *judge) cost(g *game.Game, w *Weights) (cost float32) {
	j.measure(g)
	for f, sum := range j.sums {
		cost += float32(w[f] * sum)
	}
	return cost
}

func (j *judge) measure(g *game.Game) {
	clear(j.sums[:])
	b, m := j.look(g), g.Mode()
	var lean float32
	for i := range b {
		p := &b[i]
		lean += float32(p.r * p.r * p.r * (p.x - float32(m.Width/2)))
	}
	if lean > 0 {
		for i := range b {
			b[i].x = m.Width - b[i].x
		}
	}
	var offered [16]float32
	for i := range b {
		p := &b[i]
		size := p.r / 10
		j.add(count, 1, 1)
		j.add(area, size, size)
		j.add(height, size*size, (p.y-p.r)/m.Width)
		j.add(astray, size*size, (p.x-p.r)/m.Width)
		high := max(p.y+p.r+40-m.Line, 0) / 40
		j.add(peak, high, high)
		if p.y+p.r > m.Line {
			j.add(over, 1, 1)
		}
		if !m.Merges(p.tier) {
			continue
		}
		_, gap := b.approach(i, m.Radii[min(int(p.tier), m.DropTiers-1)], m.Width)
		p.open = fade(gap, 3)
		offered[p.tier] = max(offered[p.tier], p.open)
		p.fed = p.open
		if int(p.tier) >= m.DropTiers {
			p.fed *= 0.8
		}
		var cover, ladder, twin float32
		paired := false
		for k := range b {
			q := &b[k]
			if k == i {
				continue
			}
			gap := p.gap(q)
			switch rise := q.tier - p.tier; {
			case rise < 0:
				if rise == -1 {
					p.fed = max(p.fed, q.fed*fade(max(gap-1, 0), 6))
				}
			case rise == 0:
				paired = true
				twin = max(twin, fade(gap, 15))
				ladder = max(ladder, fade(gap, 10))
			default:
				if rise == 1 {
					ladder = max(ladder, fade(gap, 10))
				}
				if q.y > p.y {
					cover += float32(max(1-abs(q.x-p.x)/(p.r+q.r), 0) * fade(gap, 20))
				} else if gap < 1 {
					j.add(perched, float32(rise-1), (p.y-q.y)/(p.r+q.r))
				}
				j.add(disorder, size*q.r/10, min(max(q.x-p.x, 0)/30, 1))
			}
		}
		j.add(starvedSmall, 1-p.fed, 1)
		j.add(starvedLarge, 1-p.fed, size)
		j.add(buriedSmall, cover, 1)
		j.add(buriedLarge, cover, size)
		if p.tier < b[len(b)-1].tier {
			j.add(ladderSmall, 1-ladder, 1)
			j.add(ladderLarge, 1-ladder, size*size)
		}
		if paired {
			j.add(twinSmall, 1-twin, 1)
			j.add(twinLarge, 1-twin, size*size)
		}
	}
	var best float32
	for _, t := range [...]game.Tier{g.Held(), g.Reserve()} {
		if t != game.NoTier {
			best = max(best, offered[t])
		}
	}
	j.add(unmatched, 1-best, 1)
	if t := g.Reserve(); t != game.NoTier {
		size := m.Radii[t] / 10
		j.add(area, size, size)
		j.add(kept, size, 1)
	}
}
