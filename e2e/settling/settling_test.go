package settling

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/internal/settle"
	"github.com/accrete-game/accrete/physics"
)

func settlingScene(t *testing.T, text string) settle.Subject {
	t.Helper()
	return settle.Scene([]byte(text), scenetest.Read(t, text))
}

// watchSettling runs the settling check. If the test fails, it leaves the check's report, with the
// screenshot and the plot.
func watchSettling(t *testing.T, subject settle.Subject) settle.Report {
	t.Helper()
	t.Parallel()
	p := harness.Open(t, harness.Options{Width: 320, Height: 400})
	trace, err := settle.Watch(p.Ctx, subject, harness.Patience)
	if err != nil {
		t.Fatal(err)
	}
	report := settle.Report{Title: t.Name(), Trace: trace, Verdict: settle.Judge(trace)}
	t.Cleanup(func() {
		if t.Failed() {
			dir := harness.FailureDir(t)
			report.Screenshot = p.PNG()
			t.Log("report:", dir, report.Write(dir))
		}
	})
	if trace.Seconds < settle.WatchSeconds {
		t.Errorf("the watch lasted %.2f s", trace.Seconds)
	}
	return report
}

// wantSettled covers the edges too: the check fails if one is outside the box in any frame.
func wantSettled(t *testing.T, report settle.Report) {
	t.Helper()
	for _, fault := range report.Verdict.Faults() {
		t.Error(fault)
	}
	for i, body := range report.Verdict.Bodies {
		if body.Jitter != 0 {
			t.Errorf("body %d jitters by %g", i, body.Jitter)
		}
	}
}

func wantOnTheFloor(t *testing.T, report settle.Report, radii ...float32) {
	t.Helper()
	if len(report.Verdict.Bodies) != len(radii) {
		t.Fatalf("%d bodies were drawn, want %d", len(report.Verdict.Bodies), len(radii))
	}
	for i, body := range report.Verdict.Bodies {
		if body.R != radii[i] || body.Y != radii[i] {
			t.Errorf("body %d of radius %g rests at %g, want both to be exactly %g", i, body.R, body.Y, radii[i])
		}
	}
}

// wantFreeFall holds each frame before the first landing against y = y₀ − gt²/2.
func wantFreeFall(t *testing.T, trace settle.Trace, from ...float64) {
	t.Helper()
	gravity := float64(trace.World.Gravity)
	fallen := func(steps float64) float64 { return gravity / 2 * math.Pow(max(steps, 0)/physics.StepsPerSecond, 2) }
	for i, start := range from {
		lowest := start
		for _, frame := range trace.Frames {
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

func TestOpeningPiecesFallByGravityAndRestAtTheirRadius(t *testing.T) {
	report := watchSettling(t, settle.Opening())
	wantSettled(t, report)
	wantOnTheFloor(t, report, 5.25, 7, 4)
	wantFreeFall(t, report.Trace, 70, 60, 75)
}

func TestLoneBallsRestAtTheirRadiusWithSleepOff(t *testing.T) {
	report := watchSettling(t, settlingScene(t, `{"sleep": false, "bodies": [
		{"x": 15, "y": 90, "r": 2.3}, {"x": 40, "y": 70, "r": 6}, {"x": 75, "y": 80, "r": 15}]}`))
	wantSettled(t, report)
	wantOnTheFloor(t, report, 2.3, 6, 15)
	wantFreeFall(t, report.Trace, 90, 70, 80)
	if last := report.Trace.Frames[len(report.Trace.Frames)-1]; last.Step < 470 {
		t.Errorf("the balls were drawn only up to step %d, so they were not awake", last.Step)
	}
}

func TestSixBallsDroppedAtOnePointAtOnceComeToRest(t *testing.T) {
	ball := `{"x": 50, "y": 80, "r": 5}`
	report := watchSettling(t, settlingScene(t, `{"bodies": [`+strings.Repeat(ball+",", 5)+ball+`]}`))
	wantSettled(t, report)
	bodies := report.Verdict.Bodies
	if len(bodies) != 6 {
		t.Fatalf("%d balls were drawn", len(bodies))
	}
	for i, a := range bodies {
		for _, b := range bodies[:i] {
			if apart := math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)); apart < 9.9 {
				t.Errorf("two balls of radius 5 rest %g apart", apart)
			}
		}
	}
}

func TestSixBallsLandingOnOnePointInTurnComeToRest(t *testing.T) {
	var column []string
	for i := range 6 {
		column = append(column, fmt.Sprintf(`{"x": 50, "y": %d, "r": 5}`, 15+15*i))
	}
	report := watchSettling(t, settlingScene(t, `{"bodies": [`+strings.Join(column, ",")+`]}`))
	wantSettled(t, report)
	if bodies := report.Verdict.Bodies; len(bodies) != 6 || slices.ContainsFunc(bodies, func(b settle.Rest) bool { return b.Y > 15 }) {
		t.Errorf("want six balls and no tower, got %+v", bodies)
	}
}

func TestSixPiecesDroppedAtOnePointOneAfterAnotherComeToRest(t *testing.T) {
	subject := settlingScene(t, `{"mode": "classic", "seed": 7, "bodies": []}`)
	subject.Play = `for (let dropped = 0; dropped < 6; dropped += game.drop(50)) await new Promise(requestAnimationFrame);`
	report := watchSettling(t, subject)
	wantSettled(t, report)
	// Six pieces of the three smallest tiers leave at least two, however they merge here.
	if report.Trace.Seconds < settle.WatchSeconds+2.4 || len(report.Verdict.Bodies) < 2 {
		t.Errorf("%d pieces after %.1f s: five cooldowns alone take 2.5 s", len(report.Verdict.Bodies), report.Trace.Seconds)
	}
}

func TestSettlingCheckRejectsABoardFrozenInMidAir(t *testing.T) {
	subject := settle.Opening()
	subject.Start += `game.step(10);`
	subject.Play = `game.pause();`
	faults := watchSettling(t, subject).Verdict.Faults()
	if len(faults) != 1 || !strings.Contains(faults[0], "3 of 3 ended in mid-air") {
		t.Errorf("got %q", faults)
	}
}

// This one goes through the command, to cover its exit status and report too.
func TestSettlingCheckRejectsASceneThatKeepsBouncing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	page := harness.Serve(t, harness.Options{Body: `<p style="height: 300vh">An article.</p>
		<accrete-game mode="grand" autoplay style="display: block; width: 320px; height: 400px"></accrete-game>`})
	scene := "\ufeff{\"restitution\": 1,\r\n\"bodies\": [{\"x\": 20, \"y\": 5, \"r\": 5}, {\"x\": 50, \"y\": 80, \"r\": 5}]}"
	got := harness.Accrete(t, nil, scene, "check", page, "--scene", "-", "--report", dir, "--timeout", "2m")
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
