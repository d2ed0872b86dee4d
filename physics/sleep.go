package physics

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
	roots := w.joinIslands()
	for b := walls; b < w.end(); b++ {
		if w.at(b)[fCalm] < calmLooks {
			w.at(roots[b])[fIsland] = restless
		}
	}
	// Downward, so that a root keeps its mark until its island is done.
	for b := w.end() - 1; b >= walls; b-- {
		c := w.at(b)
		if c[fAwake] != 0 && w.at(roots[b])[fIsland] != restless {
			c[fAwake], c[fVX], c[fVY], c[fRoll] = 0, 0, 0, 0
			w.awake--
		}
		c[fIsland] = float32(roots[b])
	}
}

// restless marks the root of an island that may not sleep yet.
const restless = -1

// noteCalm counts, for each body, the looks in a row that found it held and in
// the same place. It reports whether any that is awake has enough of them.
func (w *World) noteCalm() (anyCalm bool) {
	leeway := 1 + float32(settledLeeway*w.settled())
	drift, speed := restDrift*leeway, restSpeed*leeway
	for b := walls; b < w.end(); b++ {
		c := w.at(b)
		if c[fAwake] == 0 {
			continue
		}
		speed2 := norm2(c[fVX], c[fVY]) + float32(c[fRoll]*c[fRoll])
		held := c[fSupports] >= firmSupport && c[fLoad] > 0 || w.cfg.Gravity == 0 && speed2 == 0
		drift2 := norm2(c[fX]-c[fRestX], c[fY]-c[fRestY])
		c[fRestX], c[fRestY] = c[fX], c[fY]
		if held && drift2 < drift*drift && speed2 < speed*speed {
			c[fCalm] = min(c[fCalm]+leeway, calmLooks)
		} else {
			c[fCalm] = 0
		}
		anyCalm = anyCalm || c[fCalm] == calmLooks
	}
	return anyCalm
}

// joinIslands returns, for each id, the lowest id in its island.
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
	for b := range parent {
		parent[b] = parent[parent[b]]
	}
	return parent
}

// markForWaking notes that the next call of wake must wake b's island.
func (w *World) markForWaking(b id) {
	if c := w.at(b); c[fAwake] == 0 {
		w.waking = append(w.waking, id(c[fIsland]))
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
		if island := id(c[fIsland]); c[fAwake] == 0 && island <= top && w.marks[island] != 0 {
			c[fAwake], c[fCalm] = 1, 0
			w.awake++
		}
	}
	w.waking = w.waking[:0]
}
