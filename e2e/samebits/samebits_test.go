package samebits

import (
	"encoding/json"
	"maps"
	"testing"

	"github.com/accrete-game/accrete/e2e/golden"
	"github.com/accrete-game/accrete/e2e/harness"
)

func requireGolden(t *testing.T, browser harness.Browser) {
	runs, err := json.Marshal(golden.Runs())
	if err != nil {
		t.Fatal(err)
	}
	p := harness.Open(t, harness.Options{Browser: browser, Files: map[string]string{"/runs.json": string(runs)}})
	got := harness.Eval[map[string]string](p, `goldenHashes()`)
	if want, err := golden.Hashes(); err != nil || len(got) == 0 || !maps.Equal(got, want) {
		t.Errorf("got %v\nwant %v (%v)", got, want, err)
	}
}

// The hashes come from the scalar solver, and the module's is SIMD.
func TestSameBitsInChromium(t *testing.T) { requireGolden(t, harness.Chromium) }
