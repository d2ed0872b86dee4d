package physics

// solve runs n substeps. Each one accelerates the bodies and then corrects
// every contact once, the walls last so that they have the final say.
func (w *World) solve(n int) {
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		b.vx0, b.vy0, b.roll0 = b.vx, b.vy, b.roll
		b.dx, b.dy = b.dx.Sub(b.vx), b.dy.Sub(b.vy)
	}
	for range n {
		accelerate(blocks)
		w.correct(w.pairs.batches, pushRate)
		w.correct(w.statics.batches, 0)
	}
}

// accelerate ends one substep and begins the next. A body's acceleration is
// gravity plus all its contacts' impulses, so adding the last corrections to
// it warm-starts the contacts without a pass over them.
func accelerate(blocks []block) {
	for i := range blocks {
		b := &blocks[i]
		vx, vy, roll := b.vx, b.vy, b.roll
		b.dx, b.dy = b.dx.Add(vx), b.dy.Add(vy)
		ax, ay, aRoll := b.ax.Add(vx.Sub(b.vx0)), b.ay.Add(vy.Sub(b.vy0)), b.aRoll.Add(roll.Sub(b.roll0))
		b.ax, b.ay, b.aRoll = ax, ay, aRoll
		vx, vy, roll = vx.Add(ax), vy.Add(ay), roll.Add(aRoll)
		b.vx, b.vy, b.vx0, b.vy0, b.roll0 = vx, vy, vx, vy, roll

		rollingImpulse := within(b.rollingImpulse.Sub(roll), b.rollingLimit)
		b.roll, b.rollingImpulse = roll.Add(rollingImpulse.Sub(b.rollingImpulse)), rollingImpulse
	}
}

// correct adjusts each contact's impulses so that its bodies close no more
// than their gap in this substep, part by rate of their overlap, and do not slip.
func (w *World) correct(batches []batch, rate float32) {
	var (
		base     = w.base()
		spring   = splat(rate)
		fastest  = splat(-maxPush)
		friction = splat(w.cfg.Friction)
		third    = splat(1.0 / 3) // a disc's rim gives way three times as easily as its centre
	)
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		nx, ny := c.nx, c.ny
		gap := c.gap.Add(dot(nx, ny, b.get(fDX).Sub(a.get(fDX)), b.get(fDY).Sub(a.get(fDY))))
		allowed := most(most(gap, gap.Mul(spring)), fastest)

		ax, ay, bx, by := a.get(fVX), a.get(fVY), b.get(fVX), b.get(fVY)
		vx, vy := bx.Sub(ax), by.Sub(ay)
		normalImpulse := positive(c.normalImpulse.Mul(c.keep).Sub(c.mass.Mul(dot(nx, ny, vx, vy).Add(allowed))))

		aRoll, bRoll := a.get(fRoll), b.get(fRoll)
		slip := nx.Mul(vy).Sub(ny.Mul(vx)).Sub(aRoll.Add(bRoll))
		tangentImpulse := within(c.tangentImpulse.Sub(c.mass.Mul(third).Mul(slip)), normalImpulse.Mul(friction))

		dNormal, dTangent := normalImpulse.Sub(c.normalImpulse), tangentImpulse.Sub(c.tangentImpulse)
		c.normalImpulse, c.tangentImpulse, c.totalImpulse = normalImpulse, tangentImpulse, c.totalImpulse.Add(normalImpulse)
		px, py, turn := nx.Mul(dNormal).Sub(ny.Mul(dTangent)), ny.Mul(dNormal).Add(nx.Mul(dTangent)), dTangent.Add(dTangent)
		a.set(fVX, ax.Sub(px.Mul(c.invMassA)))
		a.set(fVY, ay.Sub(py.Mul(c.invMassA)))
		a.set(fRoll, aRoll.Sub(turn.Mul(c.invMassA)))
		b.set(fVX, bx.Add(px.Mul(c.invMassB)))
		b.set(fVY, by.Add(py.Mul(c.invMassB)))
		b.set(fRoll, bRoll.Sub(turn.Mul(c.invMassB)))
	}
}
