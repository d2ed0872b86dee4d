package sketch

import (
	"math/bits"

	"github.com/accrete-game/accrete/game/bot/internal/lanes"
)

// A contact is a link whose discs touch, or may in this tick.
type contact struct {
	nx, ny                        vector // from a to b
	gap                           vector // in units/substep, with overlap beyond the spring's left out
	mass                          vector
	normalImpulse, tangentImpulse vector // the impulses of a substep
	overlap                       vector // beyond the spring's, in units/substep
	preload                       vector // makes up for the leak of the load that it was loaded with
	link
	_ [16]byte // keeps the vectors aligned
}

// findContacts lists the links that may touch within that many substeps. A link
// is not looked at again until its discs have come as far as its gap.
func (s *Simulator) findContacts(substeps int) {
	var zero vector
	k, pieces := &s.constants, len(s.discs)-walls
	pairs := len(s.links) - walls*pieces
	nextChecks := s.nextChecks[:len(s.links)]
	s.active, s.firstWall = s.active[:0], 0
	for i := range s.links {
		a, b := s.links[i].a, s.links[i].b
		travelled := a.travelled.Add(b.travelled)
		if !lanes.Any(travelled.Greater(nextChecks[i])) {
			continue
		}
		nx, ny := b.x.Sub(a.x), b.y.Sub(a.y)
		var apart vector
		if i < pairs {
			apart = lanes.Dot(nx, ny, nx, ny).Sqrt().Add(k.epsilon)
			scale := k.one.Div(apart)
			nx, ny = nx.Mul(scale), ny.Mul(scale)
		} else {
			normal := &k.normals[uint32(i-pairs)/uint32(pieces)]
			nx, ny, apart = normal[0], normal[1], lanes.Dot(nx, ny, normal[0], normal[1])
		}
		gap := apart.Sub(a.r.Add(b.r))
		closing := lanes.Dot(nx, ny, a.vx.Sub(b.vx), a.vy.Sub(b.vy))
		nextChecks[i] = travelled.Add(gap.Min(k.maxSkip)).Sub(k.searchGap)
		if !lanes.Any(gap.Less(k.margin.Add(closing.Max(zero).Mul(k.seconds[substeps])))) {
			if s.slots[i] != 0 {
				c := &s.contacts[s.slots[i]-1]
				c.normalImpulse, c.tangentImpulse = zero, zero
			}
			continue
		}
		if s.slots[i] == 0 {
			s.contacts = s.contacts[:len(s.contacts)+1]
			s.slots[i] = int16(len(s.contacts))
			c := &s.contacts[s.slots[i]-1]
			c.a, c.b, c.mass, c.normalImpulse, c.tangentImpulse, c.preload = a, b, zero, zero, zero, zero
		}
		c := &s.contacts[s.slots[i]-1]
		c.nx, c.ny, c.gap = nx, ny, gap
		if s.active = append(s.active, c); i < pairs {
			s.firstWall++
		}
	}
}

// merge joins the twins that touch, one pair in each lane, and reports whether
// there were any.
func (s *Simulator) merge() bool {
	var zero vector
	s.merged = 0
	for _, c := range s.active[:s.firstWall] {
		touching := c.gap.Less(s.constants.touchGap).Or(c.normalImpulse.Greater(zero))
		twins := lanes.Bits(c.a.tier.Equal(c.b.tier).And(touching))
		for ; twins != 0; twins &= twins - 1 {
			if lane := bits.TrailingZeros8(twins); s.merged&(1<<lane) == 0 {
				s.join(lane, c.a, c.b)
			}
		}
	}
	return s.merged != 0
}

// prepare finds each contact's mass, and adds its last impulses to its discs'
// accelerations. It reports whether any overlaps by more than its spring takes.
func (s *Simulator) prepare() (overlapped bool) {
	var zero, worst vector
	k := &s.constants
	for _, c := range s.active {
		a, b, nx, ny := c.a, c.b, c.nx, c.ny
		gap := c.gap.Max(k.slop)
		overlap := gap.Sub(c.gap)
		worst = worst.Max(overlap)
		c.gap, c.overlap = gap.Mul(k.rate), overlap.Mul(k.rate)
		mass := k.keep.Div(a.invMass.Add(b.invMass))
		// Impulses that held a heavier pair would blow a lighter one apart.
		carried := mass.Div(c.mass.Max(mass))
		normalImpulse, tangentImpulse := c.normalImpulse.Mul(carried), c.tangentImpulse.Mul(carried)
		c.mass, c.normalImpulse, c.tangentImpulse = mass, normalImpulse, tangentImpulse

		px, py, turn := nx.Mul(normalImpulse).Sub(ny.Mul(tangentImpulse)), ny.Mul(normalImpulse).Add(nx.Mul(tangentImpulse)), tangentImpulse.Add(tangentImpulse)
		invA, invB := a.invMass, b.invMass
		a.ax, a.ay, a.aRoll = a.ax.Sub(px.Mul(invA)), a.ay.Sub(py.Mul(invA)), a.aRoll.Sub(turn.Mul(invA))
		b.ax, b.ay, b.aRoll = b.ax.Add(px.Mul(invB)), b.ay.Add(py.Mul(invB)), b.aRoll.Sub(turn.Mul(invB))
	}
	s.unsettled = s.unsettled.Add(worst.Sub(k.tolerance).Max(zero))
	return lanes.Any(worst.Greater(k.tolerance))
}

