package samebits

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestCommandAndElementGiveIdenticalNumbers(t *testing.T) {
	p := harness.Open(t, harness.Options{})
	const bodies = `"bodies": [{"x": 30.1, "y": 80, "r": 3.6}, {"x": 31, "y": 60, "vx": 10.7, "tier": 2}, {"x": 44, "y": 9, "tier": 2}]`
	for _, scene := range []string{`{"gravity": 300.3, ` + bodies + `}`, `{"mode": "grand", "seed": 7, ` + bodies + `}`} {
		file := filepath.Join(t.TempDir(), "scene.json")
		if err := os.WriteFile(file, []byte(scene), 0o600); err != nil {
			t.Fatal(err)
		}
		var printed map[string]any
		out := harness.Exec(t, ".", nil, harness.Command(t), "sim", file, "--steps", "70", "--no-timing")
		if err := json.Unmarshal([]byte(out), &printed); err != nil {
			t.Fatal(err)
		}

		state := harness.Eval[map[string]any](p, `game.pause(); await game.load(`+scene+`); game.step(70); return game.state()`)
		if !reflect.DeepEqual(state, printed) {
			t.Errorf("the element has\n%v\nand the command printed\n%v", state, printed)
		}
	}
}
