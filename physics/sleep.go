package physics

import "slices"

// sleep looks, every few steps, for islands at rest and puts them to sleep.
// An island is the bodies joined by contacts; it sleeps and wakes as a whole.
func (w *World) sleep() {
	if w.sinceLook++; w.sinceLook < sleepInterval {
		return
	}
	w.sinceLook = 0
	if !w.cfg.Sleep || !w.noteCalm() {
		return
	}
	roots, bodies, awake := w.joinIslands(), w.active.bodies, w.awake
	for _, b := range bodies {
		if w.at(b).get(fCalm) < calmLooks {
			w.at(roots[b]).set(fIsland, restless)
		}
	}
	// Downward, so that a root keeps its mark until its island is done.
	for _, b := range slices.Backward(bodies) {
		c := w.at(b)
		if c.awake() && w.at(roots[b]).get(fIsland) != restless {
			c.set(fAwake, 0)
			c.setMotion(0, 0, 0)
			w.awake--
		}
		c.set(fIsland, float32(roots[b]))
	}
	if w.awake < awake {
		w.noteSleepersChanged()
	}
}

// restless marks the root of an island that may not sleep yet.
const restless = -1

// noteCalm counts, for each body, the looks in a row that found it held and in
// the same place. It reports whether any that is awake has enough of them.
func (w *World) noteCalm() (anyCalm bool) {
	strictness, weight := max(w.aids.hold, iceStrictness), w.cfg.Gravity*(substepTime*unladen)
	for _, b := range w.active.bodies {
		c := w.at(b)
		if !c.awake() {
			continue
		}
		leeway := float32(1)
		if w.cfg.Arcade || c.get(fNeighbours) > 0 {
			leeway += float32(settledLeeway * w.settled())
		}
		drift, speed := restDrift*leeway, restSpeed*leeway
		if r := c.get(fR); c.get(fLoad) < r*r*weight {
			drift *= strictness // it lies loose, and on ice nothing would stop a slow glide
		}
		x, y, roll := c.get(fX), c.get(fY), c.get(fRoll)
		speed2 := norm2(c.get(fVX), c.get(fVY)) + float32(roll*roll)
		drift2 := norm2(x-c.get(fRestX), y-c.get(fRestY))
		c.set(fRestX, x)
		c.set(fRestY, y)
		calm := float32(0)
		if w.held(c, speed2) && drift2 < drift*drift && speed2 < speed*speed {
			calm = min(c.get(fCalm)+leeway, calmLooks)
		}
		c.set(fCalm, calm)
		anyCalm = anyCalm || calm == calmLooks
	}
	return anyCalm
}

// held reports whether a body would stay where it is: it is supported, or nothing pulls it.
func (w *World) held(c column, speed2 float32) bool {
	// Friction can lock a body between a slope and another, though both push it one way.
	locked := c.get(fOnSlope) > 0 && c.get(fNeighbours) > 0
	return (c.get(fSupports) >= firmSupport || locked) && c.get(fLoad) > 0 || w.cfg.Gravity == 0 && speed2 == 0 ||
		w.cfg.Attracts && c.centre().sub(w.cfg.Attractor.vec()).length() < restDrift
}

// joinIslands returns, for each active id, the lowest id in its island.
func (w *World) joinIslands() []id {
	w.marks = resize(w.marks, int(w.end()))
	parent := w.marks
	for b := range parent {
		parent[b] = id(b)
	}
	root := func(b id) id {
		for parent[b] != b {
			parent[b] = parent[parent[b]]
			b = parent[b]
		}
		return b
	}
	for _, l := range w.pairs.links {
		a, b := root(l.a), root(l.b)
		parent[max(a, b)] = min(a, b)
	}
	for _, b := range w.active.bodies {
		parent[b] = parent[parent[b]]
	}
	return parent
}

// markForWaking notes that the next call of wake must wake b's island.
func (w *World) markForWaking(b id) {
	if c := w.at(b); !c.awake() {
		w.waking = append(w.waking, id(c.get(fIsland)))
	}
}

func (w *World) wake() {
	if len(w.waking) == 0 {
		return
	}
	// Removals can leave an island's number above the last id.
	var top id
	for _, island := range w.waking {
		top = max(top, island)
	}
	w.marks = resize(w.marks, int(top)+1)
	clear(w.marks)
	for _, island := range w.waking {
		w.marks[island] = 1
	}
	for b := walls; b < w.end(); b++ {
		c := w.at(b)
		if island := id(c.get(fIsland)); !c.awake() && island <= top && w.marks[island] != 0 {
			c.set(fAwake, 1)
			c.set(fCalm, 0)
			w.awake++
		}
	}
	w.waking, w.woke = w.waking[:0], true
	w.noteSleepersChanged()
}
