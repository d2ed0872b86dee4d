package physics_test

import (
	"testing"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

// crowds are large enough to be searched only around their strays.
func crowds() map[string]scenes.Scene {
	mixed := scenes.Pegs(200, 8, 2)
	mixed.Config.Sleep, mixed.Config.Height = true, mixed.Config.Height+60
	mixed.Bodies = append(mixed.Bodies, body{X: 60, Y: mixed.Config.Height - 30, R: 25}, body{X: 5, Y: 1, VX: 200, R: 0.5})
	return map[string]scenes.Scene{"pegs": scenes.Pegs(250, 10, 1), "bowl": scenes.Bowl(250, 70, 1), "mixed": mixed}
}

func TestCrowdListsEachPairThatTouchesOnce(t *testing.T) {
	for name, scene := range crowds() {
		w := scene.World()
		for step := range 2 * second {
			run(t, w, 1)
			listed := map[physics.Pair]int{}
			for _, p := range w.Touches() {
				listed[p]++
			}
			bodies := w.Bodies()
			for i, a := range bodies {
				for j, b := range bodies[:i] {
					if dy := a.Y - b.Y; dy*dy > (a.R+b.R+1)*(a.R+b.R+1) {
						continue
					}
					if n := listed[physics.Pair{A: int32(j), B: int32(i)}]; n > 1 || n == 0 && scenes.Gap(a, b) < 0.09 {
						t.Fatalf("%s, step %d: %+v and %+v are listed %d times", name, step, a, b, n)
					}
				}
			}
		}
	}
}

func TestCrowdRunsOnExactlyFromItsStateAtAnyStep(t *testing.T) {
	for name, scene := range crowds() {
		w := scene.World()
		for range 12 {
			var loaded physics.World
			state, _ := w.AppendBinary(nil)
			if err := loaded.UnmarshalBinary(state); err != nil {
				t.Fatal(err)
			}
			for range 7 {
				w.Step()
				loaded.Step()
			}
			if loaded.Hash() != w.Hash() {
				t.Fatalf("%s has gone another way", name)
			}
		}
	}
}

func TestPileLargeEnoughToBeSolvedInMemoryOrderRestsAsFirmly(t *testing.T) {
	scene := scenes.Pile(10_000, 6000, 1)
	w := scene.World()
	run(t, w, 2*second)
	if overlap := scenes.Overlap(w.Bodies()); overlap > 0.02 {
		t.Errorf("the overlap is %v", overlap)
	}
}
