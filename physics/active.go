package physics

// active is the part of a world that a step works on. It follows from which
// bodies sleep, so it is never copied or stored.
//
// Sleepers are left out, and their contacts are parked until they wake. An
// arcade world keeps them in, because the order in which it solves its
// contacts, and so every bit of its motion, depends on theirs.
type active struct {
	bodies     []id
	blocks     []*block // the whole groups that hold them
	restEnergy float32  // of the other groups
	listed     bool     // the above are up to date

	sleepers tree // of the bodies that are left out
	indexed  bool // sleepers is up to date
}

func (a *active) forget() { a.listed, a.indexed = false, false }

// leavesOut reports whether a step does no work on this body.
func (w *World) leavesOut(b id) bool { return !w.cfg.Arcade && !w.at(b).awake() }

// noteSleepersChanged is called when bodies have woken or fallen asleep.
func (w *World) noteSleepersChanged() {
	if !w.cfg.Arcade {
		w.active.forget()
		w.stale = true
	}
}

func (w *World) listActive() {
	a := &w.active
	if a.listed {
		return
	}
	a.bodies, a.blocks, a.listed = a.bodies[:0], a.blocks[:0], true
	var resting tally
	for first := walls; first < w.end(); first += group {
		before := len(a.bodies)
		for b := first; b < min(first+group, w.end()); b++ {
			if !w.leavesOut(b) {
				a.bodies = append(a.bodies, b)
			}
		}
		for i := int(first) / width; i < int(first+group)/width; i++ {
			if b := w.blockOf(id(i) * width); len(a.bodies) > before {
				a.blocks = append(a.blocks, b)
			} else {
				x, y, r := b.place.get3()
				resting.add(i, w.potential(b, x, y, r))
			}
		}
	}
	a.restEnergy = resting.sum()
}

// appendSleepers adds to links each body that is left out and is near b's area.
func (w *World) appendSleepers(links []link, b id, area bounds) []link {
	a := &w.active
	if len(a.bodies) == w.Len() {
		return links
	}
	if !a.indexed {
		a.sleepers.begin()
		for other := walls; other < w.end(); other++ {
			if w.leavesOut(other) {
				c := w.at(other)
				a.sleepers.add(other, around(c.centre(), c.radius()+contactMargin))
			}
		}
		a.sleepers.build(&w.cfg)
		a.indexed = true
	}
	w.found = a.sleepers.find(w.found[:0], area)
	for _, other := range w.found {
		links = append(links, link{min(b, other), max(b, other)})
	}
	return links
}
