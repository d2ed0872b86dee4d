package physics

// nudge works off startOverlap, the overlap that a new body brings, by moving bodies
// without changing their velocity. What it cannot clear in this step, or
// passes on to the next contact, stays startOverlap. So making room throws nothing,
// however tight the spot.
func (w *World) nudge(startOverlap, seconds float32) {
	if startOverlap == 0 {
		w.liftBudget, w.leastOverlap = 0, 0
		return
	}
	if w.leastOverlap == 0 || startOverlap < w.leastOverlap*nudgeProgress {
		w.leastOverlap, w.stalled = startOverlap, 0
	}
	if w.stalled >= nudgePatience {
		return // the box is too full; let it rest as it is
	}
	w.stalled += seconds

	limit, bias := float32(maxNudge/substepTime*seconds), float32(0)
	if w.cfg.Gravity > 0 && !w.reachesCeiling() {
		bias = upwardBias
	}
	for range nudgePasses {
		w.separate(w.pairs.batches, 0.5, bias, limit*2/nudgePasses)
		w.separate(w.statics.batches, 0, 0, largest)
	}
	if bias > 0 {
		w.buckle(limit)
	}
	w.allowLift(w.limitTravel(limit))
	w.keepStartOverlap(w.pairs.batches)
	w.keepStartOverlap(w.statics.batches)
}

// reachesCeiling reports whether the pile has no free surface to carry overlap to.
func (w *World) reachesCeiling() bool {
	for slot, l := range w.statics.links {
		if c, i := w.statics.slot(slot); l.a == ceiling && *lane(&c.gap, i) < supportGap/substepTime {
			return true
		}
	}
	return false
}

// overlap is how far a contact's bodies are into each other after their travel
// so far, leaving aside what their load presses in.
func (c *batch) overlap(dx, dy lanes) lanes {
	return positive(c.startOverlap.Sub(positive(c.gap)).Sub(dot(c.nx, c.ny, dx, dy)))
}

// separate moves a by its share of each overlap, less bias if it is below, and b
// by the rest. Mass plays no part: a small body between two large ones would
// take too long to move them.
func (w *World) separate(batches []batch, share, bias, limit float32) {
	base, zero := w.base(), splat(0)
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		ax, ay, bx, by := a.get(fDX), a.get(fDY), b.get(fDX), b.get(fDY)
		shift := least(c.overlap(bx.Sub(ax), by.Sub(ay)), splat(limit)).Masked(c.mass.Greater(zero))
		forA := shift.Mul(splat(share).Sub(within(c.ny, splat(bias))))
		forB := shift.Sub(forA)
		a.set(fDX, ax.Sub(c.nx.Mul(forA)))
		a.set(fDY, ay.Sub(c.ny.Mul(forA)))
		b.set(fDX, bx.Add(c.nx.Mul(forB)))
		b.set(fDY, by.Add(c.ny.Mul(forB)))
	}
}

// buckle lifts the upper body of each level pair that parting did not help. A
// row that is too long for the box has no other way out.
func (w *World) buckle(limit float32) {
	base, zero := w.base(), splat(0)
	for i := range w.pairs.batches {
		c := &w.pairs.batches[i]
		level := c.ny.Abs().Less(splat(levelSlope)).And(c.startOverlap.Mul(c.mass).Greater(zero))
		if !anyLane(level) {
			continue
		}
		a, b := pick(base, &c.a), pick(base, &c.b)
		ay, by := a.get(fDY), b.get(fDY)
		due, done := least(c.startOverlap, splat(limit)), c.startOverlap.Sub(c.overlap(b.get(fDX).Sub(a.get(fDX)), by.Sub(ay)))
		stuck := done.Less(due.Mul(splat(stuckShare)))
		rise, aAbove := due.Mul(splat(buckleShare)), c.ny.Less(zero)
		a.set(fDY, ay.Add(rise).IfElse(level.And(stuck).And(aAbove), ay))
		b.set(fDY, by.IfElse(aAbove, by.Add(rise).IfElse(level.And(stuck), by)))
	}
}

// limitTravel shortens each body's nudge to limit, and returns the work done
// against gravity.
func (w *World) limitTravel(limit float32) float32 {
	var lifted tally
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		scale := splat(limit).Div(most(splat(limit), dot(b.dx, b.dy, b.dx, b.dy).Sqrt()))
		b.dx, b.dy = b.dx.Mul(scale), b.dy.Mul(scale)
		lifted.add(i, b.r.Mul(b.r).Mul(b.dy))
	}
	return float32(lifted.sum() * (w.cfg.Gravity * substepTime))
}

// keepStartOverlap makes what overlap is left the new startOverlap, so that the springs feel
// nothing of the nudge.
func (w *World) keepStartOverlap(batches []batch) {
	base := w.base()
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		startOverlap := c.overlap(b.get(fDX).Sub(a.get(fDX)), b.get(fDY).Sub(a.get(fDY)))
		c.gap, c.startOverlap = c.gap.Sub(c.startOverlap).Add(startOverlap), startOverlap
	}
}
