package physics

// accumulateLoads tells each body what touches it, from which side and how hard.
func (w *World) accumulateLoads() {
	w.loadPairs()
	for _, b := range w.active.blocks {
		_, supports := b.loads.get2()
		b.neighbours = supports.IfElse(b.awake.Greater(splat(0)), b.neighbours)
	}
	w.loadFixed(&w.onSegments)
	w.loadFixed(&w.onWalls)
	if len(w.onSegments.links) > 0 || w.cfg.Attracts {
		w.releaseOnSlopes()
	}
	if w.aids.hold < 1 {
		w.releaseOnIce()
	}
}

func (w *World) loadPairs() {
	base, zero, batches := w.base(), splat(0), w.pairs.batches
	share := splat(1.0 / massRatio)
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		load, support := c.loadAndSupport()
		level, upward := w.slant(c)
		lean := level.Mul(support)
		loads, supports, leans, spread := a.get4(fLoad)
		a.set4(fLoad, loads.Add(load), supports.Add(support), leans.Sub(lean), spread.Add(lean.Abs()))
		loads, supports, leans, spread = b.get4(fLoad)
		b.set4(fLoad, loads.Add(load), supports.Add(support), leans.Add(lean), spread.Add(lean.Abs()))

		// The upper body bears on the lower, the more so the squarer it sits.
		awake, square := c.mass.Greater(zero), upward.Mul(upward).Mul(share)
		raiseMassAbove(a, square.Div(c.invMassB).Masked(awake.And(upward.Greater(zero))))
		raiseMassAbove(b, square.Div(c.invMassA).Masked(awake.And(upward.Less(zero))))
	}
}

// loadFixed counts walls and segments. A level floor holds a body by itself. A
// slope is one support, as another body is. A wall that the body only grazes,
// and does not lean toward, is half a support.
func (w *World) loadFixed(list *contacts) {
	base, zero, one := w.base(), splat(0), splat(1)
	levelEnough := splat(max(flatSlope, floorSlope*w.aids.rolling))
	for i := range list.batches {
		c := &list.batches[i]
		b := pick(base, &c.b)
		load, touching := c.loadAndSupport()
		level, upward := w.slant(c)
		loads, supports, lean, spread := b.get4(fLoad)

		below := upward.Greater(splat(floorSlope))
		holds := list.surface(i).holds
		isFloor := holds.Masked(below.And(level.Abs().Less(levelEnough)))
		slope := touching.Mul(one.Sub(isFloor)).Masked(below)
		leant := load.Greater(zero).Or(lean.Mul(level).Less(zero))
		support := touching.Mul(one.Add(isFloor.Mul(splat(firmSupport-1))).IfElse(below, one.IfElse(leant, splat(0.5))))
		// Nothing balances on a flat slope, however gentle, so it counts as a full lean.
		level = one.IfElse(level.Greater(zero), one.Neg()).IfElse(holds.Greater(zero), level)
		spread = spread.Add(level.Abs().IfElse(slope.Greater(zero), support.Masked(leant)))
		b.set4(fLoad, loads.Add(load), supports.Add(support), lean.Add(level.Mul(slope)), spread)
		b.set(fOnSlope, b.get(fOnSlope).Add(slope))
	}
}

// releaseOnSlopes leaves a body on a slope unheld if all that it touches
// pushes it the same way, as when it leads others down a ramp.
func (w *World) releaseOnSlopes() {
	for _, b := range w.active.blocks {
		load, supports, lean, spread := b.loads.get4()
		_, onSlope := b.bearing.get2()
		free := onSlope.Greater(splat(0)).And(spread.Sub(lean.Abs()).Less(splat(flatSlope)))
		b.loads.set4(load, least(supports, splat(1)).IfElse(free, supports), lean, spread)
	}
}

// releaseOnIce lets a body that lies alone on the floor slide from under a heavy
// one, with no more inertia than its own, so that momentum is kept.
func (w *World) releaseOnIce() {
	for _, b := range w.active.blocks {
		_, supports := b.loads.get2()
		massAbove, onSlope := b.bearing.get2()
		onFloorAlone := supports.Sub(b.neighbours).Sub(splat(firmSupport)).Abs().Less(splat(tiny))
		free := onFloorAlone.And(b.neighbours.Less(splat(2)))
		b.bearing.set2(massAbove.Mul(splat(w.aids.hold)).IfElse(free, massAbove), onSlope)
	}
}

// loadAndSupport returns a contact's load, which is above 0 if it pushed at
// all in this step, and 1 if it pushed or touches.
func (c *batch) loadAndSupport() (load, support lanes) {
	awake, pushed := c.mass.Greater(splat(0)), c.totalImpulse.Greater(splat(0))
	touching := pushed.Or(c.gap.Less(splat(supportGap / substepTime)))
	return most(c.normalImpulse, splat(tiny)).Masked(pushed.And(awake)), oneIf(touching.And(awake))
}
