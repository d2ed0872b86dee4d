package physics

// place returns where a new body that was meant for p begins: inside the walls,
// and pushed out of each obstacle as far as it can be without crossing another.
func (w *World) place(c column, p vec) vec {
	r := c.radius()
	p = w.clearOfWalls(c, p)
	for range placingPasses {
		var deepest *segment
		depth := obstacleSlop
		for _, i := range w.findSegments(p, p, r) {
			s := &w.scenery.segments[i]
			if d := r + s.r - s.offset(p).length(); d > depth {
				deepest, depth = s, d
			}
		}
		if deepest == nil {
			break
		}
		to := c.inBox(w.stopShort(p, c.inBox(deepest.pushOut(p, r, never)), r, 0.5))
		if w.crosses(p, to) {
			break
		}
		p = to
	}
	return p
}

// clearOfWalls moves a body straight into the box. If a rail is in the way, it
// goes along the wall to the first place that it can reach, if there is one.
func (w *World) clearOfWalls(c column, p vec) vec {
	nearest := c.inBox(p)
	p = vec{clamp(p.x, float64(w.cfg.Width)), clamp(p.y, float64(w.cfg.Height))}
	if !w.crosses(p, nearest) {
		return nearest
	}
	for shift := c.radius() / 4; shift < 2*float64(max(w.cfg.Width, w.cfg.Height)); shift = float64(shift * 1.5) {
		for _, n := range &wallNormals {
			if to := c.inBox(nearest.add(Point{n[0], n[1]}.vec().scale(shift))); !w.crosses(p, to) {
				return to
			}
		}
	}
	return nearest
}

// crosses reports whether a centre on this path would pass the axis of a
// segment, or close in on it until rounding could take it across.
func (w *World) crosses(from, to vec) bool {
	for _, i := range w.findSegments(from, to, axisMargin) {
		s := &w.scenery.segments[i]
		if s.timeTo(from, to.sub(from), axisMargin) <= 1 && s.offset(from).length() > onAxis {
			return true
		}
	}
	return false
}
