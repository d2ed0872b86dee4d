package physics

// warmStart gives every contact its mass, and adds its last impulses to its
// bodies' accelerations. It returns the sum of the overlaps to be nudged away.
func (w *World) warmStart() (startOverlap float32) {
	w.easeJams()
	return w.warm(&w.pairs, leak) + w.warm(&w.onSegments, 0) + w.warm(&w.onWalls, 0)
}

func (w *World) warm(list *contacts, leak float32) float32 {
	batches := list.batches
	var allOverlap tally
	sprung := splat(minStartOverlap / substepTime)
	if w.relays() {
		sprung = splat(minBlowOverlap / substepTime)
	}
	base, zero, one := w.base(), splat(0), splat(1)
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		overlap := least(c.startOverlap, c.gap.Neg())
		overlap = overlap.Masked(overlap.Greater(sprung))
		c.gap, c.startOverlap = c.gap.Add(overlap), overlap

		invA, invB := a.get(fInvMass), b.get(fInvMass)
		awake := invB.Greater(zero)
		c.invMassA, c.invMassB = invA, invB
		mass := splat(1 - leak).Div(invA.Add(invB)).Masked(awake)
		// Impulses that held a heavier pair would blow a lighter one apart.
		carried := mass.Div(c.mass).IfElse(awake.And(mass.Less(c.mass)), one)
		normal, tangent := c.normalImpulse.Mul(carried), c.tangentImpulse.Mul(carried)
		c.mass, c.normalImpulse, c.tangentImpulse, c.totalImpulse = mass, normal, tangent, zero
		c.keep = splat(1-leak).IfElse(awake, one)
		allOverlap.add(i, overlap.Masked(awake))

		px, py, turn := c.nx.Mul(normal).Sub(c.ny.Mul(tangent)), c.ny.Mul(normal).Add(c.nx.Mul(tangent)), tangent.Add(tangent)
		x, y, roll := b.get3(fAX)
		b.set3(fAX, x.Add(px.Mul(invB)), y.Add(py.Mul(invB)), roll.Sub(turn.Mul(invB)))
		if list == &w.pairs {
			x, y, roll = a.get3(fAX)
			a.set3(fAX, x.Sub(px.Mul(invA)), y.Sub(py.Mul(invA)), roll.Sub(turn.Mul(invA)))
		}
	}
	return allOverlap.sum()
}

// solve runs n substeps. Each one accelerates the bodies and then corrects
// every contact once.
func (w *World) solve(n int) {
	w.noteRestingImpulses()
	for _, b := range w.active.blocks {
		vx, vy, roll := b.velocity.get3()
		dx, dy := b.travel.get2()
		b.vx0, b.vy0, b.roll0 = vx, vy, roll
		b.ax, b.ay, b.aRoll = b.acceleration.get3()
		b.travel.set2(dx.Sub(vx), dy.Sub(vy))
	}
	for range n {
		accelerate(w.active.blocks)
		w.correct(w.pairs.batches)
		if len(w.onSegments.batches) > 0 {
			w.correctFixed(&w.onSegments)
		}
		w.correctFixed(&w.onWalls)
	}
	for _, b := range w.active.blocks {
		b.travel.add2(&b.velocity)
	}
}

// accelerate ends one substep and begins the next. A body's acceleration is
// gravity plus all its contacts' impulses, so adding the last corrections to
// it warm-starts the contacts without a pass over them.
func accelerate(blocks []*block) {
	for _, b := range blocks {
		vx, vy, roll := b.velocity.get3()
		b.travel.add2(&b.velocity)
		ax, ay, aRoll := b.ax.Add(vx.Sub(b.vx0)), b.ay.Add(vy.Sub(b.vy0)), b.aRoll.Add(roll.Sub(b.roll0))
		b.ax, b.ay, b.aRoll = ax, ay, aRoll
		vx, vy, roll = vx.Add(ax), vy.Add(ay), roll.Add(aRoll)
		b.vx0, b.vy0, b.roll0 = vx, vy, roll

		resistance := within(b.rollingImpulse.Sub(roll), b.rollingLimit)
		b.velocity.set3(vx, vy, roll.Add(resistance.Sub(b.rollingImpulse)))
		b.rollingImpulse = resistance
	}
}

// correct adjusts each pair's impulses so that its bodies close no more than
// their gap in this substep, part by a share of their overlap, and do not slip.
func (w *World) correct(batches []batch) {
	base, spring, fastest, friction := w.base(), splat(-pushRate), splat(-maxPush), splat(w.cfg.Friction)
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		nx, ny := c.nx, c.ny
		dx, dy := difference(a, b, fDX)
		gap := c.gap.Add(dot(nx, ny, dx, dy))
		ax, ay, aRoll := a.get3(fVX)
		bx, by, bRoll := b.get3(fVX)
		px, py, turn := c.adjust(nx, ny, bx.Sub(ax), by.Sub(ay), aRoll.Add(bRoll), atLeast(gap, atLeast(gap.Abs().Mul(spring), fastest)), friction)
		// Picking again is quicker than keeping every address through the arithmetic.
		invA := c.invMassA
		pick(base, &c.a).set3(fVX, ax.Sub(px.Mul(invA)), ay.Sub(py.Mul(invA)), aRoll.Sub(turn.Mul(invA)))
		invB := c.invMassB
		pick(base, &c.b).set3(fVX, bx.Add(px.Mul(invB)), by.Add(py.Mul(invB)), bRoll.Sub(turn.Mul(invB)))
	}
}

// correctFixed is correct for walls and segments, which neither move nor give.
func (w *World) correctFixed(list *contacts) {
	base, batches := w.base(), list.batches
	for i := range batches {
		c := &batches[i]
		b, nx, ny := pick(base, &c.b), c.nx, c.ny
		dx, dy := b.get2(fDX)
		vx, vy, roll := b.get3(fVX)
		px, py, turn := c.adjust(nx, ny, vx, vy, roll, positive(c.gap.Add(dot(nx, ny, dx, dy))), list.surface(i).friction)
		inv := c.invMassB
		b.set3(fVX, vx.Add(px.Mul(inv)), vy.Add(py.Mul(inv)), roll.Sub(turn.Mul(inv)))
	}
}

// adjust sets the impulses for this relative motion, and returns their change.
func (c *batch) adjust(nx, ny, vx, vy, roll, allowed, friction lanes) (px, py, turn lanes) {
	normal := positive(c.normalImpulse.Mul(c.keep).Sub(c.mass.Mul(dot(nx, ny, vx, vy).Add(allowed))))
	px = normal.Sub(c.normalImpulse)
	c.normalImpulse, c.totalImpulse = normal, c.totalImpulse.Add(normal)
	// A disc's rim gives way three times as easily as its centre.
	tangent := within(c.tangentImpulse.Sub(c.mass.Mul(splat(1.0/3)).Mul(nx.Mul(vy).Sub(ny.Mul(vx)).Sub(roll))), normal.Mul(friction))
	turn = tangent.Sub(c.tangentImpulse)
	c.tangentImpulse = tangent
	return nx.Mul(px).Sub(ny.Mul(turn)), ny.Mul(px).Add(nx.Mul(turn)), turn.Add(turn)
}
