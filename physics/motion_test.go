package physics_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

// sides gives, for each wall, where a body of radius 5 touches it and its normal.
var sides = map[string]struct{ x, y, nx, ny float32 }{
	"floor": {50, 5, 0, 1}, "ceiling": {50, 95, 0, -1}, "left": {5, 50, 1, 0}, "right": {95, 50, -1, 0},
}

// closings are speeds on either side of the resting threshold, with the speed
// of parting that each gives at restitution 0.5.
var closings = []struct{ in, out float32 }{{1, 0}, {math.Nextafter32(3, 0), 0}, {3, 1.5}, {40, 20}}

func TestP1LargerBodyBouncesSooner(t *testing.T) {
	stepsToBounce := func(r float32) (steps int) {
		for w := world(space, body{X: 50, Y: 50.5, VY: -60, R: r}); w.Body(0).VY < 0; steps++ {
			run(t, w, 1)
		}
		return steps
	}
	// At one unit a step, the edge needs 50.5 - r steps to reach the floor.
	if large, small := stepsToBounce(20), stepsToBounce(5); large != 31 || small != 46 {
		t.Errorf("bounced after %d and %d steps, want 31 and 46", large, small)
	}
}

func TestP1BodyAddedThroughAWallIsMovedInside(t *testing.T) {
	w := world(box, body{X: 1, Y: 99.9, R: 5.1})
	if b := w.Body(0); b.X != b.R || scenes.Outside(box, w.Bodies()) != 0 {
		t.Errorf("it is at (%v, %v)", b.X, b.Y)
	}
}

func TestP3WallAbsorbsBelowThreeAndBouncesFromThree(t *testing.T) {
	for name, s := range sides {
		for _, c := range closings {
			w := world(space, body{X: s.x, Y: s.y, VX: -c.in * s.nx, VY: -c.in * s.ny, R: 5})
			run(t, w, 1)
			if b := w.Body(0); b.VX != c.out*s.nx || b.VY != c.out*s.ny || b.X != s.x || b.Y != s.y {
				t.Errorf("%s at %v: got %+v, want it on the wall, leaving at %v", name, c.in, b, c.out)
			}
		}
	}
}

func TestP3PairAbsorbsBelowThreeAndBouncesFromThree(t *testing.T) {
	for _, c := range closings {
		for _, share := range []float32{0.5, 1} {
			w := world(space, body{X: 45, Y: 50, VX: c.in * share, R: 5}, body{X: 55, Y: 50, VX: c.in * (share - 1), R: 5})
			run(t, w, 1)
			a, b := w.Body(0), w.Body(1)
			if c.out == 0 && a.VX != b.VX {
				t.Errorf("closing at %v left speeds %v and %v, want them equal", c.in, a.VX, b.VX)
			}
			near(t, fmt.Sprint("parting after ", c.in), b.VX-a.VX, float64(c.out), 1e-5)
			near(t, "momentum", a.VX+b.VX, float64(c.in*(2*share-1)), 1e-4)
		}
	}
}

func TestP3AbsorbedPairIsStillMovedApart(t *testing.T) {
	w := world(space, body{X: 46, Y: 50, VX: 1, R: 5}, body{X: 54, Y: 50, VX: -1, R: 5})
	run(t, w, 1)
	if a, b := w.Body(0), w.Body(1); a.VX != 0 || b.VX != 0 || b.X-a.X <= 8 {
		t.Errorf("after a step: %+v and %+v, want them stopped and further apart", a, b)
	}
	run(t, w, 10)
	near(t, "the gap", float32(scenes.Gap(w.Body(0), w.Body(1))), 0, 0.02)
	near(t, "the speed", w.Body(0).VX, 0, 0)
}

func TestP3OverlappingPairBouncesWithTheSameRestitution(t *testing.T) {
	w := world(space, body{X: 46, Y: 50, VX: 1.5, R: 5}, body{X: 54, Y: 50, VX: -1.5, R: 5})
	run(t, w, 10)
	near(t, "the parting speed", w.Body(1).VX-w.Body(0).VX, 1.5, 1e-5)
}

