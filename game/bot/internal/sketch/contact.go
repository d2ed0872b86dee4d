package sketch

import (
	"math/bits"

	"github.com/accrete-game/accrete/game/bot/internal/lanes"
)

// A contact is a link whose discs touch, or may in this tick.
type contact struct {
	nx, ny    vector // from a to b
	gap       vector // in units/substep, with overlap beyond the spring's left out
	mass      vector
	push, rub vector // the impulses of a substep
	overlap   vector // beyond the spring's, in units/substep
	preload   vector // makes up for the leak of the load that it was laid with
	link
	_ [16]byte // keeps the vectors aligned
}

// findContacts lists the links that may touch within that many substeps. A link
// is not looked at again until its discs have come as far as its gap.
func (p *Pad) findContacts(substeps int) {
	var zero vector
	f, pieces := &p.feel, len(p.discs)-walls
	pairs := len(p.links) - walls*pieces
	wakes := p.wakes[:len(p.links)]
	p.active, p.sides = p.active[:0], 0
	for i := range p.links {
		a, b := p.links[i].a, p.links[i].b
		come := a.odometer.Add(b.odometer)
		if !lanes.Any(come.Greater(wakes[i])) {
			continue
		}
		nx, ny := b.x.Sub(a.x), b.y.Sub(a.y)
		var apart vector
		if i < pairs {
			apart = lanes.Dot(nx, ny, nx, ny).Sqrt().Add(f.hair)
			scale := f.one.Div(apart)
			nx, ny = nx.Mul(scale), ny.Mul(scale)
		} else {
			normal := &f.normals[uint32(i-pairs)/uint32(pieces)]
			nx, ny, apart = normal[0], normal[1], lanes.Dot(nx, ny, normal[0], normal[1])
		}
		gap := apart.Sub(a.r.Add(b.r))
		closing := lanes.Dot(nx, ny, a.vx.Sub(b.vx), a.vy.Sub(b.vy))
		wakes[i] = come.Add(gap.Min(f.leap)).Sub(f.sight)
		if !lanes.Any(gap.Less(f.margin.Add(closing.Max(zero).Mul(f.seconds[substeps])))) {
			if p.slots[i] != 0 {
				c := &p.contacts[p.slots[i]-1]
				c.push, c.rub = zero, zero
			}
			continue
		}
		if p.slots[i] == 0 {
			p.contacts = p.contacts[:len(p.contacts)+1]
			p.slots[i] = int16(len(p.contacts))
			c := &p.contacts[p.slots[i]-1]
			c.a, c.b, c.mass, c.push, c.rub, c.preload = a, b, zero, zero, zero, zero
		}
		c := &p.contacts[p.slots[i]-1]
		c.nx, c.ny, c.gap = nx, ny, gap
		if p.active = append(p.active, c); i < pairs {
			p.sides++
		}
	}
}

// merge joins the twins that touch, one pair in each lane, and reports whether
// there were any.
func (p *Pad) merge() bool {
	var zero vector
	p.merged = 0
	for _, c := range p.active[:p.sides] {
		touching := c.gap.Less(p.feel.touchGap).Or(c.push.Greater(zero))
		twins := lanes.Bits(c.a.tier.Equal(c.b.tier).And(touching))
		for ; twins != 0; twins &= twins - 1 {
			if lane := bits.TrailingZeros8(twins); p.merged&(1<<lane) == 0 {
				p.join(lane, c.a, c.b)
			}
		}
	}
	return p.merged != 0
}

// prepare weighs each contact, and adds its last impulses to its discs'
// accelerations. It reports whether any overlaps by more than its spring takes.
func (p *Pad) prepare() (overlapped bool) {
	var zero, worst vector
	f := &p.feel
	for _, c := range p.active {
		a, b, nx, ny := c.a, c.b, c.nx, c.ny
		gap := c.gap.Max(f.give)
		overlap := gap.Sub(c.gap)
		worst = worst.Max(overlap)
		c.gap, c.overlap = gap.Mul(f.rate), overlap.Mul(f.rate)
		mass := f.keep.Div(a.invMass.Add(b.invMass))
		// Impulses that held a heavier pair would blow a lighter one apart.
		carried := mass.Div(c.mass.Max(mass))
		push, rub := c.push.Mul(carried), c.rub.Mul(carried)
		c.mass, c.push, c.rub = mass, push, rub

		px, py, turn := nx.Mul(push).Sub(ny.Mul(rub)), ny.Mul(push).Add(nx.Mul(rub)), rub.Add(rub)
		invA, invB := a.invMass, b.invMass
		a.ax, a.ay, a.aRoll = a.ax.Sub(px.Mul(invA)), a.ay.Sub(py.Mul(invA)), a.aRoll.Sub(turn.Mul(invA))
		b.ax, b.ay, b.aRoll = b.ax.Add(px.Mul(invB)), b.ay.Add(py.Mul(invB)), b.aRoll.Sub(turn.Mul(invB))
	}
	p.loose = p.loose.Add(worst.Sub(f.tolerance).Max(zero))
	return lanes.Any(worst.Greater(f.tolerance))
}

