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
	if w.cfg.Gravity > 0 && (w.cfg.Attracts || !w.reachesCeiling()) {
		bias = upwardBias
	}
	for range nudgePasses {
		w.separate(w.pairs.batches, 0.5, bias, limit*2/nudgePasses)
		w.separate(w.onSegments.batches, 0, 0, largest)
		w.separate(w.onWalls.batches, 0, 0, largest)
	}
	if bias > 0 {
		w.buckle(limit)
	}
	w.allowLift(w.limitTravel(limit))
	for _, list := range w.lists() {
		w.keepStartOverlap(list.batches)
	}
}

// reachesCeiling reports whether the pile has no free surface to carry overlap to.
func (w *World) reachesCeiling() bool {
	for slot, l := range w.onWalls.links {
		if c, i := w.onWalls.slot(slot); l.a == ceiling && *lane(&c.gap, i) < supportGap/substepTime {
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
		ax, ay := a.get2(fDX)
		bx, by := b.get2(fDX)
		_, upward := w.slant(c)
		shift := least(c.overlap(bx.Sub(ax), by.Sub(ay)), splat(limit)).Masked(c.mass.Greater(zero))
		forA := shift.Mul(splat(share).Sub(within(upward, splat(bias))))
		forB := shift.Sub(forA)
		a.set2(fDX, ax.Sub(c.nx.Mul(forA)), ay.Sub(c.ny.Mul(forA)))
		b.set2(fDX, bx.Add(c.nx.Mul(forB)), by.Add(c.ny.Mul(forB)))
	}
}

// buckle lifts the upper body of each level pair that parting did not help. A
// row that is too long for the box has no other way out.
func (w *World) buckle(limit float32) {
	base, zero := w.base(), splat(0)
	for i := range w.pairs.batches {
		c := &w.pairs.batches[i]
		_, upward := w.slant(c)
		level := upward.Abs().Less(splat(levelSlope)).And(c.startOverlap.Mul(c.mass).Greater(zero))
		if !anyLane(level) {
			continue
		}
		a, b := pick(base, &c.a), pick(base, &c.b)
		ax, ay := a.get2(fDX)
		bx, by := b.get2(fDX)
		due, done := least(c.startOverlap, splat(limit)), c.startOverlap.Sub(c.overlap(bx.Sub(ax), by.Sub(ay)))
		rise := due.Mul(splat(buckleShare)).Masked(level.And(done.Less(due.Mul(splat(stuckShare)))))
		forA := rise.Masked(upward.Less(zero))
		forB := rise.Sub(forA)
		x, y, r := b.get3(fX)
		upX, upY := w.up(x, y, most(r, splat(tiny)))
		a.set2(fDX, ax.Add(upX.Mul(forA)), ay.Add(upY.Mul(forA)))
		b.set2(fDX, bx.Add(upX.Mul(forB)), by.Add(upY.Mul(forB)))
	}
}

// limitTravel shortens each body's nudge to limit, and returns the work done
// against gravity.
func (w *World) limitTravel(limit float32) float32 {
	var lifted tally
	for i, b := range w.active.blocks {
		dx, dy := b.travel.get2()
		scale := splat(limit).Div(most(splat(limit), dot(dx, dy, dx, dy).Sqrt()))
		dx, dy = dx.Mul(scale), dy.Mul(scale)
		b.travel.set2(dx, dy)
		x, y, r := b.place.get3()
		upX, upY := w.up(x, y, r)
		lifted.add(i, r.Mul(r).Mul(dot(dx, dy, upX, upY)))
	}
	return float32(lifted.sum() * (w.cfg.Gravity * substepTime))
}

// keepStartOverlap makes what overlap is left the new startOverlap, so that the springs feel
// nothing of the nudge.
func (w *World) keepStartOverlap(batches []batch) {
	base := w.base()
	for i := range batches {
		c := &batches[i]
		startOverlap := c.overlap(difference(pick(base, &c.a), pick(base, &c.b), fDX))
		c.gap, c.startOverlap = c.gap.Sub(c.startOverlap).Add(startOverlap), startOverlap
	}
}

// easeJams hands to nudging the overlap of pairs that are stuck deep in each
// other. Friction can lock a row that was rammed in between two obstacles, and
// no spring would then free it.
func (w *World) easeJams() {
	if w.sinceLook != 0 || len(w.onSegments.links) == 0 {
		return
	}
	for i := range w.pairs.batches {
		c := &w.pairs.batches[i]
		jammed := c.gap.Less(splat(-jamOverlap / substepTime)).And(c.closing.Abs().Less(splat(dustSpeed)))
		c.startOverlap = splat(noHistory.startOverlap).IfElse(jammed, c.startOverlap)
	}
}
