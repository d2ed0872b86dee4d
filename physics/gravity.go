package physics

// up is the direction away from gravity for bodies of radius r at (x, y). It
// is a unit vector, but fades to zero as a body comes to cover the attractor,
// where the pulls on its two sides cancel.
func (w *World) up(x, y, r lanes) (upX, upY lanes) {
	if !w.cfg.Attracts {
		return splat(0), splat(1)
	}
	x, y = x.Sub(splat(w.cfg.Attractor.X)), y.Sub(splat(w.cfg.Attractor.Y))
	scale := splat(1).Div(most(dot(x, y, x, y).Sqrt(), r))
	return x.Mul(scale), y.Mul(scale)
}

// slant splits the normals of a batch into their level part, which is positive
// to the right of up, and their upward part.
func (w *World) slant(c *batch) (level, upward lanes) {
	if w.cfg.Attracts {
		return w.slantAroundAttractor(c)
	}
	return c.nx, c.ny
}

func (w *World) slantAroundAttractor(c *batch) (level, upward lanes) {
	x, y, r := pick(w.base(), &c.b).get3(fX)
	// Halfway to the point of contact, which may itself be the attractor.
	r = r.Mul(splat(0.5))
	upX, upY := w.up(x.Sub(c.nx.Mul(r)), y.Sub(c.ny.Mul(r)), splat(tiny))
	return c.nx.Mul(upY).Sub(c.ny.Mul(upX)), dot(c.nx, c.ny, upX, upY)
}

// potential is the energy that bodies have from their height.
func (w *World) potential(b *block, x, y, r lanes) lanes {
	height := positive(y.Sub(r))
	if w.cfg.Attracts {
		x, y = x.Sub(splat(w.cfg.Attractor.X)), y.Sub(splat(w.cfg.Attractor.Y))
		height = dot(x, y, x, y).Sqrt()
		covered := positive(r.Sub(height))
		height = height.Add(covered.Mul(covered).Div(r.Add(r))).Masked(b.maxX.Greater(splat(0))) // a spare column has none
	}
	return r.Mul(r).Mul(splat(w.cfg.Gravity)).Mul(height)
}
