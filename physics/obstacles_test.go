package physics_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

// line is a rail of no thickness through x, y, x, y and so on.
func line(numbers ...float32) obstacle {
	var rail obstacle
	for xy := range slices.Chunk(numbers, 2) {
		rail.Points = append(rail.Points, point{X: xy[0], Y: xy[1]})
	}
	return rail
}

func TestNoBallPassesThroughARailOfNoThickness(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// The rail runs from wall to wall, so each ball must stay on its side.
		scene := anyScene(t, false)
		var rail obstacle
		joints := rapid.SampledFrom([]int{1, 2, 7, 60}).Draw(t, "joints")
		for i := range joints + 1 {
			rail.Points = append(rail.Points, point{X: scene.Config.Width * float32(i) / float32(joints), Y: between(t, 26, scene.Config.Height-26, "y")})
		}
		scene.Obstacles = []obstacle{rail}
		w := scene.World()
		start := snapshot(w)
		for step := range 2 * second {
			w.Step()
			for i, b := range w.Bodies() {
				if above(rail, b) != above(rail, start[i]) {
					t.Fatalf("step %d: %+v has passed through", step, b)
				}
			}
		}
	})
}

// above reports whether a body is above a rail that runs from left to right.
func above(rail obstacle, b body) bool {
	i := slices.IndexFunc(rail.Points, func(p point) bool { return p.X > b.X })
	p, q := rail.Points[i-1], rail.Points[i]
	return float64(b.Y-p.Y)*float64(q.X-p.X) > float64(q.Y-p.Y)*float64(b.X-p.X)
}

func TestFastestBallBouncesOffARailOfNoThickness(t *testing.T) {
	for _, v := range []float32{500, 2000, 10_000} {
		hall := config{Width: 10_000, Height: 100, Restitution: 0.5}
		w := among(hall, []obstacle{line(5000, 0, 5000, 100)}, body{X: 4900, Y: 50, VX: v, R: 0.25})
		run(t, w, 20)
		near(t, "the rebound", w.Body(0).VX, -float64(v)/2, 0.01)
	}
}

func TestPileDoesNotSqueezeABallThroughAGapTooNarrowForIt(t *testing.T) {
	scene := scenes.Pile(300, 60, 1)
	scene.Config.Height += 100
	scene.Config.Gravity, scene.Config.Friction = 2000, 0
	for i := range scene.Bodies {
		scene.Bodies[i].Y += 100
	}
	scene.Obstacles = []obstacle{line(0, 100, 28.55, 10), line(60, 100, 31.45, 10)}
	w := scene.World()
	run(t, w, 5*second)
	if i := slices.IndexFunc(w.Bodies(), func(b body) bool { return b.Y < 10 }); i >= 0 {
		t.Errorf("%+v passed a gap of 2.9", w.Body(i))
	}
}

func TestBodyAddedOnAPileSqueezesNothingThroughItsShelf(t *testing.T) {
	w := among(box, []obstacle{line(0, 40, 100, 40), line(0, 62, 100, 62)})
	for i := range 60 {
		w.Add(body{X: float32(2 + i%20*5), Y: float32(43 + i/20*6), R: float32(1 + i%3)})
	}
	for i := range 6 {
		run(t, w, second/2)
		w.Add(body{X: float32(20 + 11*i), Y: 41, R: 10})
	}
	run(t, w, 2*second)
	if i := slices.IndexFunc(w.Bodies(), func(b body) bool { return b.Y < 40 || b.Y > 62 }); i >= 0 {
		t.Errorf("%+v is out", w.Body(i))
	}
}

func TestBodyAddedInAnObstacleIsMovedOut(t *testing.T) {
	for name, o := range map[string]obstacle{
		"peg": physics.Peg(50, 50, 8), "rail": line(0, 50, 100, 50), "upright": line(50, 0, 50, 100), "wedge": line(30, 90, 50, 49, 70, 90),
	} {
		w := among(box, []obstacle{o}, body{X: 50, Y: 50, R: 5})
		if inside := scenes.Inside(w.Obstacles(), w.Bodies()); inside > 0.01 || speed(w.Body(0)) != 0 {
			t.Errorf("%s: %+v is %v inside", name, w.Body(0), inside)
		}
		settle(t, w, 8*second)
	}
}

