package physics

// prepare measures every contact and adds its last impulses to its bodies'
// accelerations. It returns the sum of their startOverlap.
func (w *World) prepare(seconds float32) (startOverlap float32) {
	w.aimNormals(seconds)
	return w.measure(w.pairs.batches, leak) + w.measure(w.statics.batches, 0)
}

// aimNormals turns each pair's normal to where the two will first touch in this
// step, or else pass closest. The solver takes a contact for a flat surface,
// so this is what keeps a fast body from passing through another, or from
// hitting one that it would miss.
func (w *World) aimNormals(seconds float32) {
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
		t = least(t, splat(seconds)).Masked(t.Greater(zero).And(clear2.Greater(zero)))

		x, y = x.Add(vx.Mul(t)), y.Add(vy.Mul(t))
		distance := dot(x, y, x, y).Sqrt()
		apart := distance.Greater(splat(tiny))
		c.nx, c.ny = x.Div(distance).IfElse(apart, c.nx), y.Div(distance).IfElse(apart, c.ny)
	}
}

// tiny keeps a divisor off zero.
const tiny = 1e-12

func (w *World) measure(batches []batch, leak float32) float32 {
	var allOverlap tally
	base, zero, one := w.base(), splat(0), splat(1)
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		nx, ny := c.nx, c.ny
		gap := dot(nx, ny, b.get(fX).Sub(a.get(fX)), b.get(fY).Sub(a.get(fY))).Sub(a.get(fR).Add(b.get(fR)))
		gap = gap.Mul(splat(1 / substepTime))
		startOverlap := least(c.startOverlap, gap.Neg())
		startOverlap = startOverlap.Masked(startOverlap.Greater(splat(minStartOverlap / substepTime)))
		c.gap, c.startOverlap = gap.Add(startOverlap), startOverlap
		c.closing = dot(nx, ny, a.get(fVX).Sub(b.get(fVX)), a.get(fVY).Sub(b.get(fVY)))

		invA, invB := a.get(fInvMass), b.get(fInvMass)
		awake := invB.Greater(zero)
		c.invMassA, c.invMassB = invA, invB
		mass := splat(1 - leak).Div(invA.Add(invB)).Masked(awake)
		// Impulses that held a heavier pair would blow a lighter one apart.
		carried := mass.Div(c.mass).IfElse(awake.And(mass.Less(c.mass)), one)
		c.mass, c.normalImpulse, c.tangentImpulse = mass, c.normalImpulse.Mul(carried), c.tangentImpulse.Mul(carried)
		c.keep = splat(1-leak).IfElse(awake, one)
		c.totalImpulse = zero
		allOverlap.add(i, startOverlap.Masked(awake))

		px, py := nx.Mul(c.normalImpulse).Sub(ny.Mul(c.tangentImpulse)), ny.Mul(c.normalImpulse).Add(nx.Mul(c.tangentImpulse))
		turn := c.tangentImpulse.Add(c.tangentImpulse)
		a.set(fAX, a.get(fAX).Sub(px.Mul(invA)))
		a.set(fAY, a.get(fAY).Sub(py.Mul(invA)))
		a.set(fARoll, a.get(fARoll).Sub(turn.Mul(invA)))
		b.set(fAX, b.get(fAX).Add(px.Mul(invB)))
		b.set(fAY, b.get(fAY).Add(py.Mul(invB)))
		b.set(fARoll, b.get(fARoll).Sub(turn.Mul(invB)))
	}
	return allOverlap.sum()
}
