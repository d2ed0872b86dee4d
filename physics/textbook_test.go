package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

// film runs a world, and returns its bodies at the start and after each step.
func film(t failer, w *physics.World, steps int) scenes.Frames {
	t.Helper()
	frames := scenes.Frames{snapshot(w)}
	for range steps {
		run(t, w, 1)
		frames = append(frames, snapshot(w))
	}
	return frames
}

func TestTextbookCasesAreWithinOnePercentOfTheirFormulas(t *testing.T) {
	for _, c := range scenes.Textbook() {
		got := c.Measure(film(t, c.Scene.World(), c.Steps))
		t.Logf("%s: %.5g, by %s %.5g", c.Name, got, c.Formula, c.Want)
		near(t, c.Name, float32(got), c.Want, c.Want/100)
	}
}

func TestEachBounceReachesRestitutionSquaredOfTheLast(t *testing.T) {
	for e := float32(0.3); e < 1.01; e += 0.05 {
		for _, shelf := range []float32{0, 10} {
			cfg := config{Width: 100, Height: 100, Gravity: 250, Restitution: min(e, 1), Sleep: true}
			w := among(cfg, []obstacle{physics.Rail(0, point{X: 0, Y: shelf}, point{X: 100, Y: shelf})}[:int(shelf/10)], body{X: 50, Y: shelf + 85, R: 5})
			want := 80 * float64(e*e)
			for bounce := 1; bounce <= 20 && want > 1; bounce++ {
				for w.Body(0).VY <= 0 {
					run(t, w, 1)
				}
				for w.Body(0).VY > 0 {
					run(t, w, 1)
				}
				b := w.Body(0)
				top := b.Y - 5 - shelf + b.VY*b.VY/(2*250) // it fell between two steps
				near(t, fmt.Sprintf("peak %d at restitution %.2f on %v", bounce, e, shelf), top, want, want/100)
				want *= float64(e * e)
			}
		}
	}
}

func TestMomentumAlongIceIsKept(t *testing.T) {
	for _, e := range []float32{0, 0.1, 0.6, 1} {
		for _, small := range []float32{1, 2, 5, 12} {
			for _, v := range []float32{2, 20, 60} {
				ice := config{Width: 5000, Height: 200, Gravity: 250, Restitution: e, Sleep: true}
				w := world(ice, body{X: 30, Y: 20, VX: v, R: 20}, body{X: 63, Y: small, R: small})
				run(t, w, int(30/v*second)+second)
				momentum := 400*w.Body(0).VX + small*small*w.Body(1).VX
				near(t, fmt.Sprint("the momentum at restitution ", e, ", radius ", small, " and speed ", v), momentum, 400*float64(v), 4*float64(v))
			}
		}
	}
}

func TestBallsOnIceGlideOnAfterTheWorldHasSettled(t *testing.T) {
	ice := config{Width: 1000, Height: 100, Gravity: 250, Restitution: 0.1, Sleep: true}
	w := world(ice, body{X: 10, Y: 5, VX: 0.45, R: 5}, body{X: 20, Y: 5, VX: 0.45, R: 5}, body{X: 30, Y: 5, VX: 0.45, R: 5},
		body{X: 100, Y: 20, VX: 20, R: 20}, body{X: 220, Y: 2, R: 2})
	run(t, w, 10*second)
	near(t, "the row's speed", w.Body(1).VX, 0.45, 0.0045)
	near(t, "the momentum of the late blow", 400*w.Body(3).VX+4*w.Body(4).VX, 400*20, 80)
}

func TestOnlyTheLastOfARowLeaves(t *testing.T) {
	for _, gravity := range []float32{0, 250} {
		for _, length := range []int{1, 4, 12} {
			for start := float32(80); start < 81; start += 0.07 {
				for _, v := range []float32{20, 150} {
					bodies := []body{{X: start, Y: 5, VX: v, R: 5}}
					for i := range length {
						bodies = append(bodies, body{X: 100 + 10*float32(i), Y: 5, R: 5})
					}
					w := world(config{Width: 1000, Height: 100, Gravity: gravity, Restitution: 1, Sleep: true}, bodies...)
					run(t, w, second)
					for i, b := range w.Bodies() {
						what := fmt.Sprintf("ball %d of %d, from %v at %v under gravity %v,", i, length, start, v, gravity)
						near(t, what, b.VX, float64(v)*float64(i/length), float64(v)/100)
					}
				}
			}
		}
	}
}

func TestElasticGasKeepsItsEnergy(t *testing.T) {
	gas := scenes.Pile(200, 150, 1)
	gas.Config = config{Width: 150, Height: 150, Restitution: 1}
	for i := range gas.Bodies {
		sin, cos := math.Sincos(float64(i))
		gas.Bodies[i].VX, gas.Bodies[i].VY = float32(100*cos), float32(100*sin)
	}
	w, start := gas.World(), scenes.Energy(gas.Config, gas.Bodies)
	run(t, w, 10*second)
	near(t, "the share of its energy", float32(scenes.Energy(gas.Config, w.Bodies())/start), 1, 0.01)
}

func TestFreeBallRollsAsFarWheneverItLands(t *testing.T) {
	roll := func(fall float32) float32 {
		cfg := config{Width: 1000, Height: 400, Gravity: 250, Friction: 0.3, Sleep: true}
		w := world(cfg, body{X: 10, Y: 5 + 125*fall*fall, VX: 60, R: 5})
		for !w.Touched(0) {
			run(t, w, 1)
		}
		landed := w.Body(0).X
		settle(t, w, 8*second)
		return w.Body(0).X - landed
	}
	// Both landings are hard enough to turn the slide into a roll at once.
	near(t, "the roll after 1.55 s", roll(1.55), float64(roll(0.3)), 1)
	near(t, "the roll after 0.2 s", roll(0.2), float64(roll(0.3)), 1)
}

func TestHardBlowBarelyDentsASmallBall(t *testing.T) {
	for _, aside := range []float32{0, 0.1, 1, 2.5} {
		for height := float32(58); height < 63; height += 0.4 {
			w := world(box, body{X: 50, Y: 1, R: 1}, body{X: 50 + aside, Y: height, R: 10})
			for step := range 3 * second {
				if run(t, w, 1); scenes.Overlap(w.Bodies()) > 0.25 {
					t.Fatalf("from %v, %v aside: the overlap is %v at step %d", height, aside, scenes.Overlap(w.Bodies()), step)
				}
			}
		}
	}
}

func TestPilesOfAnyLossyMaterialComeToRest(t *testing.T) {
	for _, m := range []struct{ restitution, friction float32 }{{0, 0}, {0.1, 0}, {0.1, 0.03}, {0.5, 0}, {0.5, 0.3}, {0.8, 0.3}, {0.9, 2}} {
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(m, seed), func(t *testing.T) {
				scene := scenes.Board(seed)
				scene.Config.Restitution, scene.Config.Friction, scene.Config.Sleep = m.restitution, m.friction, true
				w := scene.World()
				run(t, w, 12*second)
				for _, b := range w.Bodies() {
					if speed(b) > 0.1 && (m.friction > 0 || b.Y > b.R) {
						t.Errorf("%+v still moves", b)
					}
				}
				settle(t, w, 300*second) // a loose ball on the ice under the pile may glide for long
				if overlap := scenes.Overlap(w.Bodies()); overlap > 0.02 {
					t.Errorf("the overlap is %v", overlap)
				}
			})
		}
	}
}
