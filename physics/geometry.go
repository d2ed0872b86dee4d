package physics

import "math"

// vec is a point or a direction. Its products are converted so that no
// compiler fuses them with a later sum.
type vec struct{ x, y float64 }

func (p Point) vec() vec { return vec{float64(p.X), float64(p.Y)} }

func (a vec) point() Point { return Point{float32(a.x), float32(a.y)} }

func (a vec) add(b vec) vec { return vec{a.x + b.x, a.y + b.y} }

func (a vec) sub(b vec) vec { return vec{a.x - b.x, a.y - b.y} }

func (a vec) scale(s float64) vec { return vec{float64(a.x * s), float64(a.y * s)} }

func (a vec) dot(b vec) float64 { return float64(a.x*b.x) + float64(a.y*b.y) }

func (a vec) length() float64 { return math.Sqrt(a.dot(a)) }

// clamp holds x between 0 and high, without the slow care of min and max for NaN.
func clamp(x, high float64) float64 {
	if x > high {
		return high
	}
	if x > 0 {
		return x
	}
	return 0
}

// never is the time of a touch that does not happen.
const never = math.MaxFloat64

// timeToCircle is when a point that starts at offset from a circle's centre,
// and moves by v in a unit of time, enters it. From inside, that is at once
// if it moves inward.
func timeToCircle(offset, v vec, radius float64) float64 {
	along, speed2 := offset.dot(v), v.dot(v)
	square := float64(along*along) - float64(speed2*(offset.dot(offset)-float64(radius*radius)))
	if along >= 0 || square < 0 {
		return never
	}
	return clamp(-(along+math.Sqrt(square))/speed2, never)
}

// A capsule is all that lies within r of a straight axis. A disc is a capsule
// of no length.
type capsule struct {
	start, along vec // along is a unit vector
	length, r    float64
}

func newCapsule(from, to vec, r float64) capsule {
	c := capsule{start: from, along: vec{1, 0}, length: to.sub(from).length(), r: r}
	if c.length > 0 {
		c.along = to.sub(from).scale(1 / c.length)
	}
	return c
}

func (c *capsule) at(distance float64) vec { return c.start.add(c.along.scale(distance)) }

// across is the unit normal on the left of the axis.
func (c *capsule) across() vec { return vec{-c.along.y, c.along.x} }

// facing is the unit normal of the axis on p's side.
func (c *capsule) facing(p vec) vec {
	if p.sub(c.start).dot(c.across()) < 0 {
		return c.across().scale(-1)
	}
	return c.across()
}

// offset leads to p from the nearest point of the axis.
func (c *capsule) offset(p vec) vec {
	p.x -= c.start.x
	p.y -= c.start.y
	d := clamp(p.dot(c.along), c.length)
	return vec{p.x - float64(c.along.x*d), p.y - float64(c.along.y*d)}
}

// normal returns the direction in which p is nearest to leaving the capsule,
// and p's distance from the axis.
func (c *capsule) normal(p vec) (n vec, distance float64) {
	n = c.offset(p)
	if distance = n.length(); distance > onAxis {
		return n.scale(1 / distance), distance
	}
	return c.facing(p.add(vec{0, 1})), distance
}

// onAxis, in units, is the distance from an axis that is only rounding.
const onAxis = 1e-9

// timeTo is when a point that starts at p, and moves by v in a unit of time,
// comes within reach of the axis. If it starts so, that is at once if it
// moves nearer.
func (c *capsule) timeTo(p, v vec, reach float64) float64 {
	from := p.sub(c.start)
	if c.length == 0 {
		return timeToCircle(from, v, reach)
	}
	n := c.facing(p)
	height, closing := from.dot(n)-reach, -v.dot(n)
	t := 0.0
	if height > 0 {
		if closing <= 0 {
			return never
		}
		t = height / closing
	}
	// It is now in the endless band around the axis: beside it, or past an end.
	switch distance := from.add(v.scale(t)).dot(c.along); {
	case distance < 0:
		return timeToCircle(from, v, reach)
	case distance > c.length:
		return timeToCircle(p.sub(c.at(c.length)), v, reach)
	case closing > 0:
		return t
	}
	return never
}

// timeNearest is when, up to limit, a point that misses the capsule is nearest to it.
func (c *capsule) timeNearest(p, v vec, limit float64) float64 {
	speed2 := v.dot(v) + tiny
	t := clamp(c.start.sub(p).dot(v)/speed2, limit)
	if c.length == 0 {
		return t
	}
	// Unless that is at either end of its path, it is when it passes an end of the axis.
	best, least := 0.0, never
	for _, t := range [...]float64{t, clamp(c.at(c.length).sub(p).dot(v)/speed2, limit), 0, limit} {
		if offset := c.offset(p.add(v.scale(t))); offset.dot(offset) < least {
			best, least = t, offset.dot(offset)
		}
	}
	return best
}
