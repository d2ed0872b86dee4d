package judge

import "github.com/accrete-game/accrete/game"

// near falls from 1 at no gap, through a half at the given one, toward 0.
func near(gap, half float32) float32 { return half / (half + gap) }

// measurePiece finds the traits of piece i. The smaller pieces come first,
// since a piece is fed through them.
func (j *Judge) measurePiece(i int, t *[traits]float32) {
	b := j.board
	m, p := b.Mode, b.Pieces[i]
	t[present] = 1
	t[height] = (p.Y - p.R) / 100
	t[astray] = (abs(p.X-j.home) - p.R) / 100
	t[inland] = 1 - near(max(min(p.X, m.Width-p.X)-p.R, 0), 6)
	if !m.Merges(p.Tier) {
		j.fed = append(j.fed, 0)
		return
	}

	_, gap := b.Approach(p, m.Radii[min(int(p.Tier), m.DropTiers-1)])
	open := near(gap, 3)
	j.open[p.Tier] = max(j.open[p.Tier], open)
	fed := open
	if int(p.Tier) >= m.DropTiers {
		fed *= 0.6 // its twin has to be built first
	}
	fed = max(fed, j.measureSmaller(i, t))
	j.fed = append(j.fed, fed)
	t[shut], t[starved] = 1-open, 1-fed
	j.measureOthers(i, t)
	t[stranded] = t[starved] * t[twinApart]
}

// measureSmaller returns how well piece i is fed by the smaller ones near it.
func (j *Judge) measureSmaller(i int, t *[traits]float32) (fed float32) {
	p := j.board.Pieces[i]
	for k, q := range j.board.Pieces[:i] {
		if q.Tier == p.Tier {
			break
		}
		gap := p.Gap(q)
		switch p.Tier - q.Tier {
		case 1:
			fed = max(fed, j.fed[k]*near(max(gap-1, 0), 6))
			continue
		case 2:
			fed = max(fed, 0.7*j.fed[k]*near(max(gap-2, 0), 6))
		}
		if q.Y > p.Y {
			t[littered] += near(gap, 2) * (q.Y - p.Y) / (p.R + q.R + gap)
		}
	}
	return fed
}

// measureOthers compares piece i with its twins and the larger pieces.
func (j *Judge) measureOthers(i int, t *[traits]float32) {
	pieces := j.board.Pieces
	p := pieces[i]
	var twin, rung, elder float32 // how near the nearest of each is
	elderTier := game.NoTier
	for k, q := range pieces {
		if k == i || q.Tier < p.Tier {
			continue
		}
		gap := p.Gap(q)
		if q.Tier <= p.Tier+1 {
			rung = max(rung, near(gap, 10))
		}
		if q.Tier == p.Tier {
			twin = max(twin, near(gap, 15))
			t[paired], t[twinApart] = 1, 1-twin
			continue
		}
		above := (q.Y - p.Y) / (p.R + q.R + gap) // 1 if q is straight above p
		if (elderTier == game.NoTier || elderTier == q.Tier) && near(gap, 10) > elder {
			elderTier, elder = q.Tier, near(gap, 10)
			t[farElder], t[underElder] = 1-elder, max(above, 0)
		}
		if above > 0 {
			t[buried] += float32(max(1-abs(q.X-p.X)/(p.R+q.R), 0) * near(gap, 20))
		} else {
			t[perched] -= float32(float32(q.Tier-p.Tier-1) / 4 * near(gap, 1) * above)
		}
		t[disorder] += float32(q.R / 40 * min(max(abs(q.X-j.home)-abs(p.X-j.home), 0)/30, 1))
	}
	if elderTier != game.NoTier {
		t[offLadder] = 1 - rung
	}
}
