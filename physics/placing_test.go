package physics_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/accrete-game/accrete/physics"
)

// requireSide fails unless a new body is on its side of the first obstacle, at once and for a second.
func requireSide(t failer, cfg config, obstacles []obstacle, b body) {
	t.Helper()
	w := among(cfg, obstacles, b)
	for step := range second {
		if above(obstacles[0], w.Body(0)) != above(obstacles[0], b) {
			t.Fatalf("step %d: %+v has crossed, to %+v", step, b, w.Body(0))
		}
		w.Step()
	}
}

func TestNewBodyThatDoesNotFitKeepsItsSideOfARail(t *testing.T) {
	for name, c := range map[string]struct {
		obstacles []obstacle
		body      body
	}{
		"under a ramp":          {[]obstacle{line(0, 0, 100, 30)}, body{X: 20, Y: 3, R: 8}},
		"over a roof":           {[]obstacle{line(0, 70, 100, 100)}, body{X: 80, Y: 97, R: 8}},
		"under a low shelf":     {[]obstacle{line(0, 5, 70, 5, 71, 40, 100, 40)}, body{X: 62, Y: 2.5, R: 6}},
		"beside a large peg":    {[]obstacle{line(0, 50, 100, 50), physics.Peg(50, 69, 20)}, body{X: 50, Y: 50.5, R: 5}},
		"beside a thicker rail": {[]obstacle{line(0, 50, 100, 50), physics.Rail(9, point{X: 0, Y: 58}, point{X: 100, Y: 58})}, body{X: 50, Y: 51, R: 5}},
	} {
		t.Run(name, func(t *testing.T) { requireSide(t, arcade, c.obstacles, c.body) })
	}
}

func TestNewBodyAmongAnyObstaclesKeepsItsSideOfARail(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg := arcade
		obstacles := append([]obstacle{line(0, between(t, 30, 70, "left"), 100, between(t, 30, 70, "right"))}, anyObstacles(t, &cfg)...)
		requireSide(t, cfg, obstacles, body{X: between(t, 20, 80, "x") + 0.013, Y: between(t, 20, 80, "y"), R: between(t, 1, 20, "r")})
	})
}

func TestNewBodyInAnyWedgeAgainstAWallStaysInIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rise, x := between(t, 25, 99, "rise"), between(t, 1, 99, "x")
		b := body{X: x, Y: between(t, 0.1, 0.9, "height") * rise * x / 100, R: between(t, 1, 16, "r")}
		requireSide(t, arcade, []obstacle{line(0, 0, 100, rise)}, b)
	})
}

func TestBodyWedgedAmongOthersBelowABendFallsAsleep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		top := between(t, 15, 70, "top")
		slot := []obstacle{line(17.8, 0, 17.8, top, 40, top+10)}
		if rapid.Bool().Draw(t, "overlapping") {
			slot = []obstacle{line(17.8, 0, 17.8, top), line(17.8, top-1, 40, top+10)}
		}
		w := among(arcade, slot)
		for i := range 3 {
			w.Add(body{X: between(t, 4, 14, "x"), Y: float32(8 + 16*i), R: between(t, 4, 7.75, "r")})
		}
		run(t, w, 2*second)
		w.Add(body{X: 9, Y: between(t, 8, top, "y"), R: 10})
		for step := 0; !w.Asleep(); step++ {
			if w.Step(); step > 8*second {
				t.Fatalf("still awake: %+v", w.Bodies())
			}
		}
	})
}
