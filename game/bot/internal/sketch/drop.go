package sketch

import (
	"slices"

	"github.com/accrete-game/accrete/game"
)

// A Pad is the memory in which drops are sketched. The zero value is ready.
type Pad struct {
	mode  *game.Mode
	discs []disc
	pairs []pair
}

type disc struct {
	Piece
	vx, vy, pull float32
	loose        bool
	touched      bool    // in this tick
	x0, y0       float32 // at the start of the tick
}

type pair struct {
	a, b  *disc
	share float32 // of an overlap, that a gives way by
}

// Drop sets to, reusing its memory, to the board that a move on from leaves.
// The piece starts where it would first touch; then pieces move freely, and
// are put back where they overlap.
func (p *Pad) Drop(to, from *Board, move Move) {
	m := from.Mode
	p.mode, p.discs = m, p.discs[:0]
	for _, piece := range from.Pieces {
		p.discs = append(p.discs, disc{Piece: piece, pull: restingPull})
	}
	tier := from.Hand(move.Swap)
	y := min(from.Landing(move.X, m.Radii[tier]), m.HeldY)
	p.discs = append(p.discs, disc{
		Piece: Piece{move.X, y, m.Radii[tier], tier},
		vy:    -impact * Sqrt(2*m.Gravity*(m.HeldY-y)), pull: loosePull, loose: true,
	})
	p.settle()

	*to = Board{m, to.Pieces[:0], from.Held, from.Reserve, from.Next}
	if move.Swap {
		if to.Reserve == game.NoTier {
			to.deal()
		}
		to.Reserve = from.Held
	}
	to.deal()
	for _, d := range p.discs {
		at := len(to.Pieces)
		for at > 0 && to.Pieces[at-1].Tier > d.Tier {
			at--
		}
		to.Pieces = slices.Insert(to.Pieces, at, d.Piece)
	}
}

func (b *Board) deal() {
	b.Held, b.Next = b.Next[0], [3]game.Tier{b.Next[1], b.Next[2], game.NoTier}
}

func (p *Pad) settle() {
	travel := float32(skin) // since the pairs were found
	for left, calm := dropTicks, 0; left > 0 && calm < calmTicks; left-- {
		if travel >= skin {
			p.findPairs()
			travel = 0
		}
		if p.merge() {
			left, calm = max(left, mergeTicks), 0
		}
		fastest := p.tick()
		travel += fastest
		if calm++; fastest > calmSpeed {
			calm = 0
		}
	}
}

// tick moves every disc, and returns the greatest speed.
func (p *Pad) tick() float32 {
	for i := range p.discs {
		d := &p.discs[i]
		d.x0, d.y0 = d.X, d.Y
		d.X, d.Y = d.X+d.vx, d.Y+d.vy-d.pull
	}
	for range tickPasses {
		p.part()
	}
	var fastest float32
	for i := range p.discs {
		d := &p.discs[i]
		d.takeSpeed()
		if speed := norm2(d.vx, d.vy); speed > fastest {
			fastest = speed
		}
	}
	return Sqrt(fastest)
}

// takeSpeed sets the velocity to this tick's travel, less friction.
func (d *disc) takeSpeed() {
	vx, vy, keep := d.X-d.x0, d.Y-d.y0, float32(drag)
	var grip float32
	if d.touched && !d.loose {
		grip = pileGrip
	}
	if d.Y == d.R {
		grip += floorGrip
	}
	if grip > 0 {
		if keep -= grip / (Sqrt(norm2(vx, vy)) + hair); keep < 0 {
			keep = 0
		}
	}
	d.vx, d.vy, d.touched = float32(vx*keep), float32(vy*keep), false
	if d.vy > rise {
		d.vy = rise
	}
}

func (p *Pad) findPairs() {
	p.pairs = p.pairs[:0]
	for i := len(p.discs) - 1; i > 0; i-- {
		a := &p.discs[i]
		for k := range i {
			b := &p.discs[k]
			if reach := a.R + b.R + skin; norm2(a.X-b.X, a.Y-b.Y) < reach*reach {
				p.pairs = append(p.pairs, pair{a, b, b.R * b.R / norm2(a.R, b.R)})
			}
		}
	}
}

// part moves discs out of each other and out of the walls.
func (p *Pad) part() {
	for _, c := range p.pairs {
		a, b := c.a, c.b
		dx, dy, reach := a.X-b.X, a.Y-b.Y, a.R+b.R
		apart := norm2(dx, dy)
		if apart >= reach*reach {
			continue
		}
		push := reach/(Sqrt(apart)+hair) - 1
		a.touched, b.touched = true, true
		ofA := float32(push * c.share)
		a.X, a.Y = a.X+float32(dx*ofA), a.Y+float32(dy*ofA)
		b.X, b.Y = b.X-float32(dx*(push-ofA)), b.Y-float32(dy*(push-ofA))
	}
	for i := range p.discs {
		d := &p.discs[i]
		if d.X < d.R {
			d.X = d.R
		} else if limit := p.mode.Width - d.R; d.X > limit {
			d.X = limit
		}
		if d.Y < d.R {
			d.Y, d.touched = d.R, true
		}
	}
}

// merge joins the first pair of twins that touch, and reports whether there was one.
func (p *Pad) merge() bool {
	for _, c := range p.pairs {
		a, b := c.a, c.b
		if a.Tier == b.Tier && p.mode.Merges(a.Tier) && a.Gap(b.Piece) < touchGap {
			p.join(a, b)
			return true
		}
	}
	return false
}

func (p *Pad) join(a, b *disc) {
	made := disc{
		Piece: Piece{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2, Tier: a.Tier + 1},
		vx:    (a.vx + b.vx) / 2, vy: (a.vy + b.vy) / 2, pull: loosePull, loose: true,
	}
	a.Tier, b.Tier = game.NoTier, game.NoTier
	if int(made.Tier) < len(p.mode.Radii) {
		made.R = p.mode.Radii[made.Tier]
		*b = made
	}
	p.discs = slices.DeleteFunc(p.discs, func(d disc) bool { return d.Tier == game.NoTier })
	for i := range p.discs {
		p.discs[i].pull = max(p.discs[i].pull, shakenPull)
	}
	p.findPairs()
	for range roomPasses {
		p.part()
	}
}