// correct adjusts each contact's impulses so that its discs close no more than
// their gap in this substep, part by a share of their overlap, and do not slip.
func (p *Pad) correct(contacts []*contact, spring, keep vector) {
	var zero vector
	f := &p.feel
	for _, c := range contacts {
		a, b, nx, ny := c.a, c.b, c.nx, c.ny
		gap := c.gap.Add(lanes.Dot(nx, ny, b.dx.Sub(a.dx), b.dy.Sub(a.dy)))
		vx, vy := b.vx.Sub(a.vx), b.vy.Sub(a.vy)
		allowed := gap.Max(gap.Mul(spring))
		push := c.push.Mul(keep).Add(c.preload).Sub(c.mass.Mul(lanes.Dot(nx, ny, vx, vy).Add(allowed))).Max(zero)
		if !lanes.Any(push.Add(c.push).Greater(zero)) {
			continue
		}
		slip, grip := nx.Mul(vy).Sub(ny.Mul(vx)).Sub(a.roll.Add(b.roll)), push.Mul(f.friction)
		rub := c.rub.Sub(c.mass.Mul(f.third).Mul(slip)).Max(zero.Sub(grip)).Min(grip)

		dPush, dRub := push.Sub(c.push), rub.Sub(c.rub)
		c.push, c.rub = push, rub
		px, py, turn := nx.Mul(dPush).Sub(ny.Mul(dRub)), ny.Mul(dPush).Add(nx.Mul(dRub)), dRub.Add(dRub)
		invA, invB := a.invMass, b.invMass
		a.vx, a.vy, a.roll = a.vx.Sub(px.Mul(invA)), a.vy.Sub(py.Mul(invA)), a.roll.Sub(turn.Mul(invA))
		b.vx, b.vy, b.roll = b.vx.Add(px.Mul(invB)), b.vy.Add(py.Mul(invB)), b.roll.Sub(turn.Mul(invB))
	}
}

// nudge moves overlapped discs apart by up to limit, in units/substep, without
// giving them speed. The upper of two takes the larger share.
func (p *Pad) nudge(limit vector) {
	var zero vector
	half, bias := p.feel.half, p.feel.bias
	for range nudgePasses {
		for _, c := range p.active {
			a, b, nx, ny := c.a, c.b, c.nx, c.ny
			shift := c.overlap.Sub(c.gap.Max(zero)).Sub(lanes.Dot(nx, ny, b.dx.Sub(a.dx), b.dy.Sub(a.dy))).Max(zero).Min(limit)
			forA := shift.Mul(half.Sub(ny.Max(zero.Sub(bias)).Min(bias))).Mul(a.gravity)
			forB := shift.Sub(forA)
			a.dx, a.dy = a.dx.Sub(nx.Mul(forA)), a.dy.Sub(ny.Mul(forA))
			b.dx, b.dy = b.dx.Add(nx.Mul(forB)), b.dy.Add(ny.Mul(forB))
		}
	}
	for _, c := range p.active { // the springs feel nothing of it
		moved := lanes.Dot(c.nx, c.ny, c.b.dx.Sub(c.a.dx), c.b.dy.Sub(c.a.dy))
		c.gap = c.gap.Sub(c.overlap).Add(moved).Max(c.gap.Min(zero)).Sub(moved)
	}
}

// survey tells each disc what holds it, from which side and how hard.
func (p *Pad) survey() {
	var zero vector
	f := &p.feel
	for _, c := range p.active[p.sides:] { // the floor holds a disc by itself
		c.b.load, c.b.supports = c.b.load.Add(c.push), c.b.supports.Add(f.one.Add(c.ny).Masked(c.push.Greater(zero)))
	}
	for _, c := range p.active[:p.sides] {
		a, b := c.a, c.b
		support := f.one.Masked(c.push.Greater(zero))
		lean, share := c.nx.Mul(support), c.ny.Mul(support)
		a.load, b.load = a.load.Add(c.push), b.load.Add(c.push)
		a.supports, b.supports = a.supports.Add(support), b.supports.Add(support)
		a.lean, b.lean = a.lean.Sub(lean), b.lean.Add(lean)
		a.burden, b.burden = a.burden.Max(share.Mul(b.r.Mul(b.r))), b.burden.Max(zero.Sub(share).Mul(a.r.Mul(a.r)))
	}
}
