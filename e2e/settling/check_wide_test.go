//go:build wide

package settling

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

var checkRuns = flag.Int("check-runs", 2, "how often to run accrete check on a busy machine")

func TestCheckSaysWhyThereIsNothingToWatch(t *testing.T) {
	const element = `<accrete-game></accrete-game>`
	origin := harness.Serve(t, harness.Options{
		Files: map[string]string{
			"/empty.html":       `<p>Nothing here.`,
			"/framed.html":      `<iframe src="/empty.html"></iframe>`,
			"/no-script.html":   element,
			"/spins.html":       `<script>for (;;);</script>`,
			"/no-module.html":   `<script type="module" src="/alone/accrete.js"></script>` + element,
			"/alone/accrete.js": string(harness.Site(t)["accrete.js"]),
		},
		Wrap: func(next http.Handler) http.Handler {
			mux := http.NewServeMux()
			mux.Handle("/", next)
			mux.HandleFunc("/hangs", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
			mux.HandleFunc("/hangs-up", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
			return mux
		},
	})
	for _, test := range []struct{ path, timeout, want string }{
		{"/hangs", "2s", "the page did not load: no answer in 2s"},
		{"/spins.html", "2s", "the page did not load"},
		{"/hangs-up", "2m", "the page did not load: net::ERR_EMPTY_RESPONSE"},
		{"/missing", "2m", "the page did not load: the server answered with status 404"},
		{"/empty.html", "2m", "no game on the page: it has no <accrete-game> element"},
		{"/framed.html", "2m", "give the frame's address"},
		{"/no-script.html", "2m", "accrete.js did not run"},
		{"/no-module.html", "2m", "404"},
	} {
		t.Run(test.path[1:], func(t *testing.T) {
			t.Parallel()
			got := harness.Accrete(t, nil, "", "check", origin+test.path, "--timeout", test.timeout)
			if got.Status != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, test.want) {
				t.Errorf("got %+v, want status 2 and %q", got, test.want)
			}
		})
	}
}

func TestAHostThatSpoilsTheWatchGetsNoVerdict(t *testing.T) {
	for ways, cause := range map[string]string{
		"leave":         "the watch broke off: the page reloaded or went elsewhere",
		"restartAlways": "the watch broke off: the page disturbed it",
	} {
		t.Run(ways, func(t *testing.T) {
			t.Parallel()
			if got := runCommand(t, "", hostPage(t, ways)); got.Status != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, cause) {
				t.Errorf("got %+v, want status 2 and %q", got, cause)
			}
		})
	}
}

// verdicts is what --json prints.
type verdicts struct {
	OK     bool
	Scenes []struct {
		Name       string
		OK         bool
		Conditions []struct {
			Name, Detail string
			OK           bool
		}
	}
}

func parseVerdicts(t *testing.T, got harness.Result) (v verdicts) {
	t.Helper()
	if err := json.Unmarshal([]byte(got.Stdout), &v); err != nil {
		t.Fatalf("%v in %+v", err, got)
	}
	return v
}

func TestUpdateWritesBaselinesThatAChangedSceneThenFails(t *testing.T) {
	t.Parallel()
	page, dir := harness.Serve(t, harness.Options{}), filepath.Join(t.TempDir(), "baselines")
	const scene = `{"bodies": [{"x": 20, "y": 5, "r": 5}, {"x": 50, "y": 80, "r": 5, "vx": %d}]}`
	args := []string{page, "--scene", "-", "--scene", ourScenes + "/chain.json", "--baseline", dir, "--json"}
	if got := runCommand(t, fmt.Sprintf(scene, 0), append(args, "--update")...); got.Status != 0 {
		t.Fatalf("got %+v", got)
	}
	written, _ := os.ReadFile(filepath.Join(dir, "chain.baseline.json"))
	if ours, err := os.ReadFile(ourBaselines + "/chain.baseline.json"); err != nil || string(written) != string(ours) {
		t.Errorf("it wrote %s (%v)", written, err)
	}
	got := runCommand(t, fmt.Sprintf(scene, 1), args...)
	if v := parseVerdicts(t, got); got.Status != 1 || v.OK || len(v.Scenes) != 2 || v.Scenes[0].OK || !v.Scenes[1].OK ||
		!strings.Contains(got.Stderr, "at step 1, body 1 is at") {
		t.Errorf("got %+v", got)
	}
}

// Each run has a sound scene and a faulty one on a restless page, and must print the very same.
func TestCheckGivesTheSameVerdictsOnABusyMachine(t *testing.T) {
	page, dir := hostPage(t, "scroll&banner"), t.TempDir()
	args := []string{page, "--scene", ourScenes + "/chain.json", "--scene", "-", "--baseline", dir, "--json"}
	runCommand(t, restlessScene, append(args, "--update")...)
	want := runCommand(t, restlessScene, args...)
	if v := parseVerdicts(t, want); want.Status != 1 || !v.Scenes[0].OK || v.Scenes[1].OK {
		t.Fatalf("got %+v", v)
	}
	for range runtime.NumCPU() {
		harness.Start(t, "", nil, "sh", "-c", "while :; do :; done")
	}
	for run := range *checkRuns {
		t.Run(fmt.Sprint(run), func(t *testing.T) {
			if got := runCommand(t, restlessScene, args...); got != want {
				t.Errorf("got %+v\nwant %+v", got, want)
			}
		})
	}
}
