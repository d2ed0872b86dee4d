package physics

import "slices"

// keepOutOfObstacles is to obstacles what confine is to walls. Contacts keep
// almost every body out of them. This puts right the few that were thrown or
// squeezed further than their contacts foresaw.
func (w *World) keepOutOfObstacles() {
	if len(w.scenery.segments) == 0 {
		return
	}
	w.clearStrays()
	for _, b := range w.active.blocks {
		x, y, r := b.place.get3()
		if out := b.leaves(x.Sub(r), y.Sub(r), x.Add(r), y.Add(r)); anyLane(out) {
			w.addStrays(b, out)
		}
	}
	for _, links := range [...][]link{w.onSegments.links, w.nearSegments} {
		for _, l := range links {
			c := w.at(l.b)
			if from, to := c.start(), c.centre(); from != to && !l.empty() && w.segment(l.a).forbids(from, to, c.radius()) {
				w.strays, w.strayed[l.b] = append(w.strays, l.b), 1
			}
		}
	}
	for _, b := range w.strays {
		if w.strayed[b] != 0 && w.effortLeft() >= 0 {
			w.strayed[b] = 0
			w.keepOut(w.at(b))
		}
	}
}

func (c column) start() vec { return Point{c.get(fStartX), c.get(fStartY)}.vec() }

// forbids reports whether a disc of radius r may not move between two places:
// it would pass through the segment, or end in it, and deeper than it began.
func (s *segment) forbids(from, to vec, r float64) bool {
	outside, offset, path := r+s.r-obstacleSlop, s.offset(to), to.sub(from)
	distance2 := offset.dot(offset)
	if distance2 < outside*outside {
		before := s.offset(from).length()
		if before >= outside || offset.length() < before*(1-stuckSlop) {
			return true
		}
	}
	// A short path between two places that are outside cannot cut deep.
	return 16*path.dot(path) >= distance2 && s.timeToSink(from, path, r, pathSlop) <= 1
}

// timeToSink is when a disc of radius r on this path has sunk into the segment
// by a share of the distance from the axis that it should keep, or had.
func (s *segment) timeToSink(from, path vec, r, share float64) float64 {
	return s.timeTo(from, path, min(r+s.r, s.offset(from).length())*(1-share))
}

// keepOut ends a body's move at a place near to where it got that no segment
// forbids. If there is none, it tries ever shorter moves.
func (w *World) keepOut(c column) {
	from := c.start()
	r := w.room(from, c.radius())
	path := w.stopShort(from, c.centre(), r, pathSlop/2).sub(from)
	for range keepOutTries {
		to := c.inBox(from.add(path))
		for range pushOutPasses {
			if w.allows(from, to, r) {
				c.moveTo(to)
				return
			}
			for _, i := range w.found {
				if s := &w.scenery.segments[i]; s.forbids(from, to, r) {
					to = c.inBox(s.pushOut(to, r, s.offset(from).length()+obstacleSlop))
				}
			}
		}
		path = path.scale(0.5)
	}
	c.moveTo(from)
	c.setMotion(0, 0, 0)
}

// room is the radius that a disc at p is kept out by. If it is wedged, that is only what fits
// there, so that it can slide past the ends which its contacts take to be hidden.
func (w *World) room(p vec, r float64) float64 {
	fits := r
	for _, i := range w.findSegments(p, p, r) {
		s := &w.scenery.segments[i]
		fits = min(fits, float64(s.offset(p).length()*(1-stuckSlop))-s.r)
	}
	if fits > float64(r*(1-pathSlop))-grazeDepth {
		return r
	}
	return max(fits+obstacleSlop, axisMargin)
}

// allows reports whether no segment forbids a move. It leaves those near it in w.found.
func (w *World) allows(from, to vec, r float64) bool {
	found := w.findSegments(from, to, r)
	w.effort += segmentEffort * len(found)
	return !slices.ContainsFunc(found, func(i int32) bool { return w.scenery.segments[i].forbids(from, to, r) })
}

// stopShort returns where a disc's move ends if it may sink into a segment by only that share.
func (w *World) stopShort(from, to vec, r, share float64) vec {
	path, t := to.sub(from), 1.0
	for _, i := range w.findSegments(from, to, r) {
		t = min(t, w.scenery.segments[i].timeToSink(from, path, r, share))
	}
	return from.add(path.scale(t))
}

// pushOut moves a disc straight out of the segment, but to no more than limit from its axis.
func (s *segment) pushOut(p vec, r, limit float64) vec {
	n, distance := s.normal(p)
	return p.add(n.scale(max(0, min(r+s.r, limit)-distance)))
}
