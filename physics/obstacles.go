package physics

import "slices"

// An Obstacle is a fixed shape: all that lies within R of a line through
// Points. With one point it is a peg, and with more a rail, which is solid
// from both sides even if R is 0. Its numbers must be finite.
type Obstacle struct {
	Points []Point
	R      float32
	// Its own material. Where one is nil, the world's applies.
	Restitution, Friction *float32
}

// Peg returns a round obstacle.
func Peg(x, y, r float32) Obstacle { return Obstacle{Points: []Point{{x, y}}, R: r} }

// Rail returns an obstacle along a line, with a half-thickness of r.
func Rail(r float32, points ...Point) Obstacle { return Obstacle{Points: points, R: r} }

// Segments is the number of straight pieces in a rail, or 1 for a peg.
func (o *Obstacle) Segments() int { return min(len(o.Points), max(1, len(o.Points)-1)) }

// Segment returns the ends of the i-th straight piece. Those of a peg are one point.
func (o *Obstacle) Segment(i int) (from, to Point) {
	return o.Points[i], o.Points[min(i+1, len(o.Points)-1)]
}

// ObstacleIndex tells whether a number that stands where a body's index is
// expected means an obstacle, and its place among those given to [New].
func ObstacleIndex(hit int) (index int, ok bool) { return Wall - 1 - hit, hit < Wall }

// Obstacles returns what the world was made with. They are only to be read.
func (w *World) Obstacles() []Obstacle { return w.scenery.obstacles }

// scenery is a world's obstacles, cut into segments.
type scenery struct {
	obstacles []Obstacle
	segments  []segment
	tree      tree
	grid      grid
}

type segment struct {
	capsule
	// joints are the directions in which other segments lead away from its start
	// and from its end, or zero.
	joints                [2]vec
	restitution, friction float32
	hit                   int32 // how its obstacle is named in an Impact or a Hit
}

// segmentID turns a segment's index into its id, and the other way about.
func segmentID(i int32) id { return gone - 1 - i }

func (w *World) segment(s id) *segment { return &w.scenery.segments[segmentID(s)] }

// bare is the scenery of every world with no obstacles.
var bare scenery

func newScenery(cfg *Config, obstacles []Obstacle) *scenery {
	if len(obstacles) == 0 {
		return &bare
	}
	s := &scenery{obstacles: slices.Clone(obstacles)}
	var ends []end
	for index := range s.obstacles {
		o := &s.obstacles[index]
		o.Points = slices.Clone(o.Points)
		piece := segment{hit: int32(Wall - 1 - index)}
		piece.restitution, piece.friction = own(&o.Restitution, cfg.Restitution), own(&o.Friction, cfg.Friction)
		for i := range o.Segments() {
			from, to := o.Segment(i)
			piece.capsule = newCapsule(from.vec(), to.vec(), float64(o.R))
			if from == to && i > 0 {
				continue // the last segment covers a repeated point
			}
			s.tree.add(int32(len(s.segments)), around(from.vec(), piece.r).union(around(to.vec(), piece.r)))
			s.segments, ends = append(s.segments, piece), append(ends, end{from, o.R}, end{to, o.R})
		}
	}
	s.tree.build(cfg)
	if len(s.segments) > 0 {
		s.grid = newGrid(&s.tree)
	}
	s.join(ends)
	return s
}

// own gives an optional number a copy of its own, and returns it or else the default.
func own(value **float32, otherwise float32) float32 {
	if *value == nil {
		return otherwise
	}
	*value = new(**value)
	return **value
}

// An end is where a segment starts or stops, with its half-thickness.
type end struct {
	Point
	r float32
}

// join notes where segments of one thickness meet, whichever rails they belong to.
func (s *scenery) join(ends []end) {
	inward := func(i int) vec { return s.segments[i/2].along.scale(float64(1 - 2*(i%2))) }
	first := make(map[end]int)
	for i, e := range ends {
		if s.segments[i/2].length == 0 {
			continue
		}
		if other, met := first[e]; met {
			s.segments[i/2].joints[i%2], s.segments[other/2].joints[other%2] = inward(other), inward(i)
		} else {
			first[e] = i
		}
	}
}

// findSegments lists the segments that a disc of radius r may touch on its way
// between two places. The list is valid until the next search of a tree.
func (w *World) findSegments(from, to vec, r float64) []int32 {
	if w.found = w.found[:0]; len(w.scenery.segments) > 0 {
		w.found = w.scenery.grid.find(w.found, around(from, r).union(around(to, r)))
	}
	return w.found
}
