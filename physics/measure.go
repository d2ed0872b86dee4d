package physics

import "math"

// measure gives every contact its normal, its gap and its closing speed.
//
// The solver takes a contact for a flat surface. So a normal is aimed at where
// the two will first touch in this step, or else pass closest. That keeps a
// fast body from passing through another, or from hitting one that it would miss.
func (w *World) measure(seconds float32) {
	w.measurePairs(seconds)
	w.measureSegments(float64(seconds))
	w.measureWalls()
	material := surface{friction: splat(w.cfg.Friction), restitution: splat(w.cfg.Restitution), holds: splat(1)}
	w.pairs.surfaces = append(w.pairs.surfaces[:0], material)
	w.onWalls.surfaces = append(w.onWalls.surfaces[:0], material)
}

func (w *World) measurePairs(seconds float32) {
	base, zero, batches := w.base(), splat(0), w.pairs.batches
	for i := range batches {
		c := &batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		ax, ay, ar := a.get3(fX)
		bx, by, br := b.get3(fX)
		x, y, reach := bx.Sub(ax), by.Sub(ay), ar.Add(br)
		vx, vy := difference(a, b, fVX)

		speed2, along := dot(vx, vy, vx, vy), dot(x, y, vx, vy)
		clear2 := dot(x, y, x, y).Sub(reach.Mul(reach))
		root := positive(along.Mul(along).Sub(speed2.Mul(clear2))).Sqrt()
		t := along.Add(root).Neg().Div(speed2.Add(splat(tiny)))
		t = least(t, splat(seconds)).Masked(t.Greater(zero).And(clear2.Greater(zero)))

		nx, ny := x.Add(vx.Mul(t)), y.Add(vy.Mul(t))
		distance := dot(nx, ny, nx, ny).Sqrt()
		apart := distance.Greater(splat(tiny))
		nx, ny = nx.Div(distance).IfElse(apart, c.nx), ny.Div(distance).IfElse(apart, c.ny)
		c.nx, c.ny = nx, ny
		c.gap, c.closing = dot(nx, ny, x, y).Sub(reach).Mul(splat(1/substepTime)), dot(nx, ny, vx, vy).Neg()

		if !w.cfg.Arcade && anyLane(c.closing.Greater(splat(inertiaSpeed))) {
			w.braceForBlow(c)
		}
	}
}

// braceForBlow readies the lower body of each pair for a hard, square blow
// from above, which would otherwise be over before it had any load to go by.
func (w *World) braceForBlow(c *batch) {
	a, b := pick(w.base(), &c.a), pick(w.base(), &c.b)
	level, upward := w.slant(c)
	blow := c.closing.Greater(splat(inertiaSpeed)).And(level.Abs().Less(splat(w.cfg.Friction + squareSlope)))
	if anyLane(blow) {
		massA, massB := a.get(fR).Mul(a.get(fR)), b.get(fR).Mul(b.get(fR))
		raiseMassAbove(a, massB.Masked(blow.And(upward.Greater(splat(0)))))
		raiseMassAbove(b, massA.Masked(blow.And(upward.Less(splat(0)))))
	}
}

func raiseMassAbove(p picked, mass lanes) { p.set(fMassAbove, most(p.get(fMassAbove), mass)) }

func (w *World) measureWalls() {
	base := w.base()
	for i := range w.onWalls.batches {
		c := &w.onWalls.batches[i]
		b := pick(base, &c.b)
		wallX, wallY := pick(base, &c.a).get2(fX)
		x, y, r := b.get3(fX)
		vx, vy := b.get2(fVX)
		c.gap = dot(c.nx, c.ny, x.Sub(wallX), y.Sub(wallY)).Sub(r).Mul(splat(1 / substepTime))
		c.closing = dot(c.nx, c.ny, vx, vy).Neg()
	}
}

func (w *World) measureSegments(seconds float64) {
	list := &w.onSegments
	list.surfaces = resize(list.surfaces, len(list.batches))
	clear(list.surfaces)
	w.firstClosing, w.found = resize(w.firstClosing, int(w.end())), w.found[:0]
	for _, l := range list.links {
		w.firstClosing[l.b] = largest
	}
	w.linkSlots()
	for slot, l := range list.links {
		if l.empty() {
			continue
		}
		s, body := w.segment(l.a), w.at(l.b)
		p, v := body.centre(), body.velocity()
		n, gap, way := w.aim(slot, p, v, body.radius(), segmentLookAhead*seconds)
		closing := float32(-n.dot(v))
		if way == skims {
			w.found = append(w.found, int32(slot))
		} else if way == hits || gap < grazeDepth {
			w.firstClosing[l.b] = min(w.firstClosing[l.b], closing)
		}
		c, i := list.slot(slot)
		*lane(&c.nx, i), *lane(&c.ny, i) = float32(n.x), float32(n.y)
		*lane(&c.gap, i), *lane(&c.closing, i) = float32(gap*(1/float64(substepTime))), closing
		material := &list.surfaces[slot/width]
		*lane(&material.friction, i), *lane(&material.restitution, i) = s.friction, s.restitution
		if w.holds(s, p, n) {
			*lane(&material.holds, i) = 1
		}
	}
	// A body that skims a curve is heading hard for the segments far ahead, but
	// those before will turn it. It lands no harder than where it first touches.
	for _, slot := range w.found {
		c, i := list.slot(int(slot))
		*lane(&c.closing, i) = min(*lane(&c.closing, i), w.firstClosing[list.links[slot].b])
	}
}

// holds reports whether a body at p could rest on the segment alone, were the
// normal upright. A round end sheds it, unless gravity curves at least as much.
func (w *World) holds(s *segment, p, n vec) bool {
	return s.length > 0 && math.Abs(n.dot(s.along)) < flatSlope ||
		w.cfg.Attracts && p.sub(w.cfg.Attractor.vec()).length() < s.offset(p).length()+obstacleSlop
}

// A meeting is the way in which a body's straight path meets a segment.
type meeting int

const (
	misses meeting = iota
	hits
	skims // it meets another first, which will lead it onto this one
)

// aim returns the plane that stands for a contact's segment, to a disc of radius
// r at p with velocity v: its normal, and the disc's gap from it.
func (w *World) aim(slot int, p, v vec, r, seconds float64) (n vec, gap float64, way meeting) {
	s := w.segment(w.onSegments.links[slot].a)
	reach := r + s.r
	t := s.timeTo(p, v, reach-grazeDepth)
	if t <= seconds {
		way = hits
	} else {
		t = s.timeNearest(p, v, seconds)
	}
	then := p.add(v.scale(t))
	n, distance := s.normal(then)
	gap = distance - reach - float64(t*n.dot(v))

	// Another segment may hide the place that it would touch. A body that met it
	// all the same would feel a bump that is not there.
	hidden, ledOn := w.cover(slot, p, then.add(n.scale(reach-distance)), n, r)
	if !hidden {
		return n, gap, way
	}
	side := s.facing(p)
	height := p.sub(s.start).dot(side) - reach
	if way == hits && ledOn && height > -grazeDepth && -v.dot(side) < skimSlope*v.length() {
		return side, height, skims
	}
	return n, outOfReach, misses
}

// outOfReach, in units, is a gap that no body closes in a step.
const outOfReach = 1e6
