package physics

// findContacts makes a contact of every pair that may touch in this step.
//
// Each body has bounds around its coming path, and bodies whose bounds overlap
// are neighbours. Only a body that is about to leave its bounds calls for a
// new search, so a slow pile needs almost none.
func (w *World) findContacts(seconds float32) {
	switch {
	case w.cfg.Arcade:
		w.pairs.spacing = loose // its motion depends on the order of its contacts
	case w.awake >= spacedFrom:
		w.pairs.spacing = spaced
	default:
		w.pairs.spacing = packed
	}
	// Bodies that a contact wakes bring contacts of their own.
	for search := w.stale || w.leaving; ; search = true {
		if search {
			w.listActive()
			if w.search(seconds); w.effortLeft() < 0 {
				return
			}
			w.cacheContacts()
			w.stale = false
		}
		w.addContacts(seconds, search)
		w.addSegmentContacts(seconds, search)
		if w.wake(); !w.stale {
			return
		}
	}
}

// search gives the bodies new bounds and lists their neighbours. Where a dense
// crowd is so fast that paths cross by the hundred, it looks less far ahead,
// which bounds time and memory.
func (w *World) search(seconds float32) {
	ahead := lookAhead * seconds
	for range 4 {
		w.setBounds(ahead)
		if w.searchUpTo(pairsPerBody*w.Len() + sparePairs) {
			w.listNearSegments()
			return
		}
		ahead /= 4
	}
	w.setBounds(0)
	w.searchUpTo(maxPairs)
	w.listNearSegments()
}

// searchUpTo reports false if there are more neighbours than limit. A search that
// the step's limit of effort cuts short has used that up.
func (w *World) searchUpTo(limit int) bool {
	if w.effortLeft() < 0 {
		return true
	}
	complete := w.listNeighbours(min(limit, w.effortLeft()))
	if w.effort += len(w.near); !complete && w.effortLeft() <= 0 {
		w.effort++
	}
	return complete
}

// path is the rectangle that a block's bodies cover in the next t seconds if
// nothing stops them, widened by margin and lowered by sag.
func (b *block) path(t, margin, sag lanes) (left, bottom, right, top lanes) {
	x, y, r := b.place.get3()
	vx, vy := b.velocity.get2()
	r, runX, runY := r.Add(margin), vx.Mul(t), vy.Mul(t)
	return x.Sub(r).Sub(positive(runX.Neg())), y.Sub(r).Sub(positive(runY.Neg())).Sub(sag),
		x.Add(r).Add(positive(runX)), y.Add(r).Add(positive(runY))
}

// margins returns the gap, in units, that two bodies at rest could close in a
// step: margin in any direction, and under strong gravity sag more downward.
func (w *World) margins() (margin, sag float32) {
	fall := float32(w.cfg.Gravity * (stepTime * stepTime / 2))
	if w.cfg.Attracts {
		return contactMargin + fall, 0
	}
	return contactMargin + min(fall, maxFallMargin), max(0, fall-maxFallMargin)
}

func (w *World) setBounds(seconds float32) {
	margin, sag := w.margins()
	for _, b := range w.active.blocks {
		_, _, r := b.place.get3()
		skin := least(splat(maxSkin), r.Mul(splat(skinShare)))
		b.left, b.bottom, b.right, b.top = b.path(splat(seconds), splat(margin).Add(skin), splat(sag))
	}
}

// anyFast reports whether a body is fast enough to knock another through a third.
func (w *World) anyFast() bool {
	for _, b := range w.active.blocks {
		_, _, r := b.place.get3()
		vx, vy := b.velocity.get2()
		limit := most(splat(fastSpeed), r.Mul(splat(2*StepsPerSecond)))
		if anyLane(dot(vx, vy, vx, vy).Greater(limit.Mul(limit))) {
			return true
		}
	}
	return false
}

// checkBounds notes whether any body has left its bounds, or is about to.
func (w *World) checkBounds() {
	w.leaving = w.anyOutside(stepTime)
	w.outOfBounds = w.leaving && w.anyOutside(0)
}

func (w *World) anyOutside(seconds float32) bool {
	margin, sag := w.margins()
	for _, b := range w.active.blocks {
		left, bottom, right, top := b.path(splat(seconds), splat(margin/2), splat(sag))
		out := left.Less(b.left).Or(bottom.Less(b.bottom)).Or(right.Greater(b.right)).Or(top.Greater(b.top))
		if anyLane(out.And(b.awake.Greater(splat(0)))) {
			return true
		}
	}
	return false
}

