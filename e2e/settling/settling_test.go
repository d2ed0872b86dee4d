package settling

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/internal/check"
	"github.com/accrete-game/accrete/internal/check/judge"
	"github.com/accrete-game/accrete/physics"
)

func TestOurScenesGoAsTheirBaselinesSay(t *testing.T) {
	t.Parallel()
	page := harness.Serve(t, harness.Options{}) + "/accrete/"
	got := runCommand(t, "", page, "--scene", ourScenes, "--baseline", ourBaselines, "--viewport", "360x480")
	if got.Status != 0 {
		t.Errorf("%s%s\nIf the simulation was meant to change, run: make baselines", got.Stdout, got.Stderr)
	}
}

func wantOnTheFloor(t *testing.T, r check.Result, radii ...float32) {
	t.Helper()
	bodies := r.Drawn.Last().Bodies
	if len(bodies) != len(radii) {
		t.Fatalf("%d bodies were drawn, want %d", len(bodies), len(radii))
	}
	for i, body := range bodies {
		if body.R != radii[i] || body.Y != radii[i] {
			t.Errorf("body %d of radius %g rests at %g, want both to be exactly %g", i, body.R, body.Y, radii[i])
		}
	}
}

// wantFreeFall holds each frame before the first landing against y = y₀ − gt²/2.
func wantFreeFall(t *testing.T, r check.Result, from ...float64) {
	t.Helper()
	gravity := float64(r.World.Gravity)
	fallen := func(steps float64) float64 { return gravity / 2 * math.Pow(max(steps, 0)/physics.StepsPerSecond, 2) }
	for i, start := range from {
		lowest := start
		for _, frame := range r.Drawn {
			// A frame shows a moment between two steps, and substeps run ahead of the formula by a
			// fraction of one.
			step, body := float64(frame.Step), frame.Bodies[i]
			high, low := start-fallen(step-1), start-fallen(step+0.25)
			if low < float64(body.R) {
				break
			}
			if y := float64(body.Y); y > high+1e-3 || y < low-1e-3 {
				t.Errorf("after %d steps body %d is at %g, want %.3f to %.3f", frame.Step, i, y, low, high)
			}
			lowest = float64(body.Y)
		}
		if lowest > start*0.75 {
			t.Errorf("body %d was not seen falling below %g", i, lowest)
		}
	}
}

// Baselines say only that nothing has changed. These boards are held against physics.
func TestBoardsComeToRestOnTheScreen(t *testing.T) {
	t.Parallel()
	dropped := sceneOf(t, "six drops", `{"mode": "classic", "seed": 7, "bodies": []}`)
	dropped.Start += `; for (let dropped = 0; dropped < 6; dropped += game.drop(50)) game.step(1)`
	results := run(t, check.Options{URL: harness.Serve(t, harness.Options{}), NoClick: true},
		check.Opening(), ourScene(t, "awake"), ourScene(t, "one-point"), ourScene(t, "column"), dropped)
	// The check fails if an edge is outside the box in any frame, or if one bit changes at the end.
	for _, r := range results {
		wantFaults(t, r)
	}

	t.Run("the opening pieces fall by gravity and rest at their radius", func(t *testing.T) {
		wantOnTheFloor(t, results[0], 5.25, 7, 4)
		wantFreeFall(t, results[0], 70, 60, 75)
		if took := results[0].Took.Seconds(); took < judge.WatchSeconds {
			t.Errorf("the first watch lasted %.2f s", took)
		}
	})
	t.Run("lone balls rest at their radius with sleep off", func(t *testing.T) {
		wantOnTheFloor(t, results[1], 2.3, 6, 15)
		wantFreeFall(t, results[1], 90, 70, 80)
		if last := results[1].Drawn.Last(); last.Step != judge.WatchSteps {
			t.Errorf("the balls were drawn up to step %d, so they were not awake", last.Step)
		}
	})
	t.Run("six balls dropped at one point at once part", func(t *testing.T) {
		bodies := results[2].Drawn.Last().Bodies
		if len(bodies) != 6 {
			t.Fatalf("%d balls were drawn", len(bodies))
		}
		for i, a := range bodies {
			for _, b := range bodies[:i] {
				if apart := judge.Distance(a, b); apart < 9.9 {
					t.Errorf("two balls of radius 5 rest %g apart", apart)
				}
			}
		}
	})
	t.Run("six balls landing on one point in turn build no tower", func(t *testing.T) {
		if bodies := results[3].Drawn.Last().Bodies; len(bodies) != 6 || slices.ContainsFunc(bodies, func(d judge.Disc) bool { return d.Y > 15 }) {
			t.Errorf("got %+v", bodies)
		}
	})
	t.Run("six pieces dropped at one point leave a pile", func(t *testing.T) {
		// Six pieces of the three smallest tiers leave at least two, however they merge here.
		if bodies := results[4].Drawn.Last().Bodies; len(bodies) < 2 {
			t.Errorf("got %+v", bodies)
		}
	})
}

// This one goes through the command, to cover its exit status and report too.
func TestCheckRejectsASceneThatKeepsBouncing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	page := harness.Serve(t, harness.Options{Body: `<p style="height: 300vh">An article.</p>
		<accrete-game mode="grand" autoplay style="display: block; width: 320px; height: 400px"></accrete-game>`})
	scene := "\ufeff{\"restitution\": 1,\r\n\"bodies\": [{\"x\": 20, \"y\": 5, \"r\": 5}, {\"x\": 50, \"y\": 80, \"r\": 5}]}"
	got := runCommand(t, scene, page, "--scene", "-", "--report", dir)
	if got.Status != 1 || !strings.Contains(got.Stdout, "1 of 2 still moved") || !strings.Contains(got.Stdout, "FAIL") {
		t.Errorf("got %+v", got)
	}
	for name, want := range map[string]string{
		"junit.xml": "<failure", "report.html": "still moved", "heights.svg": "<polyline", "screenshot.png": "\x89PNG",
	} {
		if data, err := os.ReadFile(filepath.Join(dir, name)); !strings.Contains(string(data), want) {
			t.Errorf("%s lacks %q (%v)", name, want, err)
		}
	}
}
