package physics

// bounce gives each contact that pushed its final speed along the normal:
// zero for a resting contact, and restitution × the closing speed otherwise.
func (w *World) bounce(n int) {
	w.skipSkimmedSegments(n)
	relayed := w.relayBlows(n)
	for _, list := range w.lists() {
		w.rebound(list, relayed)
	}
}

// skipSkimmedSegments leaves out of the bounce the segments that only shared
// in a blow, and those that a body on a curved rail has left behind.
func (w *World) skipSkimmedSegments(n int) {
	zero, fall := splat(0), splat(w.cfg.Gravity*substepTime*float32(n))
	for i := range w.onSegments.batches {
		c := &w.onSegments.batches[i]
		vx, vy := pick(w.base(), &c.b).get2(fVX)
		_, upward := w.slant(c)
		met := c.totalImpulse.Mul(c.invMassB).Sub(dot(c.nx, c.ny, vx, vy)).Sub(fall.Mul(upward))
		c.closing = c.closing.Masked(met.Greater(splat(restingSpeed - dustSpeed)))
		current := c.normalImpulse.Greater(zero).Or(c.closing.Greater(zero))
		c.totalImpulse = c.totalImpulse.IfElse(current, least(c.totalImpulse, splat(tiny)))
	}
}

// pushed is set for the contacts that are awake and pushed in this step.
func (c *batch) pushed() mask { return c.totalImpulse.Greater(splat(0)).And(c.mass.Greater(splat(0))) }

func (w *World) rebound(list *contacts, relayed bool) {
	base, zero, batches := w.base(), splat(0), list.batches
	for i := range batches {
		c := &batches[i]
		pushed := c.pushed()
		hard := c.closing.GreaterEqual(splat(restingSpeed)).And(pushed)
		parting := zero
		if anyLane(hard) {
			parting = w.landingSpeed(list, c).Mul(list.surface(i).restitution).Masked(hard)
			// A blow is over; it is no guess at the next step's impulse.
			c.normalImpulse, c.tangentImpulse = zero.IfElse(hard, c.normalImpulse), zero.IfElse(hard, c.tangentImpulse)
			w.listImpacts(list.links[i*width:], c.closing.Masked(hard))
		}
		if relayed {
			parting = parting.Add(list.blows[i].extraParting)
		}

		a, b := pick(base, &c.a), pick(base, &c.b)
		ax, ay, aRoll := a.get3(fVX)
		bx, by, bRoll := b.get3(fVX)
		lack := parting.Sub(dot(c.nx, c.ny, bx.Sub(ax), by.Sub(ay)))
		// It may take back what it pushed in this step, but never pull.
		impulse := most(lack.Div(c.invMassA.Add(c.invMassB)), c.totalImpulse.Neg()).Masked(pushed)
		px, py := c.nx.Mul(impulse), c.ny.Mul(impulse)
		b.set3(fVX, bx.Add(px.Mul(c.invMassB)), by.Add(py.Mul(c.invMassB)), bRoll)
		if list == &w.pairs {
			a.set3(fVX, ax.Sub(px.Mul(c.invMassA)), ay.Sub(py.Mul(c.invMassA)), aRoll)
		}
	}
}

// landingSpeed is the closing speed at the moment of touching. Against what is
// fixed, that includes the fall across the gap that the step began with.
func (w *World) landingSpeed(list *contacts, c *batch) lanes {
	if w.cfg.Arcade || list == &w.pairs {
		return c.closing
	}
	_, upward := w.slant(c)
	gained := positive(c.gap).Mul(upward).Mul(splat(2 * w.cfg.Gravity * substepTime))
	return positive(c.closing.Mul(c.closing).Add(gained)).Sqrt()
}

func (w *World) listImpacts(links []link, speeds lanes) {
	for i := range width {
		speed, l := *lane(&speeds, i), links[i]
		switch {
		case speed == 0:
		case l.a < 0:
			w.impacts = append(w.impacts, Impact{l.b - walls, w.segment(l.a).hit, speed})
		case l.a < walls:
			w.impacts = append(w.impacts, Impact{l.b - walls, Wall, speed})
		default:
			w.impacts = append(w.impacts, Impact{l.a - walls, l.b - walls, speed})
		}
	}
}
