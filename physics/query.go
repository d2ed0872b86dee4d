package physics

// Len is the number of bodies.
func (w *World) Len() int { return len(w.tags) }

// Body returns the i-th body, in the order in which they were added.
func (w *World) Body(i int) Body {
	tag, c := w.tags[i], w.at(id(i)+walls)
	return Body{
		X: c[fX], Y: c[fY], VX: c[fVX], VY: c[fVY], R: c[fR],
		Spin: c[fRoll] / c[fR], Cos: c[fCos], Sin: c[fSin], Tag: tag,
	}
}

// Bodies returns every body. The slice is the world's own: it is only to be
// read, and only until the world next changes.
func (w *World) Bodies() []Body {
	if !w.viewed {
		w.view, w.viewed = resize(w.view, w.Len()), true
		for i := range w.view {
			w.view[i] = w.Body(i)
		}
	}
	return w.view
}

// Touched reports whether a wall or another body has ever pushed body i.
func (w *World) Touched(i int) bool {
	_ = w.tags[i]
	return w.at(id(i) + walls)[fLanded] != 0
}

// Asleep reports whether every body sleeps, so that a step changes nothing.
func (w *World) Asleep() bool { return w.awake == 0 }

// Impacts lists the bounces of the last step, by the indices that the bodies
// had then. The slice is valid until the next step.
func (w *World) Impacts() []Impact { return w.impacts }

// Effort counts the bodies and contacts that the last step solved. It goes with
// the step's time but is the same on every machine, so a caller can ration it.
func (w *World) Effort() int { return w.effort }

// Sweep drops a disc of radius r straight down from (x, y), without changing
// the world. It returns the height of the disc's centre when it first touches
// something, and the index of that body, or [Wall] for the floor.
func (w *World) Sweep(x, y, r float32) (restY float32, hit int) {
	restY, hit = r, Wall
	for b := walls; b < w.end(); b++ {
		c := w.at(b)
		reach, across := r+c[fR], x-c[fX]
		if abs(across) >= reach {
			continue
		}
		rise := sqrt((reach - across) * (reach + across))
		if top := min(c[fY]+rise, y); top > restY && c[fY]-rise < y {
			restY, hit = top, int(b-walls)
		}
	}
	return restY, hit
}