// correct adjusts each contact's impulses so that its discs close no more than
// their gap in this substep, part by a share of their overlap, and do not slip.
func (s *Simulator) correct(contacts []*contact, spring, keep vector) {
	var zero vector
	k := &s.constants
	for _, c := range contacts {
		a, b, nx, ny := c.a, c.b, c.nx, c.ny
		gap := c.gap.Add(lanes.Dot(nx, ny, b.dx.Sub(a.dx), b.dy.Sub(a.dy)))
		vx, vy := b.vx.Sub(a.vx), b.vy.Sub(a.vy)
		allowed := gap.Max(gap.Mul(spring))
		normalImpulse := c.normalImpulse.Mul(keep).Add(c.preload).Sub(c.mass.Mul(lanes.Dot(nx, ny, vx, vy).Add(allowed))).Max(zero)
		if !lanes.Any(normalImpulse.Add(c.normalImpulse).Greater(zero)) {
			continue
		}
		slip, maxFriction := nx.Mul(vy).Sub(ny.Mul(vx)).Sub(a.roll.Add(b.roll)), normalImpulse.Mul(k.friction)
		tangentImpulse := c.tangentImpulse.Sub(c.mass.Mul(k.third).Mul(slip)).Max(zero.Sub(maxFriction)).Min(maxFriction)

		dNormal, dTangent := normalImpulse.Sub(c.normalImpulse), tangentImpulse.Sub(c.tangentImpulse)
		c.normalImpulse, c.tangentImpulse = normalImpulse, tangentImpulse
		px, py, turn := nx.Mul(dNormal).Sub(ny.Mul(dTangent)), ny.Mul(dNormal).Add(nx.Mul(dTangent)), dTangent.Add(dTangent)
		invA, invB := a.invMass, b.invMass
		a.vx, a.vy, a.roll = a.vx.Sub(px.Mul(invA)), a.vy.Sub(py.Mul(invA)), a.roll.Sub(turn.Mul(invA))
		b.vx, b.vy, b.roll = b.vx.Add(px.Mul(invB)), b.vy.Add(py.Mul(invB)), b.roll.Sub(turn.Mul(invB))
	}
}

// nudge moves overlapped discs apart by up to limit, in units/substep, without
// giving them speed. The upper of two takes the larger share.
func (s *Simulator) nudge(limit vector) {
	var zero vector
	half, bias := s.constants.half, s.constants.bias
	for range nudgePasses {
		for _, c := range s.active {
			a, b, nx, ny := c.a, c.b, c.nx, c.ny
			shift := c.overlap.Sub(c.gap.Max(zero)).Sub(lanes.Dot(nx, ny, b.dx.Sub(a.dx), b.dy.Sub(a.dy))).Max(zero).Min(limit)
			forA := shift.Mul(half.Sub(ny.Max(zero.Sub(bias)).Min(bias))).Mul(a.gravity)
			forB := shift.Sub(forA)
			a.dx, a.dy = a.dx.Sub(nx.Mul(forA)), a.dy.Sub(ny.Mul(forA))
			b.dx, b.dy = b.dx.Add(nx.Mul(forB)), b.dy.Add(ny.Mul(forB))
		}
	}
	for _, c := range s.active { // the springs are not changed by it
		moved := lanes.Dot(c.nx, c.ny, c.b.dx.Sub(c.a.dx), c.b.dy.Sub(c.a.dy))
		c.gap = c.gap.Sub(c.overlap).Add(moved).Max(c.gap.Min(zero)).Sub(moved)
	}
}

// accumulateLoads tells each disc what holds it, from which side and how hard.
func (s *Simulator) accumulateLoads() {
	var zero vector
	k := &s.constants
	for _, c := range s.active[s.firstWall:] { // the floor holds a disc by itself
		c.b.load, c.b.supports = c.b.load.Add(c.normalImpulse), c.b.supports.Add(k.one.Add(c.ny).Masked(c.normalImpulse.Greater(zero)))
	}
	for _, c := range s.active[:s.firstWall] {
		a, b := c.a, c.b
		support := k.one.Masked(c.normalImpulse.Greater(zero))
		supportX, share := c.nx.Mul(support), c.ny.Mul(support)
		a.load, b.load = a.load.Add(c.normalImpulse), b.load.Add(c.normalImpulse)
		a.supports, b.supports = a.supports.Add(support), b.supports.Add(support)
		a.supportX, b.supportX = a.supportX.Sub(supportX), b.supportX.Add(supportX)
		a.massAbove, b.massAbove = a.massAbove.Max(share.Mul(b.r.Mul(b.r))), b.massAbove.Max(zero.Sub(share).Mul(a.r.Mul(a.r)))
	}
}
