package physics

// Len is the number of bodies.
func (w *World) Len() int { return len(w.tags) }

// Body returns the i-th body, in the order in which they were added.
func (w *World) Body(i int) (b Body) {
	w.readBody(i, &b)
	return b
}

func (w *World) readBody(i int, b *Body) {
	b.Tag = w.tags[i]
	c := w.at(id(i) + walls)
	b.X, b.Y, b.VX, b.VY, b.R = c.get(fX), c.get(fY), c.get(fVX), c.get(fVY), c.get(fR)
	b.Spin, b.Cos, b.Sin = c.get(fRoll)/c.get(fR), c.get(fCos), c.get(fSin)
}

// Bodies returns every body. The slice is the world's own: it is only to be
// read, and only until the world next changes.
func (w *World) Bodies() []Body {
	if !w.viewed {
		w.view, w.viewed = resize(w.view, w.Len()), true
		for i := range w.view {
			w.readBody(i, &w.view[i])
		}
	}
	return w.view
}

// Touched reports whether anything has ever pushed body i.
func (w *World) Touched(i int) bool {
	_ = w.tags[i]
	return w.at(id(i)+walls).get(fLanded) != 0
}

// Asleep reports whether every body sleeps, so that a step changes nothing.
func (w *World) Asleep() bool { return w.awake == 0 }

// Impacts lists the bounces of the last step, by the indices that the bodies
// had then. The slice is valid until the next step.
func (w *World) Impacts() []Impact { return w.impacts }

// Effort counts the bodies, neighbours and contacts that the last step handled. It goes with
// the step's time but is the same on every machine, so a caller can ration it.
func (w *World) Effort() int { return w.effort }