func TestBodyTooLargeForItsChannelStaysInItAndRests(t *testing.T) {
	w := among(box, []obstacle{line(0, 40, 100, 40), line(0, 46, 100, 46)}, body{X: 50, Y: 42, VX: 20, R: 5})
	for step := 0; !w.Asleep(); step++ {
		if w.Step(); w.Body(0).Y <= 40 || w.Body(0).Y >= 46 || step > 8*second {
			t.Fatalf("step %d: %+v", step, w.Body(0))
		}
	}
}

func TestBallRollsOverJointsWithoutABump(t *testing.T) {
	for _, drop := range []float32{0, 0.125} {
		at := func(x float32) point { return point{X: x, Y: 150 - drop*x} }
		jointed, apart, overlapping := obstacle{}, []obstacle{}, []obstacle{}
		for x := float32(0); x < 1000; x += 2 {
			jointed.Points = append(jointed.Points, at(x))
			apart, overlapping = append(apart, physics.Rail(0, at(x), at(x+2))), append(overlapping, physics.Rail(0, at(x), at(x+3)))
		}
		for _, r := range []float32{1, 5} {
			for _, v := range []float32{4, 60, 300} {
				cfg := config{Width: 1000, Height: 200, Gravity: 250, Restitution: 0.8, Friction: 0.3}
				ball := body{X: 16, Y: at(16).Y + r*float32(math.Hypot(1, float64(drop))), VX: v, VY: -v * drop, R: r}
				want := film(t, among(cfg, []obstacle{physics.Rail(0, at(0), at(1000))}, ball), 2*second)
				for name, rails := range map[string][]obstacle{"one rail": {jointed}, "end to end": apart, "overlapping": overlapping} {
					for step, got := range film(t, among(cfg, rails, ball), 2*second)[10:] {
						if b, smooth := got[0], want[step+10][0]; math.Abs(float64(b.VY-smooth.VY)) > 0.2 || scenes.Distance(b, smooth) > 0.3 {
							t.Errorf("%s, slope %v, speed %v, step %d: %+v, and on one segment %+v", name, drop, v, step+10, b, smooth)
							break
						}
					}
				}
			}
		}
	}
}

func TestFastBallFollowsACurveWithoutBouncing(t *testing.T) {
	cfg := config{Width: 100, Height: 200, Gravity: 250, Restitution: 0.8}
	w := among(cfg, []obstacle{scenes.HalfCircle(50, 50, 40, 600)}, body{X: 12.01, Y: 120, R: 2})
	start := scenes.Energy(cfg, w.Bodies())
	for w.Body(0).X < 50 || w.Body(0).Y < 55 {
		if run(t, w, 1); len(w.Impacts()) > 0 {
			t.Fatalf("%+v at %+v", w.Impacts(), w.Body(0))
		}
	}
	// Each joint takes at least the square of its angle: π²/600 in all.
	near(t, "the share of its energy", float32(scenes.Energy(cfg, w.Bodies())/start), 1-math.Pi*math.Pi/600, 0.025)
}

func TestP7BallRestsOnALevelRailWithSleepOff(t *testing.T) {
	for _, x := range []float32{30, 50} {
		shelf := line(0, 20, 50, 20, 100, 20)
		shelf.R = 1.5
		w := among(awake, []obstacle{shelf}, body{X: x, Y: 70, R: 4})
		run(t, w, 3*second)
		rest := w.Body(0)
		if run(t, w, 3*second); w.Body(0) != rest || rest.X != x || speed(rest) != 0 {
			t.Errorf("%+v, then %+v", rest, w.Body(0))
		}
		near(t, "its height", rest.Y, 25.5, 0.001)
	}
}

func TestP8BallTipsOffAPeg(t *testing.T) {
	for name, o := range map[string]obstacle{
		"small": physics.Peg(50, 40, 0.5), "large": physics.Peg(50, 30, 20), "roof": line(40, 45, 50, 50, 60, 45), "post": line(50, 0, 50, 50),
	} {
		for _, cfg := range []config{box, arcade} {
			w := among(cfg, []obstacle{o}, body{X: 50, Y: 56, R: 4})
			if settle(t, w, 8*second); w.Body(0).Y != 4 {
				t.Errorf("%s: it rests as %+v", name, w.Body(0))
			}
		}
	}
}

