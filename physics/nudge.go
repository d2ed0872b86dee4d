package physics

// nudge works off slack, the overlap that a new body brings, by moving bodies
// without changing their velocity. What it cannot clear in this step, or
// passes on to the next contact, stays slack. So making room throws nothing,
// however tight the spot.
func (w *World) nudge() {
	for range nudgePasses {
		w.part(w.pairs.batches, 0.5)
		w.part(w.sides.batches, 0)
	}
	limit := splat(maxNudge / substepTime)
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		scale := limit.Div(most(limit, dot(b.dx, b.dy, b.dx, b.dy).Sqrt()))
		b.dx, b.dy = b.dx.Mul(scale), b.dy.Mul(scale)
	}
	w.reslack(w.pairs.batches)
	w.reslack(w.sides.batches)
}

// overlap is how far a contact's bodies are into each other after their travel
// so far, leaving aside what their load presses in.
func (c *batch) overlap(dx, dy lanes) lanes {
	return positive(c.slack.Sub(positive(c.gap)).Sub(dot(c.nx, c.ny, dx, dy)))
}

// part moves a by shareA of each overlap, and b by the rest. Mass plays no
// part: a small body between two large ones would take too long to move them.
func (w *World) part(batches []batch, shareA float32) {
	base, zero := w.base(), splat(0)
	limit, forA, forB := splat(2*maxNudge/substepTime/float32(nudgePasses)), splat(shareA), splat(1-shareA)
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		ax, ay, bx, by := a.get(fDX), a.get(fDY), b.get(fDX), b.get(fDY)
		shift := c.overlap(bx.Sub(ax), by.Sub(ay)).Masked(c.mass.Greater(zero))
		if shareA > 0 {
			shift = least(shift, limit)
		}
		x, y := c.nx.Mul(shift), c.ny.Mul(shift)
		a.set(fDX, ax.Sub(x.Mul(forA)))
		a.set(fDY, ay.Sub(y.Mul(forA)))
		b.set(fDX, bx.Add(x.Mul(forB)))
		b.set(fDY, by.Add(y.Mul(forB)))
	}
}

func (w *World) reslack(batches []batch) {
	base := w.base()
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		slack := c.overlap(b.get(fDX).Sub(a.get(fDX)), b.get(fDY).Sub(a.get(fDY)))
		c.gap, c.slack = c.gap.Sub(c.slack).Add(slack), slack
	}
}
