package physics

// linkSlots joins each body's contacts with segments in a ring, through w.nextSlot.
func (w *World) linkSlots() {
	links := w.onSegments.links
	w.nextSlot, w.marks = resize(w.nextSlot, len(links)), resize(w.marks, int(w.end()))
	for slot, l := range links {
		w.marks[l.b] = int32(slot)
	}
	for slot, l := range links {
		w.nextSlot[slot], w.marks[l.b] = w.marks[l.b], int32(slot)
	}
}

// cover reports whether a contact's segment is hidden from a disc of radius r that
// comes from p, and would touch it with normal n when its centre is at centre.
// If just an end is hidden, and the segment rises out of its cover, that will
// lead the disc onto its side.
func (w *World) cover(slot int, p, centre, n vec, r float64) (hidden, ledOn bool) {
	links := w.onSegments.links
	s := w.segment(links[slot].a)
	end, far, outward, joint := s.start, s.at(s.length), s.along.scale(-1), s.joints[0]
	if n.dot(s.along) > 0 {
		end, far, outward, joint = far, end, s.along, s.joints[1]
	}
	onSide := s.length > 0 && n.dot(outward) < roundSlope
	if !onSide && n.dot(joint) >= roundSlope {
		return true, joint.dot(s.facing(p)) >= 0
	}
	// With no joint there, it takes a rail that the segment does not stand out of.
	for other, tries := int(w.nextSlot[slot]), maxCovers; other != slot && tries > 0; other, tries = int(w.nextSlot[other]), tries-1 {
		o := w.segment(links[other].a)
		side := o.facing(p)
		height, farHeight := end.sub(o.start).dot(side)+s.r-o.r, far.sub(o.start).dot(side)+s.r-o.r
		buried := farHeight <= obstacleSlop && height+farHeight < -2*obstacleSlop
		if o.length == 0 || height > obstacleSlop || onSide && !buried || o.offset(centre).length() > r+o.r+obstacleSlop {
			continue
		}
		atEnd, atCentre := end.sub(o.start).dot(o.along), centre.sub(o.start).dot(o.along)
		if joint = o.along; atCentre < atEnd {
			joint = joint.scale(-1)
		}
		goesOn := !onSide && atEnd > obstacleSlop && atEnd < o.length-obstacleSlop && joint.dot(outward) > 0
		if goesOn || atCentre > 0 && atCentre < o.length {
			return true, s.length > 0 && !buried && joint.dot(s.facing(p)) >= 0
		}
	}
	return false, false
}