func TestP4ClosingSpeedIsTakenBeforeGravity(t *testing.T) {
	for in, out := range map[float32]float64{0: 0, 2.99: 0, 3: 0.3, 100: 10} {
		w := world(awake, body{X: 50, Y: 5, VY: -in, R: 5})
		run(t, w, 1)
		near(t, fmt.Sprint("the rebound from ", in), w.Body(0).VY, out, out*1e-6)
	}
}

func TestP5EqualMassesSwapVelocities(t *testing.T) {
	elastic := space
	elastic.Restitution = 1
	w := world(elastic, body{X: 40, Y: 50, VX: 30, R: 5}, body{X: 60, Y: 50, VX: -10, R: 5})
	run(t, w, 30)
	near(t, "the left one's speed", w.Body(0).VX, -10, 1e-4)
	near(t, "the right one's speed", w.Body(1).VX, 30, 1e-4)
}

func TestP5MassGoesWithArea(t *testing.T) {
	elastic := space
	elastic.Restitution = 1
	w := world(elastic, body{X: 30, Y: 50, VX: 10, R: 10}, body{X: 46, Y: 50, R: 5})
	run(t, w, 20)
	near(t, "the heavy one's speed", w.Body(0).VX, 10*(4.0-1)/5, 1e-4)
	near(t, "the light one's speed", w.Body(1).VX, 10*2*4.0/5, 1e-4)
}

func TestP5FrictionTurnsSlidingIntoRolling(t *testing.T) {
	w := world(awake, body{X: 10, Y: 5, VX: 45, R: 5})
	run(t, w, 20)
	b := w.Body(0)
	near(t, "the rim's speed", -b.Spin*b.R, float64(b.VX), 0.01)
	// A disc keeps two thirds of its speed, less what rolling has cost since.
	near(t, "the speed", b.VX, 27, 3)
	if b.Sin >= 0 {
		t.Errorf("it has not turned clockwise: %+v", b)
	}
}

func TestP5WithoutFrictionABodySlidesOn(t *testing.T) {
	ice := box
	ice.Friction = 0
	w := world(ice, body{X: 10, Y: 5, VX: 10, R: 5})
	run(t, w, 4*second)
	if b := w.Body(0); b.VX != 10 || b.Spin != 0 {
		t.Errorf("got %+v, want it still sliding at 10", b)
	}
}

func TestP6FreeFallReachesGravityTimesTime(t *testing.T) {
	for _, gravity := range []float32{0.01, 1, 250, 2000} {
		// One falls along a wall, and two fall side by side.
		cfg := config{Width: 100, Height: 5000, Gravity: gravity, Friction: 0.3, Sleep: true}
		w := world(cfg, body{X: 1, Y: 4900, R: 1}, body{X: 50, Y: 4900, R: 1}, body{X: 52, Y: 4900, R: 1})
		for step := 1; step <= 2*second; step++ {
			run(t, w, 1)
			want := -float64(gravity) * float64(step) / second
			for i, b := range w.Bodies() {
				near(t, fmt.Sprintf("body %d at gravity %v, step %d", i, gravity, step), b.VY, want, -want*1e-4)
			}
		}
	}
}

func TestP6DustIsZeroedOnlyInContact(t *testing.T) {
	ice := awake
	ice.Friction = 0
	w := world(ice, body{X: 20, Y: 5, VX: 0.04, R: 5}, body{X: 50, Y: 5, VX: 0.06, R: 5}, body{X: 80, Y: 50, VX: 0.04, R: 5})
	run(t, w, 1)
	for i, want := range []float32{0, 0.06, 0.04} {
		near(t, fmt.Sprint("the speed of body ", i), w.Body(i).VX, float64(want), 0)
	}
	drifting := world(config{Width: 100, Height: 100, Sleep: true}, body{X: 50, Y: 50, VX: 0.01, R: 5})
	run(t, drifting, 5*second)
	near(t, "a drifter's place", drifting.Body(0).X, 50.05, 0.001)
}

func TestP7LoneBodyRestsAtExactlyItsRadiusWithSleepOff(t *testing.T) {
	for _, r := range []float32{0.25, 1.1, 4, 5.25, 14.5, 33.3} {
		for _, vx := range []float32{0, 37} {
			w := world(awake, body{X: 40, Y: 61, VX: vx, R: r})
			run(t, w, 5*second)
			rest := w.Body(0)
			for range 2 * second {
				if run(t, w, 1); w.Body(0) != rest || rest.Y != r || speed(rest) != 0 {
					t.Fatalf("radius %v: %+v, then %+v", r, rest, w.Body(0))
				}
			}
		}
	}
}

