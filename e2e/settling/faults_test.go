package settling

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// An edit replaces what a pattern matches, which must be one place in the files of a glob.
type edit struct{ glob, pattern, replacement string }

// plantedFaults are bugs to build into the game, each with the condition that must catch it.
var plantedFaults = map[string]struct {
	caughtBy string
	edits    []edit
}{
	"half the gravity": {"it matches its baseline", []edit{
		{"physics/*.go", `func New\(cfg Config.*{`, `$0 cfg.Gravity /= 2`},
	}},
	"no resting threshold": {"it matches its baseline", []edit{
		{"physics/*.go", `restingSpeed += [\d.]+`, `restingSpeed = 0.0`},
	}},
	"walls that act on the centre": {"no edge left the box", []edit{
		{"physics/*.go", `func confine\(.*{`, `$0 low, high = splat(0), high.Add(low)`},
		{"physics/*.go", `(y.Sub\(wallY\)\)).Sub\(r\)`, "${1}.Sub(r.Sub(r))"},
	}},
	"a flat speed threshold": {"every body ended on the floor or on another", []edit{
		{"physics/*.go", `held.And\(speed.Less\(dust\)\)`, `speed.Less(splat(6))`},
	}},
	"a stale upload": {"the frames follow the simulation", []edit{
		{"wasm/internal/browser/*.go", `(js.CopyBytesToJS\(b.staging.*)\n(.*bufferSubData.*)`, "$2\n$1"},
	}},
	"a jitter of 0.001": {"nothing moved in the last two seconds", []edit{
		{"wasm/internal/view/*.go", `out\[i\] = Piece{at.x, at.y`, `$0 + 0.001*float32(g.Steps()%2)`},
	}},
	"bodies painted at half their size": {"the pixels show the bodies", []edit{
		{"wasm/internal/browser/shaders/piece.vert", `v_at \* PLACE.z`, `$0 / 2.`},
	}},
}

// apply returns the path of the file under root that the edit changes, and its new text.
func (e edit) apply(t *testing.T, root string) (path string, text []byte) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(root, e.glob)) // a bad glob matches nothing
	pattern, places := regexp.MustCompile(e.pattern), 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if found := len(pattern.FindAll(source, -1)); found > 0 {
			path, text, places = file, pattern.ReplaceAll(source, []byte(e.replacement)), places+found
		}
	}
	if places != 1 {
		t.Fatalf("%s matches %d places in %s: fit the planted fault to the source as it now is", e.pattern, places, e.glob)
	}
	return path, text
}

// Building the faults is slow and left to a wide test, but a change that outdates one is told at once.
func TestPlantedFaultsStillFitTheSource(t *testing.T) {
	for name, fault := range plantedFaults {
		t.Run(name, func(t *testing.T) {
			for _, e := range fault.edits {
				e.apply(t, harness.Root())
			}
		})
	}
}
