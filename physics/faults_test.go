package physics_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/physics/scenes"
)

func TestSleepersFallWhenTheirSupportGoes(t *testing.T) {
	shaft := box
	shaft.Width = 12
	w := world(shaft, body{X: 5, Y: 5, R: 5}, body{X: 7, Y: 16, R: 5}, body{X: 5, Y: 27, R: 5})
	settle(t, w, 3*second)
	top := w.Body(2).Y
	w.Remove(0)
	settle(t, w, 3*second)
	if w.Body(0).Y != 5 || w.Body(1).Y > top-9 {
		t.Errorf("they rest at %v and %v", w.Body(0).Y, w.Body(1).Y)
	}
}

func TestOnlyTheIslandThatIsHitWakes(t *testing.T) {
	w := world(box, body{X: 20, Y: 5, R: 5}, body{X: 70, Y: 5, R: 5}, body{X: 80.05, Y: 5, R: 5})
	settle(t, w, second)
	w.Add(body{X: 22, Y: 40, R: 4})
	for range second {
		run(t, w, 1)
		for _, pair := range w.Touches() {
			if pair.A == 1 {
				t.Fatal("the far pair woke")
			}
		}
	}
	if w.Body(0).X >= 20 {
		t.Error("the body that was hit did not move")
	}
}

func TestSlowRollerIsNotPutToSleep(t *testing.T) {
	sleepy, wakeful := world(box, body{X: 10, Y: 5, VX: 30, R: 5}), world(awake, body{X: 10, Y: 5, VX: 30, R: 5})
	settle(t, sleepy, 4*second)
	run(t, wakeful, 8*second)
	near(t, "the sleeper's place", sleepy.Body(0).X, float64(wakeful.Body(0).X), 0)
}

func TestSmallBallUnderAHundredTimesItsMassIsNeitherSquashedNorShotOut(t *testing.T) {
	for _, r := range []float32{1, 2, 4} {
		// In a shaft the large ball cannot roll off.
		shaft := box
		shaft.Width = 20 * r
		for _, fall := range []float32{0, 10} {
			t.Run(fmt.Sprint("radius ", r, ", fall ", fall), func(t *testing.T) {
				w := world(shaft, body{X: 10 * r, Y: r, R: r}, body{X: 10 * r, Y: 12*r + fall, R: 10 * r})
				for range 3 * second {
					run(t, w, 1)
					if overlap, speed := scenes.Overlap(w.Bodies()), speed(w.Body(0)); overlap > 0.25 || speed > 20 {
						t.Fatalf("the overlap is %v and the small ball's speed %v", overlap, speed)
					}
				}
				if overlap := scenes.Overlap(w.Bodies()); overlap > 0.02 || !w.Asleep() || w.Body(0).Y != r {
					t.Errorf("the overlap is %v, asleep is %v, the small ball is %+v", overlap, w.Asleep(), w.Body(0))
				}
			})
		}
	}
}

func TestFastBallHitsAWall(t *testing.T) {
	w := world(space, body{X: 50, Y: 50, VX: 2000, R: 1})
	run(t, w, 2)
	near(t, "the rebound", w.Body(0).VX, -1000, 0.01)
}

func TestFastBallHitsAnotherBall(t *testing.T) {
	hall := config{Width: 1000, Height: 1000, Restitution: 1}
	for start := float32(400); start < 434; start += 1.7 {
		for _, targetSpeed := range []float32{0, -2000} {
			w := world(hall, body{X: start, Y: 500, VX: 2000, R: 1}, body{X: 500, Y: 500, VX: targetSpeed, R: 1})
			run(t, w, 5)
			near(t, "the striker's speed", w.Body(0).VX, float64(targetSpeed), 0.1)
			near(t, "the target's speed", w.Body(1).VX, 2000, 0.1)
		}
	}
}

func TestFastBallDoesNotPassThroughARowOfBalls(t *testing.T) {
	hall := config{Width: 1000, Height: 100, Restitution: 0.1}
	for _, spacing := range []float32{2, 2.5, 4, 9} {
		for start := float32(70); start < 98; start += 5.3 {
			bodies := []body{{X: start, Y: 50, VX: 2000, R: 1}}
			for i := range 4 {
				bodies = append(bodies, body{X: 100 + spacing*float32(i), Y: 50, R: 1})
			}
			w := world(hall, bodies...)
			for range 30 {
				run(t, w, 1)
				if !slices.IsSortedFunc(w.Bodies(), func(a, b body) int { return int(1000 * (a.X - b.X)) }) {
					t.Fatalf("spacing %v, from %v: the order changed: %v", spacing, start, w.Bodies())
				}
			}
		}
	}
}

func TestFastBallThatMissesIsNotDeflected(t *testing.T) {
	w := world(space, body{X: 20, Y: 52.05, VX: 2000, R: 1}, body{X: 40, Y: 50, R: 1})
	run(t, w, 2)
	if a, b := w.Body(0), w.Body(1); a.VX != 2000 || a.VY != 0 || speed(b) != 0 {
		t.Errorf("got %+v and %+v", a, b)
	}
}

func TestBodyAddedInsideAPileThrowsNothing(t *testing.T) {
	for _, at := range []body{{X: 50, Y: 12, R: 12}, {X: 0, Y: 0, R: 14}, {X: 70, Y: 40, R: 20}} {
		scene := scenes.Board(3)
		scene.Config.Sleep = true
		w := scene.World()
		settle(t, w, 7*second)
		w.Add(at)
		for range 3 * second {
			before := snapshot(w)
			run(t, w, 1)
			for i, b := range w.Bodies() {
				if rise := (b.Y - before[i].Y) * second; b.VY > 60 || rise > 60 {
					t.Fatalf("adding %+v: body %d rises at %v, with a velocity of %v", at, i, rise, b.VY)
				}
			}
		}
		settle(t, w, 3*second)
		if overlap := scenes.Overlap(w.Bodies()); overlap > 0.02 {
			t.Errorf("adding %+v left an overlap of %v", at, overlap)
		}
	}
}

func TestOverfullBoxComesToRest(t *testing.T) {
	var bodies []body
	for i := range 30 {
		bodies = append(bodies, body{X: float32(10 + i*37%80), Y: float32(10 + i*53%80), R: float32(8 + i%5)})
	}
	w := world(box, bodies...)
	settle(t, w, 15*second)
}
