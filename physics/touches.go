package physics

// Touches lists the pairs of bodies that are less than 0.1 apart or that
// pushed each other in the last step, unless both sleep. The order has no
// meaning, but is the same on every run. The slice is valid until the next call.
func (w *World) Touches() []Pair {
	w.touches = w.touches[:0]
	if w.Asleep() {
		return w.touches
	}
	listsHold := !w.stale && !w.strayed
	for slot, l := range w.pairs.links {
		if l.empty() {
			continue
		}
		touching := w.closerThan(l, touchGap)
		if touching && listsHold || !touching && w.pairs.pushed(slot) {
			w.addTouch(l)
		}
	}
	others := w.near
	if !listsHold {
		others = w.sweepBodies()
	}
	for _, l := range others {
		if l.a >= walls && w.closerThan(l, touchGap) {
			w.addTouch(l)
		}
	}
	if len(w.met) > 0 {
		w.addMeetings()
	}
	return w.touches
}

// addMeetings adds to the touches those of w.met that are not among them.
func (w *World) addMeetings() {
	w.memory.clear(len(w.touches) + len(w.met))
	for _, p := range w.touches {
		w.memory.add(link{p.A + walls, p.B + walls}, history{})
	}
	for _, l := range w.met {
		if w.memory.find(l) == 0 {
			w.memory.add(l, history{})
			w.addTouch(l)
		}
	}
}

// noteMeetings keeps the pairs that pushed, for Touches.
func (w *World) noteMeetings() {
	for slot, l := range w.pairs.links {
		if w.pairs.pushed(slot) {
			w.met = append(w.met, l)
		}
	}
}

func (w *World) addTouch(l link) {
	if w.at(l.a)[fAwake]+w.at(l.b)[fAwake] > 0 {
		w.touches = append(w.touches, Pair{l.a - walls, l.b - walls})
	}
}

func (w *World) closerThan(l link, gap float32) bool {
	a, b := w.at(l.a), w.at(l.b)
	reach := a[fR] + b[fR] + gap
	return norm2(b[fX]-a[fX], b[fY]-a[fY]) < reach*reach
}
