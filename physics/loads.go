package physics

// accumulateLoads tells each body what touches it, from which side and how hard.
func (w *World) accumulateLoads() {
	base, zero, one := w.base(), splat(0), splat(1)
	for i := range w.pairs.batches {
		c := &w.pairs.batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		load, support := c.loadAndSupport()
		lean := c.nx.Mul(support)
		a.set(fLoad, a.get(fLoad).Add(load))
		b.set(fLoad, b.get(fLoad).Add(load))
		a.set(fSupports, a.get(fSupports).Add(support))
		b.set(fSupports, b.get(fSupports).Add(support))
		a.set(fLean, a.get(fLean).Sub(lean))
		b.set(fLean, b.get(fLean).Add(lean))
		a.set(fSpread, a.get(fSpread).Add(lean.Abs()))
		b.set(fSpread, b.get(fSpread).Add(lean.Abs()))

		// The upper body burdens the lower, the more so the squarer it sits.
		awake, share := c.mass.Greater(zero), c.ny.Mul(c.ny).Mul(splat(1.0/massRatio))
		a.set(fMassAbove, most(a.get(fMassAbove), share.Div(c.invMassB).Masked(awake.And(c.ny.Greater(zero)))))
		b.set(fMassAbove, most(b.get(fMassAbove), share.Div(c.invMassA).Masked(awake.And(c.ny.Less(zero)))))
	}
	for i := range w.statics.batches {
		c := &w.statics.batches[i]
		b := pick(base, &c.b)
		load, support := c.loadAndSupport()
		// The floor holds a body by itself. A wall that it only grazes, and
		// does not lean toward, is half a support.
		leant := load.Greater(zero).Or(b.get(fLean).Mul(c.nx).Less(zero))
		support = support.Mul(splat(firmSupport).IfElse(c.ny.Greater(zero), one.IfElse(leant, splat(0.5))))
		b.set(fLoad, b.get(fLoad).Add(load))
		b.set(fSupports, b.get(fSupports).Add(support))
		b.set(fSpread, b.get(fSpread).Add(support.Masked(leant)))
	}
}

// loadAndSupport returns a contact's load, which is above 0 if it pushed at all in
// this step, and 1 if it pushed or touches.
func (c *batch) loadAndSupport() (load, support lanes) {
	awake, pushed := c.mass.Greater(splat(0)), c.totalImpulse.Greater(splat(0))
	touching := pushed.Or(c.gap.Less(splat(supportGap / substepTime)))
	return most(c.normalImpulse, splat(tiny)).Masked(pushed.And(awake)), splat(1).Masked(touching.And(awake))
}
