package samebits

import (
	_ "embed"
	"encoding/json"
	"maps"
	"testing"

	"github.com/accrete-game/accrete/e2e/golden"
	"github.com/accrete-game/accrete/e2e/harness"
)

//go:embed golden.js
var goldenScript string

func goldenFiles(t *testing.T) map[string]string {
	runs, err := json.Marshal(golden.Runs())
	if err != nil {
		t.Fatal(err)
	}
	return map[string]string{"/golden.js": goldenScript, "/runs.json": string(runs)}
}

func requireGolden(t *testing.T, got map[string]string) {
	t.Helper()
	if want, err := golden.Hashes(); err != nil || len(got) == 0 || !maps.Equal(got, want) {
		t.Errorf("got %v\nwant %v (%v)", got, want, err)
	}
}

// The hashes come from the scalar solver, and the module's is SIMD.
func TestSameBitsInChromium(t *testing.T) {
	p := harness.Open(t, harness.Options{Files: goldenFiles(t)})
	requireGolden(t, harness.Eval[map[string]string](p, `(await import("/golden.js")).hashes`))
}
