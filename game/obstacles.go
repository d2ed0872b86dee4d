package game

import (
	"strconv"

	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/physics"
)

// MaxSegments is the most pegs and straight pieces of rail in a scene.
const MaxSegments = 10_000

// overhang is how far an obstacle's edge may be from the box, so that a rail
// can run into a wall.
const overhang = 1

func readObstacles(list jsonlite.Value, box *physics.Config) []physics.Obstacle {
	var obstacles []physics.Obstacle
	segments := 0
	for i := range list.Len(MaxSegments) {
		o := readObstacle(list.Index(i), box)
		if segments += o.Segments(); segments > MaxSegments {
			list.Fail("must have at most " + strconv.Itoa(MaxSegments) + " pegs and rail segments in all")
			return nil
		}
		obstacles = append(obstacles, o)
	}
	return obstacles
}

func readObstacle(v jsonlite.Value, box *physics.Config) physics.Obstacle {
	v.Object("x", "y", "points", "r", "restitution", "friction")
	optional := func(key string, high float32) *float32 {
		if value := v.Key(key); value.Present() {
			return new(value.Float32(0, high))
		}
		return nil
	}
	o := physics.Obstacle{Restitution: optional("restitution", maxRestitution), Friction: optional("friction", maxFriction)}
	if r := optional("r", maxSide); r != nil {
		o.R = *r
	}

	points, centred := v.Key("points"), v.Key("x").Present() || v.Key("y").Present()
	switch {
	case points.Present() == centred:
		v.Fail("needs either x, y and r for a peg, or points for a rail")
	case centred:
		o.Points = []physics.Point{readPoint(v.Key("x"), v.Key("y"), box, o.R+overhang)}
		if o.R == 0 {
			v.Key("r").Refuse("more than 0")
		}
	default:
		o.Points = readRail(points, box, o.R+overhang)
	}
	return o
}

func readRail(list jsonlite.Value, box *physics.Config, margin float32) []physics.Point {
	points := make([]physics.Point, list.Len(MaxSegments+1))
	if len(points) < 2 {
		list.Fail("must have at least 2 points, got " + strconv.Itoa(len(points)))
	}
	for i := range points {
		if pair := list.Index(i); pair.Len(2) == 2 {
			points[i] = readPoint(pair.Index(0), pair.Index(1), box, margin)
		} else {
			pair.Fail("must be [x, y]")
		}
	}
	return points
}

// readPoint reads a place that is at most margin outside the box.
func readPoint(x, y jsonlite.Value, box *physics.Config, margin float32) physics.Point {
	return physics.Point{X: x.Float32(-margin, box.Width+margin), Y: y.Float32(-margin, box.Height+margin)}
}
