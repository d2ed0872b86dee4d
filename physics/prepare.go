package physics

// weigh gives each body its mass and the forces that are not contacts.
func (w *World) weigh() {
	if w.maxEnergy == unknownEnergy {
		w.maxEnergy = w.energyCeiling()
	}
	var (
		zero, one = splat(0), splat(1)
		fall      = splat(-w.cfg.Gravity * substepTime)
		tip       = splat(abs(w.cfg.Gravity) * substepTime * tilt)
		middle    = splat(w.cfg.Width / 2)
	)
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		mass := b.r.Mul(b.r)
		held := b.supports.GreaterEqual(splat(firmSupport))
		inertia := most(mass, b.burden.Masked(held))
		b.invMass = b.awake.Div(inertia)
		b.ay = fall.Mul(mass.Div(inertia)).Mul(b.awake)

		// A body that stands on one other has no rolling resistance, and
		// feels a slope even on the very top.
		perched := b.supports.Less(splat(firmSupport)).And(b.load.Greater(zero)).And(b.lean.Abs().Less(splat(tilt)))
		rightward := b.lean.Greater(zero).Or(b.lean.GreaterEqual(zero).And(middle.GreaterEqual(b.x)))
		b.ax = tip.IfElse(rightward, tip.Neg()).Masked(perched).Mul(b.awake)
		b.brakeLimit = b.load.Mul(b.invMass).Mul(splat(2 * rollingResistance * min(1, w.cfg.Friction*10))).Masked(held)
		b.brake = within(b.brake, b.brakeLimit)
		b.aRoll = b.brake

		b.dx, b.dy = zero, zero
		asleep := b.awake.Less(one)
		b.load, b.supports, b.lean, b.burden = b.load.Masked(asleep), b.supports.Masked(asleep), b.lean.Masked(asleep), b.burden.Masked(asleep)
	}
}

// prepare measures every contact and adds its last impulses to its bodies'
// accelerations. It reports whether any has slack to nudge away.
func (w *World) prepare() bool {
	w.aim()
	pairs, sides := w.measure(w.pairs.batches, leak), w.measure(w.sides.batches, 0)
	return pairs || sides
}

// aim turns each pair's normal to where the two will first touch in this
// step, or else pass closest. The solver takes a contact for a flat surface,
// so this is what keeps a fast body from passing through another, or from
// hitting one that it would miss.
func (w *World) aim() {
	base, zero := w.base(), splat(0)
	for i := range w.pairs.batches {
		c := &w.pairs.batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		x, y := b.get(fX).Sub(a.get(fX)), b.get(fY).Sub(a.get(fY))
		vx, vy := b.get(fVX).Sub(a.get(fVX)), b.get(fVY).Sub(a.get(fVY))
		reach := a.get(fR).Add(b.get(fR))

		speed2, along := dot(vx, vy, vx, vy), dot(x, y, vx, vy)
		clear2 := dot(x, y, x, y).Sub(reach.Mul(reach))
		root := positive(along.Mul(along).Sub(speed2.Mul(clear2))).Sqrt()
		t := along.Add(root).Neg().Div(speed2.Add(splat(tiny)))
		t = least(t, splat(stepTime)).Masked(t.Greater(zero).And(clear2.Greater(zero)))

		x, y = x.Add(vx.Mul(t)), y.Add(vy.Mul(t))
		distance := dot(x, y, x, y).Sqrt()
		apart := distance.Greater(splat(tiny))
		c.nx, c.ny = x.Div(distance).IfElse(apart, c.nx), y.Div(distance).IfElse(apart, c.ny)
	}
}

// tiny keeps a divisor off zero.
const tiny = 1e-12

func (w *World) measure(batches []batch, leak float32) (overlapping bool) {
	base, zero, one := w.base(), splat(0), splat(1)
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		nx, ny := c.nx, c.ny
		gap := dot(nx, ny, b.get(fX).Sub(a.get(fX)), b.get(fY).Sub(a.get(fY))).Sub(a.get(fR).Add(b.get(fR)))
		gap = gap.Mul(splat(1 / substepTime))
		slack := least(c.slack, gap.Neg())
		slack = slack.Masked(slack.Greater(splat(leastSlack / substepTime)))
		c.gap, c.slack = gap.Add(slack), slack
		c.closing = dot(nx, ny, a.get(fVX).Sub(b.get(fVX)), a.get(fVY).Sub(b.get(fVY)))

		invA, invB := a.get(fInvMass), b.get(fInvMass)
		awake := invB.Greater(zero)
		c.invMassA, c.invMassB = invA, invB
		c.mass = splat(1 - leak).Div(invA.Add(invB)).Masked(awake)
		c.keep = splat(1-leak).IfElse(awake, one)
		c.total = zero
		overlapping = overlapping || anyLane(slack.Greater(zero).And(awake))

		px, py := nx.Mul(c.push).Sub(ny.Mul(c.rub)), ny.Mul(c.push).Add(nx.Mul(c.rub))
		turn := c.rub.Add(c.rub)
		a.set(fAX, a.get(fAX).Sub(px.Mul(invA)))
		a.set(fAY, a.get(fAY).Sub(py.Mul(invA)))
		a.set(fARoll, a.get(fARoll).Sub(turn.Mul(invA)))
		b.set(fAX, b.get(fAX).Add(px.Mul(invB)))
		b.set(fAY, b.get(fAY).Add(py.Mul(invB)))
		b.set(fARoll, b.get(fARoll).Sub(turn.Mul(invB)))
	}
	return overlapping
}
