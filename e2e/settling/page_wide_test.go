//go:build wide

package settling

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/internal/check"
)

func TestEveryWayOfAHostGetsItsTrueVerdict(t *testing.T) {
	wantPageFaults(t, map[string][]string{
		"spot": nil, "tilt": nil, "tall": nil, "restartOnce": nil,

		"veil":    {"lets clicks through"},
		"fold":    {"not displayed"},
		"fade":    {"transparent"},
		"shrink":  {"too small to play"},
		"swallow": {"dropped nothing"},
		"link":    {"left the page"},
		"crash":   {"the game reported: "},
	})
}

func TestWithNoClickAGameUnderGlassPasses(t *testing.T) {
	t.Parallel()
	if got := runCommand(t, "", hostPage(t, "glass"), "--no-click"); got.Status != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestScenesSideBySideGetTheirOwnVerdicts(t *testing.T) {
	t.Parallel()
	results := run(t, check.Options{URL: harness.Serve(t, harness.Options{}), Tabs: 3},
		check.Opening(), restless(t), ourScene(t, "chain"), ourScene(t, "walls"), restless(t), ourScene(t, "overflow"))
	for _, r := range results {
		if r.Name == "restless" {
			wantFaults(t, r, "still moved", "mid-air")
		} else {
			wantFaults(t, r)
		}
	}
}

func TestOddScenesGetTheirTrueVerdicts(t *testing.T) {
	t.Parallel()
	results := run(t, check.Options{URL: harness.Serve(t, harness.Options{})},
		sceneOf(t, "empty", `{"bodies": []}`),
		sceneOf(t, "sliver", `{"width": 10000, "height": 1, "bodies": [{"x": 50, "y": 0.5, "r": 0.5}]}`),
		sceneOf(t, "speck", `{"width": 10000, "height": 10000, "bodies": [{"x": 50, "y": 5, "r": 0.25}]}`),
		sceneOf(t, "lost", `{"mode": "classic", "bodies": [{"x": 50, "y": 45, "r": 45}]}`))
	wantFaults(t, results[0], "no body")
	wantFaults(t, results[1], "has no size")
	wantFaults(t, results[2])
	wantFaults(t, results[3])
}
