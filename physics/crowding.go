package physics

import (
	"errors"
	"math"
	"strconv"
)

// CheckCrowding refuses bodies that cover more than the box's area, or that
// are heaped on each other far more densely than any pile, or of which a
// million are close to segments of obstacles. It takes time in proportion to their number.
func CheckCrowding(cfg Config, bodies []Body, obstacles ...Obstacle) error {
	var s sweeper
	s.begin(&cfg)
	var area float64
	var found []int32
	segments, nearSegments := &newScenery(&cfg, obstacles).tree, 0
	for i, b := range bodies {
		area += float64(float64(b.R) * float64(b.R) * math.Pi)
		r := b.R + touchGap
		x, y := min(max(b.X, b.R), cfg.Width-b.R), min(max(b.Y, b.R), cfg.Height-b.R)
		place := bounds{x - r, y - r, x + r, y + r}
		s.add(id(i), place)
		found = segments.find(found[:0], place)
		if nearSegments += len(found); nearSegments > maxPairs {
			return errors.New("too crowded by obstacles: more than " + strconv.Itoa(maxPairs) + " pairs of a body and a segment are close")
		}
	}
	if share := area / (float64(cfg.Width) * float64(cfg.Height)); share > 1 {
		return errors.New("cannot fit in the box: they cover " + strconv.Itoa(int(math.Ceil(min(share, 1e6)*100))) + "% of its area")
	}
	if most := heapedPerBody*len(bodies) + spareHeaped; !s.sweep(most) {
		return errors.New("too heaped on one spot: more than " + strconv.Itoa(most) + " pairs overlap")
	}
	return nil
}
