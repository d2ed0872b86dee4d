package physics_test

import (
	"cmp"
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

// TestMain seeds the property tests. Try others with -rapid.seed and -rapid.checks.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// between spreads its draws evenly, where rapid's own floats crowd around zero.
func between(t *rapid.T, low, high float32, label string) float32 {
	return low + (high-low)*float32(rapid.Uint32().Draw(t, label)*2654435761%1001)/1000
}

// anyScene draws a scene with any material, radii up to a hundredfold apart and
// speeds up to the limit. Unless apart is set, the bodies may overlap and overfill the box.
func anyScene(t *rapid.T, apart bool) scenes.Scene {
	cfg := config{
		Width: between(t, 60, 200, "width"), Height: between(t, 60, 200, "height"),
		Gravity:     rapid.SampledFrom([]float32{250, 0, 5, 320, 2000, 10000}).Draw(t, "gravity"),
		Restitution: min(1, between(t, 0, 1.3, "restitution")), Friction: max(0, between(t, -0.5, 2, "friction")),
		Sleep: rapid.Bool().Draw(t, "sleep"), Arcade: rapid.Bool().Draw(t, "arcade"),
	}
	radii := rapid.SampledFrom([][]float32{{3, 5, 9, 14}, {0.25, 25}, {0.25, 1, 4, 25}, {5}}).Draw(t, "radii")
	fastest := rapid.SampledFrom([]float32{0, 10, 300, 7000}).Draw(t, "fastest")
	var bodies []body
	for range int(between(t, 1, 60, "bodies")) {
		r := rapid.SampledFrom(radii).Draw(t, "r")
		b := body{
			X: between(t, r, cfg.Width-r, "x"), Y: between(t, r, cfg.Height-r, "y"), R: r,
			VX: between(t, -fastest, fastest, "vx"), VY: between(t, -fastest, fastest, "vy"),
		}
		if !apart || !slices.ContainsFunc(bodies, func(o body) bool { return scenes.Gap(b, o) < 0.001 }) {
			bodies = append(bodies, b)
		}
	}
	return scenes.Scene{Config: cfg, Bodies: bodies}
}

// anyObstacles draws pegs and rails that may cross each other and the walls, and sometimes an attractor.
func anyObstacles(t *rapid.T, cfg *config) (obstacles []obstacle) {
	anyPoint := func() point { return point{X: between(t, 0, cfg.Width, "x"), Y: between(t, 0, cfg.Height, "y")} }
	if cfg.Attracts = rapid.Bool().Draw(t, "attracts"); cfg.Attracts {
		cfg.Attractor = anyPoint()
	}
	for range int(between(t, 0, 8, "obstacles")) {
		o := obstacle{R: rapid.SampledFrom([]float32{0, 0.5, 6}).Draw(t, "thickness")}
		for range int(between(t, 1, 4, "points")) {
			o.Points = append(o.Points, anyPoint())
		}
		if rapid.Bool().Draw(t, "own") {
			o.Restitution, o.Friction = new(between(t, 0, 1, "restitution")), new(between(t, 0, 2, "friction"))
		}
		obstacles = append(obstacles, o)
	}
	return obstacles
}

func TestNoEdgeEntersAWallOrAnObstacleAndEnergyNeverGrowsByOnePercent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene := anyScene(t, true)
		if rapid.Bool().Draw(t, "obstacles") {
			scene.Obstacles = anyObstacles(t, &scene.Config)
			scene.Bodies = slices.DeleteFunc(scene.Bodies, func(b body) bool { return scenes.Inside(scene.Obstacles, []body{b}) > 0 })
		}
		w := scene.World()
		start := scenes.Energy(scene.Config, w.Bodies())
		for step := range 4 * second {
			run(t, w, 1)
			if energy := scenes.Energy(scene.Config, w.Bodies()); !(energy <= start*1.01) {
				t.Fatalf("the energy went from %v to %v by step %d", start, energy, step)
			}
		}
	})
}

func TestNothingEscapesOrBlowsUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene := anyScene(t, false)
		w := scene.World()
		// Making room can at most lift every body to the ceiling.
		lifted := snapshot(w)
		for i := range lifted {
			lifted[i].Y = scene.Config.Height
		}
		limit := 1.01 * scenes.Energy(scene.Config, lifted)
		for step := range 2 * second {
			run(t, w, 1)
			if energy := scenes.Energy(scene.Config, w.Bodies()); !(energy <= limit+1) {
				t.Fatalf("the energy is %v at step %d, above %v", energy, step, limit)
			}
		}
	})
}

// disturb steps a world, and now and then removes a body or adds one.
func disturb(w *physics.World, step int) {
	switch {
	case step%17 == 5 && w.Len() > 0:
		w.Remove(int32(step % w.Len()))
	case step%13 == 7:
		w.Add(body{X: float32(step % 60), Y: 40, R: 4, Tag: uint32(step)})
	default:
		w.Step()
	}
}

func TestCopyAndSavedStateRunOnExactlyAsTheOriginal(t *testing.T) {
	copied := scenes.Board(1).World() // what it held before must not show
	rapid.Check(t, func(t *rapid.T) {
		scene := anyScene(t, rapid.Bool().Draw(t, "apart"))
		scene.Obstacles = anyObstacles(t, &scene.Config)
		w, split := scene.World(), int(between(t, 0, 200, "split"))
		// Left alone for the most part, some bodies have fallen asleep.
		for step := range split {
			if w.Step(); step > split-20 {
				disturb(w, step)
			}
		}
		copied.CopyFrom(w)
		data, _ := w.AppendBinary(nil)
		var loaded physics.World
		if err := loaded.UnmarshalBinary(data); err != nil {
			t.Fatal(err)
		}
		for step := split; step < split+40; step++ {
			for _, other := range []*physics.World{copied, &loaded} {
				if other.Hash() != w.Hash() || !slices.Equal(other.Bodies(), w.Bodies()) || !slices.Equal(other.Touches(), w.Touches()) {
					t.Fatalf("they differ before step %d", step)
				}
				disturb(other, step)
			}
			disturb(w, step)
		}
	})
}

func TestTouchesListsEveryClosePairOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene := anyScene(t, rapid.Bool().Draw(t, "apart"))
		scene.Config.Sleep = false
		w := scene.World()
		for step := range 40 {
			disturb(w, step)
			hash := w.Hash()
			touches := slices.SortedFunc(slices.Values(w.Touches()), byPair)
			if len(slices.Compact(slices.Clone(touches))) != len(touches) || w.Hash() != hash {
				t.Fatalf("step %d: a pair is listed twice, or asking changed the world", step)
			}
			for j, b := range w.Bodies() {
				for i, a := range w.Bodies()[:j] {
					_, listed := slices.BinarySearchFunc(touches, physics.Pair{A: int32(i), B: int32(j)}, byPair)
					if gap := scenes.Gap(a, b); gap < 0.099 && !listed {
						t.Fatalf("step %d: bodies %d and %d are %v apart, and not listed", step, i, j, gap)
					}
				}
			}
		}
	})
}

func byPair(p, q physics.Pair) int { return cmp.Or(cmp.Compare(p.A, q.A), cmp.Compare(p.B, q.B)) }

func TestSweepStopsAtTheFirstTouch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene := anyScene(t, true)
		disc := body{X: between(t, 4, 56, "x"), R: 4}
		var hit int
		disc.Y, hit = scene.World().Sweep(disc.X, 300, disc.R)
		if hit == physics.Wall && disc.Y != disc.R || hit != physics.Wall && math.Abs(scenes.Gap(disc, scene.Bodies[hit])) > 0.001 {
			t.Fatalf("at %v it does not touch %d", disc.Y, hit)
		}
		for ; disc.Y < 300; disc.Y++ {
			if slices.ContainsFunc(scene.Bodies, func(b body) bool { return scenes.Gap(disc, b) < -0.001 }) {
				t.Fatalf("it passed through a body at %v", disc.Y)
			}
		}
	})
}
