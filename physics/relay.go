package physics

// The solver treats bodies that touch as one lump, so it shares a blow among
// them all. Lively balls do otherwise: each hits the next, as in Newton's
// cradle. relayBlows works those hits out one by one, from the velocities that
// the step began with, and puts their impulses in place of the solver's.

// A blow is what relayBlows knows of a batch.
type blow struct {
	resting      lanes // the impulse of a substep that the contact began the step with
	impulse      lanes // the sum of its hits
	extraParting lanes // what the hits of other contacts add to its final speed
}

func (w *World) relays() bool { return !w.cfg.Arcade && w.cfg.Restitution >= livelyRestitution }

func (w *World) noteRestingImpulses() {
	if !w.relays() {
		return
	}
	for _, list := range w.lists() {
		list.blows = resize(list.blows, len(list.batches))
		for i := range list.batches {
			list.blows[i] = blow{resting: list.batches[i].normalImpulse}
		}
	}
}

// relayBlows reports whether there were any.
func (w *World) relayBlows(n int) bool {
	if !w.relays() {
		return false
	}
	// The accelerations are spent, and now hold what the hits add to each velocity.
	for _, b := range w.active.blocks {
		b.acceleration = tuple{}
	}
	for pass := range relayPasses {
		hit := false
		for _, list := range w.lists() {
			hit = w.hitOnce(list) || hit
		}
		if !hit && pass == 0 {
			return false
		} else if !hit {
			break
		}
	}
	for _, list := range w.lists() {
		w.replaceImpulses(list, float32(n))
	}
	w.leastOverlap = 0 // nudging starts afresh
	return true
}

// closingAfterHits is the contacts' closing speed after the hits so far.
func (w *World) closingAfterHits(c *batch) lanes {
	vx, vy := difference(pick(w.base(), &c.a), pick(w.base(), &c.b), fAX)
	return c.closing.Sub(dot(c.nx, c.ny, vx, vy))
}

// isBlow is set for the contacts that pushed, if this closing speed is one to pass on.
func (w *World) isBlow(c *batch, closing lanes) mask {
	_, upward := w.slant(c)
	falling := least(splat(1), upward.Abs().Mul(splat(1/relaySlope))).Mul(splat(w.cfg.Gravity * (relaySteps * stepTime)))
	return closing.GreaterEqual(falling.Add(splat(restingSpeed))).And(c.pushed())
}

// hitOnce bounces each contact that pushed and is closing, and reports whether any was.
func (w *World) hitOnce(list *contacts) (hit bool) {
	for i := range list.batches {
		c := &list.batches[i]
		closing := w.closingAfterHits(c)
		hard := w.isBlow(c, closing)
		if anyLane(hard) {
			impulse := closing.Mul(list.surface(i).restitution.Add(splat(1))).Div(c.invMassA.Add(c.invMassB)).Masked(hard)
			list.blows[i].impulse = list.blows[i].impulse.Add(impulse)
			w.applyAlongNormal(c, fAX, impulse)
			hit = true
		}
	}
	return hit
}

func (w *World) replaceImpulses(list *contacts, substeps float32) {
	for i := range list.batches {
		c, blow := &list.batches[i], &list.blows[i]
		hit := blow.impulse.Greater(splat(0)).Or(w.isBlow(c, c.closing))
		if !anyLane(hit) {
			continue
		}
		// Its friction has acted, so it must still count as having pushed.
		total := most(blow.resting.Mul(splat(substeps)).Add(blow.impulse), splat(tiny)).IfElse(hit, c.totalImpulse)
		w.applyAlongNormal(c, fVX, total.Sub(c.totalImpulse))
		c.totalImpulse, c.normalImpulse = total, blow.resting.IfElse(hit, c.normalImpulse)
		c.tangentImpulse = splat(0).IfElse(hit, c.tangentImpulse)
		// The dent that the solver made must not spring back as well.
		c.startOverlap = splat(noHistory.startOverlap).IfElse(hit.And(blow.resting.Less(splat(tiny))), c.startOverlap)

		alone := c.closing.Mul(list.surface(i).restitution).Masked(c.closing.GreaterEqual(splat(restingSpeed)))
		extra := w.closingAfterHits(c).Add(alone).Neg()
		blow.extraParting = extra.Masked(hit.And(extra.Abs().Greater(splat(snapSpeed))))
	}
}

// applyAlongNormal parts the contacts' bodies, in the tuple that starts at f.
func (w *World) applyAlongNormal(c *batch, f field, impulse lanes) {
	a, b := pick(w.base(), &c.a), pick(w.base(), &c.b)
	px, py := c.nx.Mul(impulse), c.ny.Mul(impulse)
	x, y, roll := a.get3(f)
	a.set3(f, x.Sub(px.Mul(c.invMassA)), y.Sub(py.Mul(c.invMassA)), roll)
	x, y, roll = b.get3(f)
	b.set3(f, x.Add(px.Mul(c.invMassB)), y.Add(py.Mul(c.invMassB)), roll)
}
