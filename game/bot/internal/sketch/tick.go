package sketch

import "github.com/accrete-game/accrete/game/bot/internal/lanes"

// tick advances by as many substeps as the fastest disc of the running lanes
// allows on one set of contacts, and returns their number.
func (p *Pad) tick(running uint8) (substeps int) {
	var zero vector
	f, n := &p.feel, maxSubsteps
	for n > 1 && running&lanes.Bits(p.fastest.Greater(f.topSpeed[n])) != 0 {
		n--
	}
	p.loose = zero
	if p.findContacts(n); p.merge() {
		p.findContacts(n)
	}
	p.weigh()
	if p.prepare() {
		p.nudge(f.nudge[n])
	}
	p.solve(n)
	p.survey()
	p.move(f.seconds[n])
	p.age = p.age.Add(f.seconds[n])
	return n
}

// bear works out the impulses that hold the pile where it is.
func (p *Pad) bear() {
	var zero vector
	f := &p.feel
	for range bearTicks {
		p.findContacts(0)
		for _, c := range p.active {
			c.gap = c.gap.Sub(f.bearGap).Max(zero)
		}
		p.weigh()
		p.prepare()
		p.solve(bearSubsteps)
		p.survey()
		for _, c := range p.active[:p.sides] {
			c.preload = c.push.Mul(f.leak)
		}
	}
	for i := range p.discs {
		d := &p.discs[i]
		d.vx, d.vy, d.roll = zero, zero, zero
	}
}

// strike passes the blow of the landing through the pile. It leaves the
// contacts' impulses as they were, since a blow is no guess at the next ones.
func (p *Pad) strike() {
	var zero vector
	f := &p.feel
	p.findContacts(0)
	p.weigh()
	p.prepare()
	for _, c := range p.active {
		closing := lanes.Dot(c.nx, c.ny, c.a.vx.Sub(c.b.vx), c.a.vy.Sub(c.b.vy))
		c.gap = closing.Mul(f.rebound).IfElse(c.gap.Less(f.strikeGap), f.far)
		c.push, c.rub = zero, zero
	}
	for range strikePasses {
		p.correct(p.active, f.one, f.one)
	}
	for i := range p.contacts {
		c := &p.contacts[i]
		if c.push, c.rub = zero, zero; i < len(p.laid.contacts) {
			c.push, c.rub = p.laid.contacts[i].push, p.laid.contacts[i].rub
		}
	}
	p.survey()
	p.fastest = f.far
}

// weigh gives each disc its inertia and the forces that are not contacts, from
// the last survey. As in the engine, a held disc takes on inertia with its load.
func (p *Pad) weigh() {
	var zero vector
	f, loose := &p.feel, p.loose
	one, fall, slope := f.one, f.fall, f.tilt
	resistance := f.resistance.Add(p.age.Sub(f.settleFrom).Max(zero).Mul(f.settling))
	for i := walls; i < len(p.discs); i++ {
		d := &p.discs[i]
		mass, held := d.r.Mul(d.r), d.supports.Greater(one)
		invMass := one.Div(mass.Max(d.burden.Max(d.load.Mul(f.heft)).Min(mass.Mul(f.maxHeft)).Masked(held)))
		d.invMass, d.ay = invMass, fall.Mul(mass).Mul(invMass).Mul(d.gravity)
		loose = loose.Add(zero.IfElse(held, d.gravity))

		balanced := d.supports.Equal(one).And(d.lean.Mul(d.lean).Less(slope.Mul(slope)))
		tip := fall.Mul(slope)
		d.ax = tip.IfElse(d.lean.Less(zero), zero.Sub(tip)).Masked(balanced)
		limit := d.load.Mul(invMass).Mul(resistance).Masked(held.Or(d.vy.Greater(one)))
		d.brake, d.maxBrake = d.brake.Max(zero.Sub(limit)).Min(limit), limit
		d.aRoll = d.brake
		d.dx, d.dy, d.load, d.supports, d.lean, d.burden = zero, zero, zero, zero, zero, zero
	}
	p.loose = loose
}

// solve runs n substeps. Adding a substep's corrections to a disc's
// acceleration warm-starts the next without a pass over the contacts.
func (p *Pad) solve(n int) {
	var zero vector
	f, pieces := &p.feel, p.discs[walls:]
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
		p.correct(p.active[:p.sides], f.spring, f.keep)
		p.correct(p.active[p.sides:], zero, f.one)
	}
}

// move applies the tick's travel, inside the walls, and slows the discs that are held.
func (p *Pad) move(seconds vector) {
	var fastest vector
	f := &p.feel
	one, substep, width := f.one, f.substep, f.width
	drag := one.Sub(seconds.Mul(f.drag))
	for i := walls; i < len(p.discs); i++ {
		d := &p.discs[i]
		dx, dy := d.dx.Add(d.vx).Mul(substep), d.dy.Add(d.vy).Mul(substep)
		d.x, d.y = d.x.Add(dx).Max(d.r).Min(width.Sub(d.r)), d.y.Add(dy).Max(d.r)
		d.odometer = d.odometer.Add(lanes.Dot(dx, dy, dx, dy).Sqrt())
		keep := drag.IfElse(d.supports.Greater(f.two), one)
		d.vx, d.vy = d.vx.Mul(keep), d.vy.Mul(keep)
		fastest = fastest.Max(lanes.Dot(d.vx, d.vy, d.vx, d.vy))
	}
	p.fastest = fastest
}
