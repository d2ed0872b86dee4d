package settling

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/internal/check"
	"github.com/accrete-game/accrete/internal/check/report"
)

// Our scenes, and their baselines, which "make baselines" writes.
const (
	ourScenes    = "testdata/scenes"
	ourBaselines = "testdata/baselines"
)

func sceneOf(t *testing.T, name, text string) check.Scene {
	t.Helper()
	return check.NewScene(name, []byte(text), scenetest.Read(t, text))
}

func ourScene(t *testing.T, name string) check.Scene {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(ourScenes, name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return sceneOf(t, name, string(text))
}

// run checks scenes in the shared browser. If the test fails, it leaves the check's report.
func run(t *testing.T, o check.Options, scenes ...check.Scene) []check.Result {
	t.Helper()
	o.Width, o.Height, o.Timeout = 360, 480, harness.Patience
	results := check.Run(harness.SharedChromium(t), o, scenes)
	t.Cleanup(func() {
		if t.Failed() {
			dir := harness.FailureDir(t)
			t.Log("report:", dir, report.Report{Page: t.Name(), Results: results}.Write(dir))
		}
	})
	return results
}

// runCommand runs "accrete check" with time enough for a busy machine.
func runCommand(t *testing.T, stdin string, args ...string) harness.Result {
	t.Helper()
	return harness.Accrete(t, nil, stdin, append([]string{"check", "--timeout", harness.Patience.String()}, args...)...)
}

// wantFaults wants a verdict, with a fault that contains each text and no other fault.
func wantFaults(t *testing.T, r check.Result, texts ...string) {
	t.Helper()
	faults := r.Faults()
	if r.Err != nil || len(faults) != len(texts) {
		t.Fatalf("%s: got %q (%v), want %q", r.Name, faults, r.Err, texts)
	}
	for i, text := range texts {
		if !strings.Contains(faults[i], text) {
			t.Errorf("%s: got %q, want %q", r.Name, faults[i], text)
		}
	}
}
