package judge

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// touchGap is the widest gap, in world units, across which one thing still holds up another. It is
// what the rules call touching.
const touchGap = 0.1

// World is what the bodies of each board move in.
type World struct {
	Width, Height, Gravity float32
	Attractor              *mgl64.Vec2 // where gravity points, if not down
	Obstacles              []Obstacle
}

// Obstacle is all that lies within R of a segment. A peg's two ends are the same.
type Obstacle struct {
	From, To mgl64.Vec2
	R        float64
}

func (o Obstacle) nearest(p mgl64.Vec2) mgl64.Vec2 {
	along := o.To.Sub(o.From)
	if along.LenSqr() == 0 {
		return o.From
	}
	return o.From.Add(along.Mul(mgl64.Clamp(p.Sub(o.From).Dot(along)/along.LenSqr(), 0, 1)))
}

func (w World) walls() []Obstacle {
	x, y := float64(w.Width), float64(w.Height)
	return []Obstacle{{To: mgl64.Vec2{x, 0}}, {To: mgl64.Vec2{0, y}}, {From: mgl64.Vec2{x, y}, To: mgl64.Vec2{x, 0}}, {From: mgl64.Vec2{x, y}, To: mgl64.Vec2{0, y}}}
}

// bears reports whether one of the fixed shapes touches a body from below, wherever that is.
func (w World) bears(fixed []Obstacle, d Disc) bool {
	centre, down := mgl64.Vec2{float64(d.X), float64(d.Y)}, mgl64.Vec2{0, -1}
	if w.Attractor != nil {
		down = w.Attractor.Sub(centre)
	}
	return slices.ContainsFunc(fixed, func(o Obstacle) bool {
		toward, reach := o.nearest(centre).Sub(centre), float64(d.R)+o.R+touchGap
		return toward.LenSqr() <= reach*reach && toward.Dot(down) > 1e-9
	})
}

// surrounds reports whether a heap lies around the attractor, where it needs nothing to rest on.
func (w World) surrounds(bodies []Disc, heap []int) bool {
	if w.Attractor == nil {
		return false
	}
	var angles []float64
	for _, i := range heap {
		dx, dy := float64(bodies[i].X)-w.Attractor.X(), float64(bodies[i].Y)-w.Attractor.Y()
		if math.Hypot(dx, dy) <= float64(bodies[i].R)+touchGap {
			return true
		}
		angles = append(angles, math.Atan2(dy, dx))
	}
	// Otherwise no half of the plane may be empty.
	slices.Sort(angles)
	before := angles[len(angles)-1] - 2*math.Pi
	for _, angle := range angles {
		if angle-before > math.Pi {
			return false
		}
		before = angle
	}
	return true
}

// hovering finds the bodies from which no chain of touching bodies leads to anything that bears them.
func (w World) hovering(bodies []Disc) string {
	if w.Gravity == 0 {
		return ""
	}
	fixed := append(w.walls(), w.Obstacles...)
	var loose []int
	for _, heap := range heaps(bodies) {
		if !w.surrounds(bodies, heap) && !slices.ContainsFunc(heap, func(i int) bool { return w.bears(fixed, bodies[i]) }) {
			loose = append(loose, heap...)
		}
	}
	if loose == nil {
		return ""
	}
	return fmt.Sprintf("%d of %d ended in mid-air, body %d with its centre at height %g",
		len(loose), len(bodies), loose[0], bodies[loose[0]].Y)
}

// heaps groups the bodies that chains of touches join.
func heaps(bodies []Disc) [][]int {
	var all [][]int
	touches, taken := touching(bodies), make([]bool, len(bodies))
	for first := range bodies {
		if taken[first] {
			continue
		}
		heap := []int{first}
		taken[first] = true
		for next := 0; next < len(heap); next++ {
			for _, i := range touches[heap[next]] {
				if !taken[i] {
					taken[i], heap = true, append(heap, i)
				}
			}
		}
		all = append(all, heap)
	}
	return all
}

// touching lists each body's neighbours, by a sweep from left to right.
func touching(bodies []Disc) [][]int {
	order := make([]int, len(bodies))
	for i := range order {
		order[i] = i
	}
	left := func(i int) float32 { return bodies[i].X - bodies[i].R }
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(left(a), left(b)) })
	touches := make([][]int, len(bodies))
	for n, a := range order {
		for _, b := range order[n+1:] {
			if left(b) > bodies[a].X+bodies[a].R+touchGap {
				break
			}
			if bodies[a].Board == bodies[b].Board && Distance(bodies[a], bodies[b]) <= float64(bodies[a].R+bodies[b].R+touchGap) {
				touches[a], touches[b] = append(touches[a], b), append(touches[b], a)
			}
		}
	}
	return touches
}