func TestP7PilesComeToAFullStop(t *testing.T) {
	for i, limit := range []struct {
		steps, seeds int
		overlap      float64
	}{{7 * second, 12, 0.02}, {7 * second, 12, 0.04}, {15 * second, 1, 0.1}} {
		kind := scenes.Standard[i]
		for seed := range uint64(limit.seeds) {
			t.Run(fmt.Sprint(kind.Name, "/", seed), func(t *testing.T) {
				scene := kind.Make(seed)
				scene.Config.Sleep = true
				w := scene.World()
				settle(t, w, limit.steps)
				requireHeld(t, w)
				rest := snapshot(w)
				if run(t, w, second); !slices.Equal(rest, w.Bodies()) {
					t.Error("it moved in its sleep")
				}
				if overlap := scenes.Overlap(rest); overlap > limit.overlap {
					t.Errorf("the overlap is %v, want at most %v", overlap, limit.overlap)
				}
			})
		}
	}
}

func TestP8BodiesWithOneCentrePart(t *testing.T) {
	for _, n := range []int{2, 3, 6, 30} {
		w := world(box, slices.Repeat([]body{{X: 50, Y: 50, R: 5}}, n)...)
		settle(t, w, 6*second)
		requireHeld(t, w)
		if overlap := scenes.Overlap(w.Bodies()); overlap > 0.02 {
			t.Errorf("%d bodies still overlap by %v", n, overlap)
		}
	}
}

func TestP8BalancedBodyTipsOff(t *testing.T) {
	for name, stack := range map[string][]body{
		"equal":            {{X: 50, Y: 5, R: 5}, {X: 50, Y: 15, R: 5}},
		"small on large":   {{X: 50, Y: 20, R: 20}, {X: 50, Y: 42, R: 2}},
		"large on small":   {{X: 50, Y: 2, R: 2}, {X: 50, Y: 24, R: 20}},
		"slightly off":     {{X: 50, Y: 5, R: 5}, {X: 50.01, Y: 15, R: 5}},
		"dropped from far": {{X: 30, Y: 5, R: 5}, {X: 30, Y: 90, R: 5}},
		"against a wall":   {{X: 5, Y: 5, R: 5}, {X: 5, Y: 15, R: 5}},
		"a column":         {{X: 50, Y: 5, R: 5}, {X: 50, Y: 15, R: 5}, {X: 50, Y: 25, R: 5}, {X: 50, Y: 35, R: 5}, {X: 50, Y: 45, R: 5}, {X: 50, Y: 55, R: 5}},
	} {
		t.Run(name, func(t *testing.T) {
			w, again := world(box, stack...), world(box, stack...)
			settle(t, w, 6*second)
			settle(t, again, 6*second)
			requireHeld(t, w)
			for i, b := range w.Bodies() {
				if b.Y > 3*b.R || b != again.Body(i) {
					t.Errorf("body %d ends as %+v, and in a second run as %+v", i, b, again.Body(i))
				}
			}
		})
	}
}

func TestColumnInAShaftSleeps(t *testing.T) {
	for _, width := range []float32{10, 10.05, 11} {
		shaft := box
		shaft.Width = width
		settle(t, world(shaft, body{X: 5, Y: 5, R: 5}, body{X: 5, Y: 20, R: 5}, body{X: 5, Y: 40, R: 5}), 5*second)
	}
}

func TestImpactsListEachBounceWithItsSpeed(t *testing.T) {
	w := world(space, body{X: 45, Y: 50, VX: 20, R: 5}, body{X: 55, Y: 50, R: 5}, body{X: 20, Y: 5, VY: -8, R: 5}, body{X: 80, Y: 5, VY: -2, R: 5})
	run(t, w, 1)
	if want := []physics.Impact{{A: 0, B: 1, Speed: 20}, {A: 2, B: physics.Wall, Speed: 8}}; !slices.Equal(w.Impacts(), want) {
		t.Errorf("got %v, want %v", w.Impacts(), want)
	}
}