// listNeighbours fills w.near from the bounds, and reports whether no more than
// limit pairs overlapped.
func (w *World) listNeighbours(limit int) bool {
	s, near := &w.sweeper, w.near[:0]
	s.begin(&w.cfg)
	anySleepers := len(w.active.bodies) < w.Len()
	for _, b := range w.active.bodies {
		area := w.at(b).bounds()
		s.add(b, area)
		if area.left < 0 {
			near = append(near, link{leftWall, b})
		}
		if area.right > w.cfg.Width {
			near = append(near, link{rightWall, b})
		}
		if area.top > w.cfg.Height {
			near = append(near, link{ceiling, b})
		}
		if area.bottom < 0 {
			near = append(near, link{floor, b})
		}
		if anySleepers && len(near) < maxPairs {
			near = w.appendSleepers(near, b, area)
		}
	}
	complete := s.sweep(limit)
	near = append(near, s.found...)
	w.near = near
	return complete
}

// listNearSegments fills w.nearSegments from the bounds.
func (w *World) listNearSegments() {
	near := w.nearSegments[:0]
	if len(w.scenery.segments) == 0 {
		return
	}
	for _, b := range w.active.bodies {
		c := w.at(b)
		if len(near) > maxPairs || w.effortLeft() < 0 {
			c.set(fTop, -1) // none of its neighbours are known, wherever it goes
			continue
		}
		area := c.bounds()
		if w.found = w.scenery.grid.find(w.found[:0], area); len(w.found) == 0 {
			continue
		}
		low, high := Point{area.left, area.bottom}.vec(), Point{area.right, area.top}.vec()
		half := high.sub(low).scale(0.5)
		w.effort += segmentEffort * len(w.found)
		for _, i := range w.found {
			// A long, slanting segment has wide bounds of its own, and is far from most that is in them.
			if s := &w.scenery.segments[i]; s.offset(low.add(half)).length() <= half.length()+s.r {
				near = append(near, link{segmentID(i), b})
			}
		}
	}
	w.nearSegments = near
}

// addContacts turns the neighbours that may touch in this step into contacts.
// Either body may be stopped dead on the way, so each one's approach counts
// by itself, and neither's retreat does.
func (w *World) addContacts(seconds float32, recall bool) {
	margin, sag := w.margins()
	half, near, kept := seconds/2, w.near, 0
	anySleepers := int(w.awake) < w.Len()
	for _, l := range near {
		a, b := w.tuples(l.a), w.tuples(l.b)
		nx, ny := b[fX]-a[fX], b[fY]-a[fY]
		// Lengths along the normal are left multiplied by its length.
		list, length := &w.pairs, sqrt(norm2(nx, ny))
		distance := length
		if l.a < walls {
			normal := &wallNormals[l.a]
			list, distance = &w.onWalls, float32(nx*normal[0])+float32(ny*normal[1])
			nx, ny, length = normal[0], normal[1], 1
		}
		towardB, towardA := float32(a[fVX]*nx)+float32(a[fVY]*ny), -float32(b[fVX]*nx)-float32(b[fVY]*ny)
		approach := float32((towardB+abs(towardB)+towardA+abs(towardA))*half) + float32(sag*abs(ny))
		if float32((distance-a[fR]-b[fR]-margin)*length) > approach {
			near[kept] = l
			kept++
			continue
		}
		if length > 0 {
			nx, ny = nx/length, ny/length
		} else {
			nx, ny = partingNormal(l)
		}
		if anySleepers && l.a >= walls && w.at(l.a).awake() != w.at(l.b).awake() {
			w.markForWaking(l.a)
			w.markForWaking(l.b)
		}
		list.add(l, nx, ny, w.recall(l, recall))
	}
	w.near = near[:kept]
}

// addSegmentContacts is addContacts for obstacles.
func (w *World) addSegmentContacts(seconds float32, recall bool) {
	margin, sag := w.margins()
	near := w.nearSegments[:0]
	for _, l := range w.nearSegments {
		s, c := w.segment(l.a), w.at(l.b)
		n, distance := s.normal(c.centre())
		approach := float64(clamp(-n.dot(c.velocity()), never) * float64(seconds))
		if distance-s.r-c.radius()-float64(margin+sag) > approach {
			near = append(near, l)
		} else {
			w.onSegments.add(l, float32(n.x), float32(n.y), w.recall(l, recall))
		}
	}
	w.nearSegments = near
}

// recall returns what a new contact carries over. Only after a search can it be an old one.
func (w *World) recall(l link, searched bool) *history {
	if searched {
		return &w.cache.entries[w.cache.find(l)].history
	}
	return &noHistory
}

// partingNormal is the way in which two bodies with one centre part. It varies
// from pair to pair, so that a heap spreads out and does not form a line.
func partingNormal(l link) (nx, ny float32) {
	t := float32((l.a%16*7+l.b%16*11)%16)/10 - 0.75 // the tangent of half the angle; never 0 or ±1
	square := float32(t * t)
	return (1 - square) / (1 + square), (t + t) / (1 + square)
}
