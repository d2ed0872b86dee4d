package scenes

import (
	"cmp"
	"math"
	"slices"

	"github.com/accrete-game/accrete/physics"
)

// Overlap is the deepest overlap of two bodies, as a share of the smaller radius.
func Overlap(bodies []physics.Body) float64 {
	sorted := slices.SortedFunc(slices.Values(bodies), func(a, b physics.Body) int { return cmp.Compare(a.X-a.R, b.X-b.R) })
	var deepest float64
	for i, a := range sorted {
		for _, b := range sorted[i+1:] {
			if b.X-b.R > a.X+a.R {
				break
			}
			deepest = max(deepest, -Gap(a, b)/float64(min(a.R, b.R)))
		}
	}
	return deepest
}

// Gap is the distance between two bodies' edges, negative if they overlap.
func Gap(a, b physics.Body) float64 { return Distance(a, b) - float64(a.R) - float64(b.R) }

// Distance is that between two centres.
func Distance(a, b physics.Body) float64 {
	return math.Hypot(float64(a.X)-float64(b.X), float64(a.Y)-float64(b.Y))
}

// Outside is the furthest that an edge is past a wall. It is NaN if a position is.
func Outside(cfg physics.Config, bodies []physics.Body) float64 {
	var furthest float64
	for _, b := range bodies {
		x, y, r := float64(b.X), float64(b.Y), float64(b.R)
		furthest = max(furthest, r-x, r-y, x+r-float64(cfg.Width), y+r-float64(cfg.Height))
	}
	return furthest
}

// Motion is the longest path that a body travels through a run of frames.
func Motion(frames [][]physics.Body) float64 {
	var longest float64
	for i := range frames[0] {
		var path float64
		for f := 1; f < len(frames); f++ {
			path += Distance(frames[f-1][i], frames[f][i])
		}
		longest = max(longest, path)
	}
	return longest
}

// Energy is kinetic, rotational and potential, the last counted from where a
// body lies on the floor, or from the attractor.
func Energy(cfg physics.Config, bodies []physics.Body) float64 {
	var total float64
	for _, b := range bodies {
		vx, vy, r := float64(b.VX), float64(b.VY), float64(b.R)
		rim := float64(b.Spin) * r
		height := float64(b.Y) - r
		if cfg.Attracts {
			// The pull fades to nothing as a body comes to cover the attractor.
			height = Distance(b, physics.Body{X: cfg.Attractor.X, Y: cfg.Attractor.Y})
			height += math.Pow(max(0, r-height), 2) / (2 * r)
		}
		total += r * r * ((vx*vx+vy*vy)/2 + rim*rim/4 + float64(cfg.Gravity)*height)
	}
	return total
}

// Inside is the furthest that an edge is into an obstacle.
func Inside(obstacles []physics.Obstacle, bodies []physics.Body) float64 {
	var furthest float64
	for _, o := range obstacles {
		for i := range o.Segments() {
			from, to := o.Segment(i)
			ex, ey := float64(to.X)-float64(from.X), float64(to.Y)-float64(from.Y)
			for _, b := range bodies {
				x, y := float64(b.X)-float64(from.X), float64(b.Y)-float64(from.Y)
				t := min(max((x*ex+y*ey)/max(ex*ex+ey*ey, math.SmallestNonzeroFloat32), 0), 1)
				furthest = max(furthest, float64(b.R)+float64(o.R)-math.Hypot(x-t*ex, y-t*ey))
			}
		}
	}
	return furthest
}
