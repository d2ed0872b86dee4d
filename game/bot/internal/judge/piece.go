package judge

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// The features of a piece, after one for each tier.
const (
	final = maxTiers + iota // it does not merge
	radius
	across // from the left wall to the right
	height // of its top, against the line
	high   // more as that comes near the line
	byLeft // it is near that wall
	byRight
	onFloor
	gapLeft // the room on that side, up to a large piece's width
	gapRight
	open           // a twin, or the largest piece that is dealt, can be dropped onto it
	openToSmallest // the smallest can
	buried         // under larger pieces
	covered        // under any
	twinInHand
	halfInHand // the tier below it is
	twinNext
	twinAfterNext

	// The way to its nearest twin, and to the nearest piece of the next larger tier on the board.
	toTwin   = twinAfterNext + 1
	toLarger = toTwin + wayFeatures
	// Its neighbours, by how many tiers larger they are, from -3 to 3.
	neighbours = toLarger + wayFeatures

	pieceFeatures = neighbours + tierGaps*neighbourFeatures
)

const (
	wayFeatures                 = 6
	tierGaps, neighbourFeatures = 7, 6
	// Neighbours count as touching up to touchReach apart, and as near up to nearReach, less and less.
	touchReach, nearReach = 3, 24
)

// closeness falls from 1 at no gap, through a half at the given one, toward 0.
func closeness(gap, half float32) float32 { return half / (half + max(gap, 0)) }

func (j *Judge) measurePieces() {
	pieces := j.board.Pieces
	for i := range pieces {
		j.measureAlone(i)
	}
	for i, p := range pieces {
		twin, larger := -1, -1
		var twinGap, largerGap float32
		for k := range pieces {
			q := &pieces[k]
			if k == i || q.Tier < p.Tier {
				continue
			}
			dx, dy := q.X-p.X, q.Y-p.Y
			apart := sketch.Length(dx, dy) + 0.001
			gap := apart - p.R - q.R
			switch {
			case q.Tier == p.Tier:
				if twin < 0 || gap < twinGap {
					twin, twinGap = k, gap
				}
			case larger < 0 || q.Tier == pieces[larger].Tier && gap < largerGap:
				larger, largerGap = k, gap
			}
			if k > i {
				j.measurePair(i, k, dx/apart, dy/apart, max(gap, 0))
			}
		}
		f := &j.pieces[i].features
		if twin >= 0 {
			j.measureWay(f[toTwin:][:wayFeatures], i, twin)
			j.link(i, twin, fromTwin, closeness(twinGap, 20))
		}
		if larger >= 0 {
			j.measureWay(f[toLarger:][:wayFeatures], i, larger)
			weight := closeness(largerGap, 10)
			j.link(i, larger, fromLarger, weight)
			j.link(larger, i, fromSmaller, weight)
		}
	}
}

// measureAlone finds what does not depend on any one neighbour.
func (j *Judge) measureAlone(i int) {
	b, seen := j.board, &j.pieces[i]
	m, p, f := b.Mode, b.Pieces[i], &seen.features
	clear(f[:])
	seen.messages, seen.tier, seen.large = Row{}, int(min(p.Tier, maxTiers-1)), int(flag(int(p.Tier) > m.DropTiers))

	left, right, top := p.X-p.R, m.Width-p.X-p.R, p.Y+p.R-b.Line
	f[seen.tier], f[final], f[radius] = 1, flag(!m.Merges(p.Tier)), p.R/10-1
	f[across], f[height], f[high] = (left-right)/60, 1+top/40, max(1+top/25, 0)
	f[byLeft], f[byRight], f[onFloor] = max(1-left/5, 0), max(1-right/5, 0), max(1-(p.Y-p.R)/12, 0)
	f[gapLeft], f[gapRight] = max(1-left/30, 0), max(1-right/30, 0)

	_, gap := j.falls.Nearest(seen.aim, p)
	_, smallGap := j.falls.Nearest(seen.smallAim, p)
	f[open], f[openToSmallest] = closeness(gap, 4), closeness(smallGap, 4)
	for _, tier := range [...]game.Tier{b.Held, b.Reserve} {
		f[twinInHand] += flag(tier == p.Tier)
		f[halfInHand] += flag(tier+1 == p.Tier && tier != game.NoTier)
	}
	f[twinNext], f[twinAfterNext] = flag(b.Next[0] == p.Tier), flag(b.Next[1] == p.Tier)
}

// measurePair tells two pieces of each other. The normal points from i to k,
// which is no smaller.
func (j *Judge) measurePair(i, k int, nx, ny, gap float32) {
	p, q := &j.board.Pieces[i], &j.board.Pieces[k]
	fp, fq := &j.pieces[i].features, &j.pieces[k].features
	lower, upper := i, k
	if ny < 0 {
		lower, upper = k, i
	}
	if shade := 1 - abs(q.X-p.X)/(p.R+q.R); shade > 0 {
		shade = float32(shade * closeness(gap, 20))
		j.pieces[lower].features[covered] += shade
		if lower == i && q.Tier > p.Tier {
			fp[buried] += shade
		}
	}
	if gap >= nearReach {
		return
	}
	tierGap := int(min(q.Tier-p.Tier, tierGaps/2))
	ofP, ofQ := fp[neighbours+(tierGaps/2+tierGap)*neighbourFeatures:][:neighbourFeatures], fq[neighbours+(tierGaps/2-tierGap)*neighbourFeatures:][:neighbourFeatures]
	note := func(at int, weight float32) {
		x, y := float32(nx*weight), float32(ny*weight)
		ofP[at], ofP[at+1], ofP[at+2] = ofP[at]+weight, ofP[at+1]+x, ofP[at+2]+y
		ofQ[at], ofQ[at+1], ofQ[at+2] = ofQ[at]+weight, ofQ[at+1]-x, ofQ[at+2]-y
	}
	near := 1 - gap/nearReach
	near = float32(near * near)
	note(0, near)
	j.link(i, k, fromAround, near/2)
	j.link(k, i, fromAround, near/2)
	if gap < touchReach {
		touch := 1 - gap/touchReach
		note(3, touch)
		j.link(lower, upper, fromAbove, touch*abs(ny))
		j.link(upper, lower, fromBelow, touch*abs(ny))
	}
}

// measureWay describes the straight way from piece i to piece k, and how far
// other pieces reach into it.
func (j *Judge) measureWay(f []float32, i, k int) {
	pieces := j.board.Pieces
	p, q := &pieces[i], &pieces[k]
	dx, dy := q.X-p.X, q.Y-p.Y
	apart := sketch.Length(dx, dy) + 0.001
	nx, ny, gap := dx/apart, dy/apart, apart-p.R-q.R
	var blocked float32
	for other := range pieces {
		o := &pieces[other]
		x, y := o.X-p.X, o.Y-p.Y
		between := float32(apart/2) - 1 - abs(float32(x*nx)+float32(y*ny)-float32(apart/2))
		blocked += max(min(between, o.R+float32(p.R/2)-abs(float32(x*ny)-float32(y*nx))), 0)
	}
	f[0], f[1], f[2], f[3], f[4], f[5] = 1, gap/30, closeness(gap, 3), nx, ny, min(blocked/10, 2)
}

func (j *Judge) link(to, from int, part uint8, weight float32) {
	j.links = append(j.links, link{uint8(to), uint8(from), part, weight})
}
