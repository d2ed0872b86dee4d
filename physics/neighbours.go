package physics

// findContacts makes a contact of every pair that may touch in this step.
//
// Each body owns an area around its coming path, and bodies whose areas
// overlap are neighbours. Only a body that is about to leave its area calls
// for a new search, so a slow pile needs almost none.
func (w *World) findContacts(seconds float32) {
	if w.stale || w.leaving {
		w.search(seconds)
		w.cacheContacts()
		w.pairs.clear(w.end())
		w.statics.clear(w.end())
		w.addContacts(seconds, true)
		w.stale = false
	} else {
		w.addContacts(seconds, false)
	}
	w.wake()
}

// search gives the bodies new areas and lists the neighbours in w.near. Where
// a dense crowd is so fast that paths cross by the hundred, it looks less far
// ahead, which bounds time and memory.
func (w *World) search(seconds float32) {
	ahead := lookAhead * seconds
	for range 4 {
		w.setBounds(ahead)
		if w.listNeighbours(pairsPerBody*w.Len() + sparePairs) {
			return
		}
		ahead /= 4
	}
	w.setBounds(0)
	w.listNeighbours(maxPairs)
}

// path is the rectangle that a block's bodies cover in the next t seconds if
// nothing stops them, widened by margin and lowered by sag.
func (b *block) path(t, margin, sag lanes) (left, bottom, right, top lanes) {
	r, runX, runY := b.r.Add(margin), b.vx.Mul(t), b.vy.Mul(t)
	return b.x.Sub(r).Sub(positive(runX.Neg())), b.y.Sub(r).Sub(positive(runY.Neg())).Sub(sag),
		b.x.Add(r).Add(positive(runX)), b.y.Add(r).Add(positive(runY))
}

// margins returns the gap, in units, that two bodies at rest could close in a
// step: margin in any direction, and under strong gravity sag more downward.
func (w *World) margins() (margin, sag float32) {
	fall := float32(w.cfg.Gravity * (stepTime * stepTime / 2))
	return contactMargin + min(fall, maxFallMargin), max(0, fall-maxFallMargin)
}

func (w *World) setBounds(seconds float32) {
	margin, sag := w.margins()
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		skin := least(splat(maxSkin), b.r.Mul(splat(skinShare)))
		b.left, b.bottom, b.right, b.top = b.path(splat(seconds), splat(margin).Add(skin), splat(sag))
	}
}

// anyFast reports whether a body is fast enough to knock another through a third.
func (w *World) anyFast() bool {
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		limit := most(splat(fastSpeed), b.r.Mul(splat(2*StepsPerSecond)))
		if anyLane(dot(b.vx, b.vy, b.vx, b.vy).Greater(limit.Mul(limit))) {
			return true
		}
	}
	return false
}

// checkBounds notes whether any body has left its area, or is about to.
func (w *World) checkBounds() {
	w.leaving = w.anyOutside(stepTime)
	w.outOfBounds = w.leaving && w.anyOutside(0)
}

func (w *World) anyOutside(seconds float32) bool {
	margin, sag := w.margins()
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		left, bottom, right, top := b.path(splat(seconds), splat(margin/2), splat(sag))
		out := left.Less(b.left).Or(bottom.Less(b.bottom)).Or(right.Greater(b.right)).Or(top.Greater(b.top))
		if anyLane(out.And(b.awake.Greater(splat(0)))) {
			return true
		}
	}
	return false
}

// listNeighbours fills w.near from the areas, and reports whether no more than
// limit pairs overlapped.
func (w *World) listNeighbours(limit int) bool {
	s, near := &w.sweeper, w.near[:0]
	s.begin(&w.cfg)
	for b := walls; b < w.end(); b++ {
		c := w.at(b)
		s.add(b, c[fLeft], c[fBottom], c[fRight], c[fTop])
		if c[fLeft] < 0 {
			near = append(near, link{leftWall, b})
		}
		if c[fRight] > w.cfg.Width {
			near = append(near, link{rightWall, b})
		}
		if c[fTop] > w.cfg.Height {
			near = append(near, link{ceiling, b})
		}
		if c[fBottom] < 0 {
			near = append(near, link{floor, b})
		}
	}
	complete := s.sweep(limit)
	near = append(near, s.found...)
	w.near = near
	return complete
}

// sweepBodies lists the pairs that may be touching where they are now. It
// leaves the simulation as it is.
func (w *World) sweepBodies() []link {
	s := &w.sweeper
	s.begin(&w.cfg)
	for b := walls; b < w.end(); b++ {
		c := w.at(b)
		r := c[fR] + touchGap
		s.add(b, c[fX]-r, c[fY]-r, c[fX]+r, c[fY]+r)
	}
	s.sweep(maxPairs)
	return s.found
}

// addContacts turns the neighbours that may touch in this step into contacts.
// Either body may be stopped dead on the way, so each one's approach counts
// by itself, and neither's retreat does.
func (w *World) addContacts(seconds float32, recall bool) {
	margin, sag := w.margins()
	half, near, kept := seconds/2, w.near, 0
	for _, l := range near {
		a, b := w.at(l.a), w.at(l.b)
		nx, ny := b[fX]-a[fX], b[fY]-a[fY]
		// Lengths along the normal are left multiplied by its length.
		list, length := &w.pairs, sqrt(norm2(nx, ny))
		distance := length
		if l.a < walls {
			normal := &wallNormals[l.a]
			list, distance = &w.statics, float32(nx*normal[0])+float32(ny*normal[1])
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
		if a[fAwake] != b[fAwake] && l.a >= walls {
			w.markForWaking(l.a)
			w.markForWaking(l.b)
		}
		h := &noHistory
		if recall {
			h = &w.cache.entries[w.cache.find(l)].history
		}
		list.add(l, nx, ny, h)
	}
	w.near = near[:kept]
}

// partingNormal is the way in which two bodies with one centre part. It varies
// from pair to pair, so that a heap spreads out and does not form a line.
func partingNormal(l link) (nx, ny float32) {
	t := float32((l.a%16*7+l.b%16*11)%16)/10 - 0.75 // the tangent of half the angle; never 0 or ±1
	square := float32(t * t)
	return (1 - square) / (1 + square), (t + t) / (1 + square)
}
