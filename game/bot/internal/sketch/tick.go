package sketch

import "github.com/accrete-game/accrete/game/bot/internal/lanes"

// tick advances by as many substeps as the fastest disc of the running lanes
// allows on one set of contacts, and returns their number.
func (s *Simulator) tick(running uint8) (substeps int) {
	var zero vector
	k, n := &s.constants, maxSubsteps
	for n > 1 && running&lanes.Bits(s.fastest.Greater(k.topSpeed[n])) != 0 {
		n--
	}
	s.unsettled = zero
	if s.findContacts(n); s.merge() {
		s.findContacts(n)
	}
	s.applyForces()
	if s.prepare() {
		s.nudge(k.nudge[n])
	}
	s.solve(n)
	s.accumulateLoads()
	s.move(k.seconds[n])
	s.age = s.age.Add(k.seconds[n])
	return n
}

// findRestingImpulses works out the impulses that hold the pile where it is.
func (s *Simulator) findRestingImpulses() {
	var zero vector
	k := &s.constants
	for range restingTicks {
		s.findContacts(0)
		for _, c := range s.active {
			c.gap = c.gap.Sub(k.restingGap).Max(zero)
		}
		s.applyForces()
		s.prepare()
		s.solve(restingSubsteps)
		s.accumulateLoads()
		for _, c := range s.active[:s.firstWall] {
			c.preload = c.normalImpulse.Mul(k.leak)
		}
	}
	for i := range s.discs {
		d := &s.discs[i]
		d.vx, d.vy, d.roll = zero, zero, zero
	}
}

// applyImpact passes the landing through the pile. It leaves the contacts'
// impulses as they were, since an impact is no guess at the next ones.
func (s *Simulator) applyImpact() {
	var zero vector
	k := &s.constants
	s.findContacts(0)
	s.applyForces()
	s.prepare()
	for _, c := range s.active {
		closing := lanes.Dot(c.nx, c.ny, c.a.vx.Sub(c.b.vx), c.a.vy.Sub(c.b.vy))
		c.gap = closing.Mul(k.restitution).IfElse(c.gap.Less(k.impactGap), k.far)
		c.normalImpulse, c.tangentImpulse = zero, zero
	}
	for range impactPasses {
		s.correct(s.active, k.one, k.one)
	}
	for i := range s.contacts {
		c := &s.contacts[i]
		if c.normalImpulse, c.tangentImpulse = zero, zero; i < len(s.atRest.contacts) {
			c.normalImpulse, c.tangentImpulse = s.atRest.contacts[i].normalImpulse, s.atRest.contacts[i].tangentImpulse
		}
	}
	s.accumulateLoads()
	s.fastest = k.far
}

// applyForces gives each disc its inertia and the forces that are not contacts,
// from the last loads. As in the engine, a held disc takes on inertia with its load.
func (s *Simulator) applyForces() {
	var zero vector
	k, unsettled := &s.constants, s.unsettled
	one, fall, slope := k.one, k.fall, k.tilt
	resistance := k.resistance.Add(s.age.Sub(k.settleFrom).Max(zero).Mul(k.settling))
	for i := walls; i < len(s.discs); i++ {
		d := &s.discs[i]
		mass, held := d.r.Mul(d.r), d.supports.Greater(one)
		invMass := one.Div(mass.Max(d.massAbove.Max(d.load.Mul(k.inertiaPerLoad)).Min(mass.Mul(k.maxInertia)).Masked(held)))
		d.invMass, d.ay = invMass, fall.Mul(mass).Mul(invMass).Mul(d.gravity)
		unsettled = unsettled.Add(zero.IfElse(held, d.gravity))

		balanced := d.supports.Equal(one).And(d.supportX.Mul(d.supportX).Less(slope.Mul(slope)))
		tip := fall.Mul(slope)
		d.ax = tip.IfElse(d.supportX.Less(zero), zero.Sub(tip)).Masked(balanced)
		limit := d.load.Mul(invMass).Mul(resistance).Masked(held.Or(d.vy.Greater(one)))
		d.brake, d.maxBrake = d.brake.Max(zero.Sub(limit)).Min(limit), limit
		d.aRoll = d.brake
		d.dx, d.dy, d.load, d.supports, d.supportX, d.massAbove = zero, zero, zero, zero, zero, zero
	}
	s.unsettled = unsettled
}

// solve runs n substeps. Adding a substep's corrections to a disc's
// acceleration warm-starts the next without a pass over the contacts.
func (s *Simulator) solve(n int) {
	var zero vector
	k, pieces := &s.constants, s.discs[walls:]
	for i := range pieces {
		d := &pieces[i]
		d.vx0, d.vy0, d.roll0 = d.vx, d.vy, d.roll
		d.dx, d.dy = d.dx.Sub(d.vx), d.dy.Sub(d.vy)
	}
	for range n {
		for i := range pieces {
			d := &pieces[i]
			vx, vy, roll := d.vx, d.vy, d.roll
			ax, ay, aRoll := d.ax.Add(vx.Sub(d.vx0)), d.ay.Add(vy.Sub(d.vy0)), d.aRoll.Add(roll.Sub(d.roll0))
			d.dx, d.dy, d.ax, d.ay, d.aRoll = d.dx.Add(vx), d.dy.Add(vy), ax, ay, aRoll
			vx, vy, roll = vx.Add(ax), vy.Add(ay), roll.Add(aRoll)
			d.vx, d.vy, d.vx0, d.vy0, d.roll0 = vx, vy, vx, vy, roll
			brake := d.brake.Sub(roll).Max(zero.Sub(d.maxBrake)).Min(d.maxBrake)
			d.roll, d.brake = roll.Add(brake.Sub(d.brake)), brake
		}
		s.correct(s.active[:s.firstWall], k.spring, k.keep)
		s.correct(s.active[s.firstWall:], zero, k.one)
	}
}

// move applies the tick's travel, inside the walls, and slows the discs that are held.
func (s *Simulator) move(seconds vector) {
	var fastest vector
	k := &s.constants
	one, substep, width := k.one, k.substep, k.width
	drag := one.Sub(seconds.Mul(k.drag))
	for i := walls; i < len(s.discs); i++ {
		d := &s.discs[i]
		dx, dy := d.dx.Add(d.vx).Mul(substep), d.dy.Add(d.vy).Mul(substep)
		d.x, d.y = d.x.Add(dx).Max(d.r).Min(width.Sub(d.r)), d.y.Add(dy).Max(d.r)
		d.travelled = d.travelled.Add(lanes.Dot(dx, dy, dx, dy).Sqrt())
		keep := drag.IfElse(d.supports.Greater(k.two), one)
		d.vx, d.vy = d.vx.Mul(keep), d.vy.Mul(keep)
		fastest = fastest.Max(lanes.Dot(d.vx, d.vy, d.vx, d.vy))
	}
	s.fastest = fastest
}
