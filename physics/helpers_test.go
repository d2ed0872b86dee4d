package physics_test

import (
	"math"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

type (
	body     = physics.Body
	config   = physics.Config
	point    = physics.Point
	obstacle = physics.Obstacle
)

const second = physics.StepsPerSecond

// box is the usual world; space has no gravity, and awake never sleeps.
var (
	box    = config{Width: 100, Height: 100, Gravity: 250, Restitution: 0.1, Friction: 0.3, Sleep: true}
	space  = config{Width: 100, Height: 100, Restitution: 0.5, Friction: 0.3}
	awake  = config{Width: 100, Height: 100, Gravity: 250, Restitution: 0.1, Friction: 0.3}
	arcade = config{Width: 100, Height: 100, Gravity: 250, Restitution: 0.1, Friction: 0.3, Sleep: true, Arcade: true}
)

func world(cfg config, bodies ...body) *physics.World {
	return among(cfg, nil, bodies...)
}

func among(cfg config, obstacles []obstacle, bodies ...body) *physics.World {
	return scenes.Scene{Config: cfg, Obstacles: obstacles, Bodies: bodies}.World()
}

// failer is what *testing.T and *rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// run takes steps, and checks after each that every edge is inside the box and out of the obstacles.
func run(t failer, w *physics.World, steps int) {
	t.Helper()
	for i := range steps {
		w.Step()
		if outside := scenes.Outside(w.Config(), w.Bodies()); outside != 0 {
			t.Fatalf("an edge is %v outside after %d steps", outside, i+1)
		}
		if inside := scenes.Inside(w.Obstacles(), w.Bodies()); inside > 0.0025 {
			t.Fatalf("an edge is %v into an obstacle after %d steps", inside, i+1)
		}
	}
}

// settle runs until every body sleeps, which must be within limit steps.
func settle(t failer, w *physics.World, limit int) {
	t.Helper()
	for i := 0; !w.Asleep(); i++ {
		if i == limit {
			t.Fatalf("still awake after %d steps", limit)
		}
		run(t, w, 1)
	}
}

func snapshot(w *physics.World) []body { return slices.Clone(w.Bodies()) }

func near(t *testing.T, what string, got float32, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func speed(b body) float64 { return math.Hypot(float64(b.VX), float64(b.VY)) }

// requireHeld fails unless every body lies on the floor or touches two things.
func requireHeld(t failer, w *physics.World) {
	t.Helper()
	const gap = 0.05
	bodies, width := w.Bodies(), w.Config().Width
	for i, a := range bodies {
		touching := 0
		if a.X-a.R < gap || a.X+a.R > width-gap {
			touching++
		}
		for j, b := range bodies {
			if i != j && scenes.Gap(a, b) < gap {
				touching++
			}
		}
		if a.Y != a.R && touching < 2 {
			t.Fatalf("body %d rests at (%v, %v), touching %d things", i, a.X, a.Y, touching)
		}
	}
}
