//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/physics/scenes"
)

// firstRelease is the peer natively, since no package offers Box2D v3 for this. On these scenes it
// was measured at 1.0 to 1.2 times the speed of Box2D 3.2 with AVX2, on one thread.
const (
	firstRelease      = "683c7fe"
	firstReleaseSpeed = 1.1
)

// TestPhysicsNative has each build of the command take turns at "sim".
func TestPhysicsNative(t *testing.T) {
	root, dir := harness.Root(), t.TempDir()
	first, vector, scalar := filepath.Join(dir, "first"), filepath.Join(root, "bin", "accrete"), filepath.Join(dir, "scalar")
	harness.Exec(t, root, nil, "git", "archive", "--output", filepath.Join(dir, "source.tar"), firstRelease)
	harness.Exec(t, dir, nil, "tar", "-xf", "source.tar")
	harness.Exec(t, dir, nil, "go", "build", "-o", first, "./cmd/accrete")
	harness.Exec(t, root, nil, "go", "build", "-o", scalar, "./cmd/accrete")
	harness.Exec(t, root, nil, "make", "build")

	// stepMillis returns each program's times, one for each seed.
	stepMillis := func(build func(seed uint64) scenes.Scene, seeds int, programs ...string) map[string][]float64 {
		millis := map[string][]float64{}
		for seed := range uint64(seeds) {
			if err := os.WriteFile(filepath.Join(dir, "scene.json"), []byte(sceneText(t, build(*seedOffset+seed), false)), 0o644); err != nil {
				t.Fatal(err)
			}
			for _, program := range programs {
				var state struct{ StepMillis float64 }
				if err := json.Unmarshal([]byte(harness.Exec(t, dir, nil, program, "sim", "scene.json")), &state); err != nil {
					t.Fatal(err)
				}
				millis[program] = append(millis[program], state.StepMillis)
			}
		}
		return millis
	}

	fmt.Println("| scene | `make build`, ms a step | scalar | 0.1.0 | against 0.1.0 | so against Box2D v3 |\n|---|--:|--:|--:|--:|--:|")
	var small float64
	for _, kind := range scenes.Standard {
		sample, programs, seeds := kind.Make(0), []string{vector, scalar}, 3
		if len(sample.Obstacles) == 0 {
			programs = append(programs, first)
		}
		if len(sample.Bodies) < 1000 {
			seeds = 15
		}
		millis := stepMillis(kind.Make, seeds, programs...)
		fmt.Printf("| `%s` | %.3g | %.3g |", kind.Name, middle(millis[vector]), middle(millis[scalar]))
		if ratios := slices.Clone(millis[first]); ratios != nil {
			for i := range ratios {
				ratios[i] /= millis[vector][i]
			}
			fmt.Printf(" %.3g | %.2f× | %.1f× |\n", middle(millis[first]), middle(ratios), firstReleaseSpeed*middle(ratios))
		} else {
			fmt.Println(" | | |")
		}
		if kind.Name == "pile5k" {
			small = middle(millis[vector]) / 5000
		}
	}
	large := stepMillis(func(seed uint64) scenes.Scene { return scenes.Pile(50_000, 6000, seed) }, 1, vector)[vector][0] / 50_000
	fmt.Printf("A body costs %.2f× as much among 50,000 as among 5,000.\n", large/small)
}