func TestBallsThatTouchRollDownAGentleRamp(t *testing.T) {
	for _, cfg := range []config{box, arcade} {
		cfg.Width = 400
		w := among(cfg, []obstacle{line(0, 60, 150, 50)})
		for i := range 4 {
			w.Add(body{X: 5 + 8*float32(i), Y: 64 - 0.53*float32(i), R: 4})
		}
		settle(t, w, 20*second)
		if i := slices.IndexFunc(w.Bodies(), func(b body) bool { return b.Y > 40 }); i >= 0 {
			t.Errorf("%+v is still on the ramp", w.Body(i))
		}
	}
}

func TestObstacleHasItsOwnMaterial(t *testing.T) {
	bumper, slide := physics.Peg(70, 50, 5), line(0, 20, 100, 20)
	bumper.Restitution, slide.Friction = new(float32(0.8)), new(float32(0))
	w := among(space, []obstacle{line(0, 90, 5, 90), bumper}, body{X: 59.5, Y: 50, VX: 60, R: 5})
	run(t, w, 1)
	near(t, "the rebound", w.Body(0).VX, -48, 1e-4)
	if index, ok := w.Impacts()[0].Obstacle(); len(w.Impacts()) != 1 || !ok || index != 1 {
		t.Errorf("the impacts are %+v", w.Impacts())
	}

	w = among(box, []obstacle{slide}, body{X: 10, Y: 25, VX: 20, R: 5})
	run(t, w, 3*second)
	if b := w.Body(0); b.VX != 20 || b.Spin != 0 {
		t.Errorf("got %+v, want it still sliding at 20", b)
	}
}

func TestBallsOnEitherSideOfARailDoNotTouch(t *testing.T) {
	left, right := body{X: 45, Y: 5, R: 5}, body{X: 55, Y: 5, R: 5}
	for want, rail := range []obstacle{line(50, 0, 50, 30), line(50, 10, 50, 30)} {
		w := among(awake, []obstacle{rail}, left, right)
		for range 3 {
			if len(w.Touches()) != want {
				t.Errorf("beside %v the touches are %v", rail.Points, w.Touches())
			}
			run(t, w, 1)
		}
	}
}

func TestP7PilesAmongObstaclesComeToAFullStop(t *testing.T) {
	funnel := func(seed uint64) scenes.Scene {
		s := scenes.Bowl(150, 50, seed)
		s.Obstacles = []obstacle{line(0, 50, 50, 5, 100, 50)}
		return s
	}
	coreless := func(seed uint64) scenes.Scene {
		s := scenes.Core(150, 90, seed)
		s.Obstacles = nil
		return s
	}
	for name, make := range map[string]func(uint64) scenes.Scene{
		"funnel": funnel, "coreless": coreless,
		"bowl": func(seed uint64) scenes.Scene { return scenes.Bowl(150, 60, seed) },
		"core": func(seed uint64) scenes.Scene { return scenes.Core(150, 90, seed) },
		"few":  func(seed uint64) scenes.Scene { return scenes.Core(5, 90, seed) },
		"pegs": func(seed uint64) scenes.Scene { return scenes.Pegs(150, 6, seed) },
	} {
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				scene := make(seed)
				scene.Config.Sleep, scene.Config.Arcade = true, seed == 3
				w := scene.World()
				settle(t, w, 12*second)
				if overlap := scenes.Overlap(w.Bodies()); overlap > 0.02 {
					t.Errorf("the overlap is %v", overlap)
				}
			})
		}
	}
}

func TestAttractorPullsWithOneStrengthAtAnyDistance(t *testing.T) {
	cfg := config{Width: 1000, Height: 1000, Gravity: 250, Attracts: true, Attractor: point{X: 500, Y: 500}}
	w := world(cfg, body{X: 530, Y: 540, R: 1}, body{X: 100, Y: 200, R: 9})
	run(t, w, 12)
	for i, want := range [][2]float64{{-30, -40}, {40, 30}} {
		near(t, "vx", w.Body(i).VX, want[0], 0.01)
		near(t, "vy", w.Body(i).VY, want[1], 0.01)
	}
}
