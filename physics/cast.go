package physics

// A Hit is the first thing that a ray or a moving disc meets.
type Hit struct {
	Index    int     // a body's index, [Wall], or an obstacle's number
	Distance float32 // from the start
	Point    Point   // where the ray ends, or where the disc's centre then is
	Normal   Point   // the unit vector that leads straight out of what was hit
}

// Obstacle returns the index of the obstacle that was hit, if one was.
func (h Hit) Obstacle() (index int, ok bool) { return ObstacleIndex(h.Index) }

// CastRay follows a ray from a point in the box. It always ends, at a wall if
// nowhere sooner. It ignores what it starts inside of, so a ray can be cast from
// a body's centre. The direction has any length but zero.
func (w *World) CastRay(from, direction Point) Hit { return w.CastDisc(from, direction, 0) }

// CastDisc is [World.CastRay] for a disc of radius r. If the disc overlaps
// something from the start, it hits that at once, unless it is moving away.
func (w *World) CastDisc(from, direction Point, r float32) Hit {
	p, v := from.vec(), direction.vec().scale(1/direction.vec().length())
	index, distance, normal := Wall, never, vec{}
	for wall, n := range wallNormals {
		n := Point{n[0], n[1]}.vec()
		if closing := -v.dot(n); closing > 0 {
			if t := clamp((p.sub(w.at(id(wall)).centre()).dot(n)-float64(r))/closing, never); t < distance {
				distance, normal = t, n
			}
		}
	}
	try := func(c *capsule, hit int) {
		if t := c.timeTo(p, v, c.r+float64(r)); t < distance && c.offset(p).length() >= c.r {
			index, distance = hit, t
			normal, _ = c.normal(p.add(v.scale(t)))
			if c.r == 0 && r == 0 {
				normal = c.facing(p)
			}
		}
	}
	for b := walls; b < w.end(); b++ {
		c := w.at(b)
		try(&capsule{start: c.centre(), along: vec{1, 0}, r: c.radius()}, int(b-walls))
	}
	for _, i := range w.findSegments(p, p.add(v.scale(distance)), float64(r)) {
		s := &w.scenery.segments[i]
		try(&s.capsule, int(s.hit))
	}
	return Hit{index, float32(distance), p.add(v.scale(distance)).point(), normal.point()}
}

// At tells what lies at a point: a body by its index, an obstacle (see
// [ObstacleIndex]), or [Wall] outside the box. It reports false for empty space.
func (w *World) At(x, y float32) (index int, ok bool) {
	if x < 0 || y < 0 || x > w.cfg.Width || y > w.cfg.Height {
		return Wall, true
	}
	p := Point{x, y}.vec()
	for b := walls; b < w.end(); b++ {
		if c := w.at(b); c.centre().sub(p).length() <= c.radius() {
			return int(b - walls), true
		}
	}
	for _, i := range w.findSegments(p, p, 0) {
		if s := &w.scenery.segments[i]; s.offset(p).length() <= s.r+onAxis {
			return int(s.hit), true
		}
	}
	return 0, false
}

// Sweep drops a disc of radius r straight down from (x, y), without changing
// the world. It returns the height of the disc's centre when it first touches
// something, and the index of that body, [Wall] for the floor, or an obstacle's
// number (see [ObstacleIndex]).
func (w *World) Sweep(x, y, r float32) (restY float32, hit int) {
	restY, hit = r, Wall
	for b := walls; b < w.end(); b++ {
		c := w.tuples(b)
		reach, across := r+c[fR], x-c[fX]
		if abs(across) >= reach {
			continue
		}
		rise := sqrt((reach - across) * (reach + across))
		if top := min(c[fY]+rise, y); top > restY && c[fY]-rise < y {
			restY, hit = top, int(b-walls)
		}
	}
	from := Point{x, y}.vec()
	for _, i := range w.findSegments(from, Point{x, restY}.vec(), float64(r)) {
		s := &w.scenery.segments[i]
		if top := from.y - s.timeTo(from, vec{0, -1}, s.r+float64(r)); top > float64(restY) {
			restY, hit = float32(top), int(s.hit)
		}
	}
	return restY, hit
}
