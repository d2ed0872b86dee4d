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
	for search := w.stale || w.leaving && !w.searchAroundStrays(seconds); ; search = true {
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
	if w.followsStrays(seconds) {
		ahead = farLookAhead * seconds
	}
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

// span is what a body covers along one axis, if it starts at p and runs that far.
func span(p, run, r lanes) (low, high lanes) {
	return p.Sub(r).Sub(positive(run.Neg())), p.Add(r).Add(positive(run))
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
		b.left, b.bottom, b.right, b.top = b.reach(splat(seconds), splat(margin), splat(sag))
	}
}

// reach is the rectangle that a block's bodies cover in the next t seconds if
// nothing stops them, widened by margin and a skin, and lowered by sag. The
// faster a body is, the less it looks ahead beyond lookAhead.
func (b *block) reach(t, margin, sag lanes) (left, bottom, right, top lanes) {
	x, y, r := b.place.get3()
	vx, vy := b.velocity.get2()
	r = r.Add(margin.Add(least(splat(maxSkin), r.Mul(splat(skinShare)))))
	t = least(t, most(splat(lookAhead*stepTime), splat(farRun).Div(vx.Abs().Add(vy.Abs()))))
	left, right = span(x, vx.Mul(t), r)
	bottom, top = span(y, vy.Mul(t), r)
	return left, bottom.Sub(sag), right, top
}

// nextOutside finds, from the active block first on, one with bodies that
// will be outside their bounds within that many seconds. It returns -1 if there is none.
func (w *World) nextOutside(first int, seconds float32) (index int, which mask) {
	margin, sag := w.margins()
	for i, b := range w.active.blocks[first:] {
		x, y, r := b.place.get3()
		vx, vy := b.velocity.get2()
		r = r.Add(splat(margin / 2))
		left, right := span(x, vx.Mul(splat(seconds)), r)
		bottom, top := span(y, vy.Mul(splat(seconds)), r)
		if which = b.leaves(left, bottom.Sub(splat(sag)), right, top); anyLane(which) {
			return first + i, which
		}
	}
	return -1, which
}

// leaves is set for the bodies that are awake, and whose bounds do not hold this rectangle.
func (b *block) leaves(left, bottom, right, top lanes) mask {
	return left.Less(b.left).Or(bottom.Less(b.bottom)).Or(right.Greater(b.right)).Or(top.Greater(b.top)).And(b.awake.Greater(splat(0)))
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
	i, _ := w.nextOutside(0, seconds)
	return i >= 0
}

// listNeighbours fills w.near from the bounds, and reports whether no more than
// limit pairs overlapped.
func (w *World) listNeighbours(limit int) bool {
	w.near = w.near[:0]
	w.listNeighboursOf(w.active.bodies)
	complete := w.sweeper.sweep(limit)
	if w.cfg.Arcade || w.awake < sortedFrom {
		w.near = append(w.near, w.sweeper.found...)
	} else {
		w.appendInOrder(w.sweeper.found)
	}
	return complete
}

// listNeighboursOf adds to w.near the walls and sleepers near these bodies, and gives the bodies to the sweeper.
func (w *World) listNeighboursOf(bodies []id) {
	s, near := &w.sweeper, w.near
	s.begin(&w.cfg)
	anySleepers := len(w.active.bodies) < w.Len()
	for _, b := range bodies {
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
	w.near = near
}

// listNearSegments fills w.nearSegments from the bounds.
func (w *World) listNearSegments() {
	w.nearSegments = w.nearSegments[:0]
	w.listSegmentsNear(w.active.bodies)
}

func (w *World) listSegmentsNear(bodies []id) {
	near := w.nearSegments
	if len(w.scenery.segments) == 0 {
		return
	}
	for _, b := range bodies {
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
	base, zero, one, half := w.base(), splat(0), splat(1), splat(seconds/2)
	count, added := len(w.near), false
	w.near = append(w.near, link{}, link{}, link{}) // so that the last lanes have something to read
	near := w.near
	for first := 0; first < count; first += width {
		links := (*[width]link)(near[first:])
		var ends [2 * width]uint32
		endOffsets(&ends, links)
		a, b := pickEnds(base, &ends, 0), pickEnds(base, &ends, 1)
		ax, ay, ar := a.get3(fX)
		bx, by, br := b.get3(fX)
		// Lengths along the normal are left multiplied by its length.
		nx, ny := bx.Sub(ax), by.Sub(ay)
		length := dot(nx, ny, nx, ny).Sqrt()
		distance := length
		if wall := zero.GreaterEqual(ar); anyLane(wall) {
			wallX, wallY := a.get(fWallX), a.get(fWallY)
			distance = dot(nx, ny, wallX, wallY).IfElse(wall, distance)
			nx, ny, length = wallX.IfElse(wall, nx), wallY.IfElse(wall, ny), one.IfElse(wall, length)
		}
		vx, vy := a.get2(fVX)
		towardB := dot(vx, vy, nx, ny)
		vx, vy = b.get2(fVX)
		towardA := dot(vx, vy, nx, ny).Neg()
		approach := towardB.Add(towardB.Abs()).Add(towardA).Add(towardA.Abs()).Mul(half).Add(splat(sag).Mul(ny.Abs()))
		met := zero.IfElse(distance.Sub(ar).Sub(br).Sub(splat(margin)).Mul(length).Greater(approach), one)
		if anyLane(met.Greater(zero)) {
			w.addMet(links, &[...]lanes{met, length, nx.Div(length), ny.Div(length)}, recall)
			added = true
		}
	}
	if added {
		kept := 0
		for _, l := range near[:count] {
			near[kept] = l
			kept += int(uint32(-l.b) >> 31)
		}
		count = kept
	}
	w.near = near[:count]
}

// addMet makes contacts of the links that are met, and empties them. It is also given their lengths and normals.
func (w *World) addMet(links *[width]link, found *[4]lanes, recall bool) {
	for i := range links {
		l := links[i]
		if *lane(&found[0], i) == 0 || l.empty() {
			continue
		}
		list, nx, ny := &w.pairs, *lane(&found[2], i), *lane(&found[3], i)
		if *lane(&found[1], i) == 0 {
			nx, ny = partingNormal(l)
		}
		if l.a < walls {
			list = &w.onWalls
		} else if int(w.awake) < w.Len() && w.at(l.a).awake() != w.at(l.b).awake() {
			w.markForWaking(l.a)
			w.markForWaking(l.b)
		}
		list.add(l, nx, ny, w.recall(l, recall))
		links[i] = link{}
	}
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

// appendInOrder adds pairs to w.near in about the order of their bodies in memory.
func (w *World) appendInOrder(pairs []link) {
	w.marks = resize(w.marks, int(w.end())/sortedRun+1)
	starts := w.marks
	clear(starts)
	for _, l := range pairs {
		starts[uint32(l.a)/sortedRun]++
	}
	total := int32(len(w.near))
	for i, count := range starts {
		starts[i], total = total, total+count
	}
	w.near = append(w.near, pairs...)
	for _, l := range pairs {
		at := &starts[uint32(l.a)/sortedRun]
		w.near[*at] = l
		*at++
	}
}
