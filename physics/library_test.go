package physics_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

func TestSleeperThatIsGivenAVelocityFliesAsHighAsItShould(t *testing.T) {
	for _, cfg := range []config{box, arcade} {
		w := world(cfg, body{X: 20, Y: 5, R: 5}, body{X: 70, Y: 5, R: 5})
		settle(t, w, second)
		w.SetVelocity(0, 0, 100, 2)
		run(t, w, 24)
		near(t, "its height", w.Body(0).Y, 5+100*100/(2*250), 0.11)
		near(t, "its spin", w.Body(0).Spin, 2, 1e-6)
	}
}

func TestImpulseChangesVelocityByItsShareOfTheMass(t *testing.T) {
	w := world(space, body{X: 50, Y: 50, VX: 1, R: 2})
	w.ApplyImpulse(0, 40*math.Pi, -8*math.Pi)
	run(t, w, 1)
	near(t, "vx", w.Body(0).VX, 11, 1e-5)
	near(t, "vy", w.Body(0).VY, -2, 1e-5)
}

// table has a body, a peg and a rail.
func table() *physics.World {
	return among(space, []obstacle{physics.Peg(80, 50, 4), line(0, 20, 100, 20)}, body{X: 50, Y: 50, R: 5})
}

const peg, rail = physics.Wall - 1, physics.Wall - 2

func TestRayEndsAtTheFirstThingInItsWay(t *testing.T) {
	for _, c := range []struct {
		from, direction point
		want            physics.Hit
	}{
		{point{X: 10, Y: 53}, point{X: 2}, physics.Hit{Index: 0, Distance: 36, Point: point{X: 46, Y: 53}, Normal: point{X: -0.8, Y: 0.6}}},
		{point{X: 50, Y: 50}, point{X: 1}, physics.Hit{Index: peg, Distance: 26, Point: point{X: 76, Y: 50}, Normal: point{X: -1}}},
		{point{X: 10, Y: 4}, point{X: 3, Y: 4}, physics.Hit{Index: rail, Distance: 20, Point: point{X: 22, Y: 20}, Normal: point{Y: -1}}},
		{point{X: 10, Y: 30}, point{Y: 1}, physics.Hit{Index: physics.Wall, Distance: 70, Point: point{X: 10, Y: 100}, Normal: point{Y: -1}}},
	} {
		if got := table().CastRay(c.from, c.direction); got != c.want {
			t.Errorf("from %v: got %+v, want %+v", c.from, got, c.want)
		}
	}
}

func TestAtNamesWhatLiesAtAPoint(t *testing.T) {
	for p, want := range map[point]int{{X: 53, Y: 53}: 0, {X: 83, Y: 50}: peg, {X: 30, Y: 20}: rail, {X: -1, Y: 50}: physics.Wall} {
		if got, ok := table().At(p.X, p.Y); !ok || got != want {
			t.Errorf("at %v: got %d and %v, want %d", p, got, ok, want)
		}
	}
	if got, ok := table().At(54, 54); ok {
		t.Errorf("got %d in empty space", got)
	}
	if index, ok := physics.ObstacleIndex(rail); !ok || index != 1 {
		t.Errorf("the rail is obstacle %d", index)
	}
}

func TestCastDiscAndSweepStopAtTheFirstTouch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene := anyScene(t, true)
		scene.Obstacles = anyObstacles(t, &scene.Config)
		w := scene.World()
		depth := func(b body) float64 {
			deepest := max(scenes.Inside(scene.Obstacles, []body{b}), scenes.Outside(scene.Config, []body{b}))
			for _, other := range w.Bodies() {
				deepest = max(deepest, -scenes.Gap(b, other))
			}
			return deepest
		}
		from := body{X: between(t, 2, 58, "x"), Y: between(t, 2, 58, "y"), R: 2}
		if depth(from) > 0 {
			return
		}
		sin, cos := math.Sincos(float64(between(t, 0, 7, "angle")))
		hit := w.CastDisc(point{X: from.X, Y: from.Y}, point{X: float32(cos), Y: float32(sin)}, from.R)
		restY, _ := w.Sweep(from.X, from.Y, from.R)
		for _, to := range []point{hit.Point, {X: from.X, Y: restY}} {
			for share := float32(0); share <= 1; share += 1.0 / 64 {
				if d := depth(body{X: from.X + share*(to.X-from.X), Y: from.Y + share*(to.Y-from.Y), R: from.R}); d > 0.001 {
					t.Fatalf("on its way to %v it is %v into something", to, d)
				}
			}
			if depth(body{X: to.X, Y: to.Y, R: from.R + 0.001}) == 0 {
				t.Fatalf("at %v it touches nothing", to)
			}
		}
	})
}

func TestSleepingPileCostsNothingUntilItIsHit(t *testing.T) {
	scene := scenes.Pile(300, 100, 1)
	scene.Config.Sleep, scene.Config.Height = true, 1000
	w := scene.World()
	settle(t, w, 10*second)
	rest := snapshot(w)
	w.Add(body{X: 50, Y: 600, R: 8})
	run(t, w, second)
	if w.Effort() != 1 || !slices.Equal(w.Bodies()[:300], rest) {
		t.Errorf("a step of one falling ball took an effort of %d, or moved the pile", w.Effort())
	}
	for !w.Touched(300) {
		run(t, w, 1)
	}
	if overlap := scenes.Overlap(w.Bodies()); w.Effort() < 300 || overlap > 1 {
		t.Errorf("the blow took an effort of %d, and left an overlap of %v", w.Effort(), overlap)
	}
	settle(t, w, 10*second)
}

func TestPileThatWakesDoesNotSag(t *testing.T) {
	scene := scenes.Pile(300, 60, 1)
	scene.Config.Sleep = true
	w := scene.World()
	settle(t, w, 10*second)
	rest := snapshot(w)
	w.Add(body{X: 30, Y: scene.Config.Height, R: 1})
	run(t, w, 2) // the pile's contacts are parked
	w.SetVelocity(0, 0, 0, 0)
	run(t, w, 5)
	for i, b := range rest {
		if moved := scenes.Distance(b, w.Body(i)); moved > 0.02 {
			t.Fatalf("body %d moved %v", i, moved)
		}
	}
}
