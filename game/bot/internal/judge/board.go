package judge

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// The network tells this many tiers apart, and this many that are dealt.
// Any beyond count as the last.
const maxTiers, maxDealt = 11, 5

// The features of a board. Each is of the order of 1.
const (
	always = iota
	tall   // the box, up to its line
	noReserve
	unseen // how many of the held and coming pieces are out of view
	area   // of the pieces
	waste
	mass     // in pieces of the smallest tier
	pileTop  // the height of the pile, against the line
	nearLine // more as it comes nearer
	overLine

	skyline     = overLine + 1        // where a small piece would land, at each of some probes
	inHand      = skyline + probes    // by tier: the held piece and the reserve, then the next two
	counts      = inHand + 3*maxDealt // by tier
	largePieces = counts + maxTiers   // x and y of the lowest two of each tier that is not dealt

	boardFeatures = largePieces + 4*(maxTiers-maxDealt)

	probes, probeRadius = 10, 5
)

// measure finds the features of a board and its pieces, and the links between them.
func (j *Judge) measure(b *sketch.Board) {
	j.orient(b)
	b, m, f := j.board, b.Mode, &j.features
	j.pieces, j.links = slices.Grow(j.pieces[:0], len(b.Pieces))[:len(b.Pieces)], j.links[:0]
	j.probe()
	j.measurePieces()

	*f = [boardFeatures]float32{always: 1, tall: (b.Line - float32(1.25*m.Width)) / 20, noReserve: flag(b.Reserve == game.NoTier)}
	for _, p := range b.Pieces {
		tier := int(min(p.Tier, maxTiers-1))
		f[area] += float32(p.R*p.R) / 1500
		f[mass] += float32(float32(int(1)<<tier) / 1024)
		if f[counts+tier] += 0.5; tier >= maxDealt {
			rank(f[largePieces+4*(tier-maxDealt):][:4], p.X/50-1, p.Y/50)
		}
	}
	wasted, top := Waste(b), b.Top()-b.Line
	f[waste], f[pileTop], f[nearLine], f[overLine] = wasted/4, 1+top/40, max(1+top/15, 0), min(max(top, 0)/2, 1)
	for i := range probes {
		f[skyline+i] = 1 + (j.falls.Height(i)-b.Line)/40
	}
	for i, tier := range [...]game.Tier{b.Reserve, b.Held, b.Next[0], b.Next[1]} {
		if tier != game.NoTier {
			f[inHand+max(i-1, 0)*maxDealt+int(min(tier, maxDealt-1))]++
		} else if i > 0 {
			f[unseen] += 0.5
		}
	}
	j.own = [...]float32{1, wasted}
}

// probe lets discs fall across the box, and at each piece.
func (j *Judge) probe() {
	b, m := j.board, j.board.Mode
	j.falls.Reset()
	for i := range probes {
		j.falls.Add(probeRadius+float32((m.Width-2*probeRadius)*float32(i))/(probes-1), probeRadius)
	}
	for i, p := range b.Pieces {
		seen := &j.pieces[i]
		seen.aim = j.falls.Aim(b, p, m.Radii[min(int(p.Tier), m.DropTiers-1)])
		if seen.smallAim = seen.aim; p.Tier > 0 {
			seen.smallAim = j.falls.Aim(b, p, m.Radii[0])
		}
	}
	j.falls.Land(b)
}

// rank puts a point among the lowest two. No piece has a y of 0.
func rank(two []float32, x, y float32) {
	switch {
	case two[1] == 0 || y < two[1]:
		two[0], two[1], two[2], two[3] = x, y, two[0], two[1]
	case two[3] == 0 || y < two[3]:
		two[2], two[3] = x, y
	}
}

// orient turns the board so that its largest pieces are to the left, which halves
// what there is to learn.
func (j *Judge) orient(b *sketch.Board) {
	width := b.Mode.Width
	var lean float32
	for _, p := range b.Pieces {
		lean += float32(float32(int(1)<<(2*min(p.Tier, maxTiers))) * (p.X + p.X - width))
	}
	if j.board = b; lean > 0 {
		j.board = &j.mirrored
		j.board.CopyFrom(b)
		for i := range j.board.Pieces {
			j.board.Pieces[i].X = width - b.Pieces[i].X
		}
	}
}

// Waste is the area of the pieces and the reserve beyond what they would take
// if every pair below the top tier were merged, with 1 for a radius of 10.
func Waste(b *sketch.Board) (sum float32) {
	rest, made := b.Pieces, 0
	for tier, r := range b.Mode.Radii {
		count := 0
		for ; len(rest) > 0 && int(rest[0].Tier) == tier; rest = rest[1:] {
			count++
		}
		if int(b.Reserve) == tier {
			count++
		}
		left := count + made
		if made = 0; game.Tier(tier) < b.Mode.Top() {
			left, made = left%2, left/2
		}
		sum += float32(float32(count-left)*r*r) / 100
	}
	return sum
}

func flag(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
