package physics

// Touches lists the pairs of bodies that are less than 0.1 apart or that
// pushed each other in the last step, unless both sleep or a rail runs between
// them. The order has no meaning, but is the same on every run. The slice is
// valid until the next call.
func (w *World) Touches() []Pair {
	w.touches = w.touches[:0]
	if w.Asleep() {
		return w.touches
	}
	listsHold := !w.stale && !w.outOfBounds
	for slot, l := range w.pairs.links {
		if l.empty() {
			continue
		}
		touching := w.tuples(l.a).touches(w.tuples(l.b))
		if touching && listsHold || !touching && w.pairs.pushed(slot) {
			w.addTouch(l)
		}
	}
	others := w.near
	if !listsHold {
		others = w.sweepBodies()
	}
	for _, l := range others {
		if l.a >= walls && w.tuples(l.a).touches(w.tuples(l.b)) {
			w.addTouch(l)
		}
	}
	if len(w.pushedPairs) > 0 {
		w.addPushedPairs()
	}
	return w.touches
}

// addPushedPairs adds to the touches those of w.pushedPairs that are not among them.
func (w *World) addPushedPairs() {
	w.cache.clear(len(w.touches) + len(w.pushedPairs))
	for _, p := range w.touches {
		w.cache.add(link{p.A + walls, p.B + walls})
	}
	for _, l := range w.pushedPairs {
		if w.cache.find(l) == 0 {
			w.cache.add(l)
			w.addTouch(l)
		}
	}
}

// notePushedPairs keeps the pairs that pushed, for Touches.
func (w *World) notePushedPairs() {
	for slot, l := range w.pairs.links {
		if w.pairs.pushed(slot) {
			w.pushedPairs = append(w.pushedPairs, l)
		}
	}
}

// sweepBodies lists the pairs that may be touching where they are now. It
// leaves the simulation as it is.
func (w *World) sweepBodies() []link {
	w.listActive()
	s := &w.sweeper
	area := func(b id) bounds { return around(w.at(b).centre(), w.at(b).radius()+touchGap) }
	s.begin(&w.cfg)
	for _, b := range w.active.bodies {
		s.add(b, area(b))
	}
	s.sweep(maxPairs)
	for _, b := range w.active.bodies {
		if len(s.found) < maxPairs {
			s.found = w.appendSleepers(s.found, b, area(b))
		}
	}
	return s.found
}

func (w *World) addTouch(l link) {
	if a, b := w.at(l.a), w.at(l.b); (a.awake() || b.awake()) && (len(w.scenery.segments) == 0 || !w.parted(a, b)) {
		w.touches = append(w.touches, Pair{l.a - walls, l.b - walls})
	}
}

// parted reports whether an obstacle, however thin, lies between two bodies' centres.
func (w *World) parted(a, b column) bool {
	from, to := a.centre(), b.centre()
	for _, i := range w.findSegments(from, to, 0) {
		if s := &w.scenery.segments[i]; s.timeTo(from, to.sub(from), s.r+onAxis) <= 1 {
			return true
		}
	}
	return false
}

func (a *numbers) touches(b *numbers) bool {
	reach := a[fR] + b[fR] + touchGap
	return norm2(b[fX]-a[fX], b[fY]-a[fY]) < reach*reach
}
