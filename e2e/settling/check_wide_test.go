//go:build wide

package settling

import (
	"flag"
	"fmt"
	"net/http"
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
			"/empty.html":     `<p>Nothing here.`,
			"/framed.html":    `<iframe src="/empty.html"></iframe>`,
			"/no-script.html": element,
			"/spins.html":     `<script>for (;;);</script>`,
			"/no-module.html": `<script type="module" src="/alone/accrete.js"></script>` + element,
			"/leaves.html": harness.Script + element + `<script type="module">
				document.querySelector("accrete-game").resume = () => setTimeout(() => location.assign("/empty.html"), 500)</script>`,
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
		{"/leaves.html", "2m", "the watch broke off"},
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

func TestCheckGivesTheSameVerdictOnABusyMachine(t *testing.T) {
	page := harness.Serve(t, harness.Options{}) + "/accrete/"
	harness.Command(t)
	for range runtime.NumCPU() {
		harness.Start(t, "", nil, "sh", "-c", "while :; do :; done")
	}
	for run := range *checkRuns {
		t.Run(fmt.Sprint(run), func(t *testing.T) {
			t.Parallel()
			got := harness.Accrete(t, nil, "", "check", page)
			if got.Status != 0 || !strings.Contains(strings.Join(strings.Fields(got.Stdout), " "), "0 5.25 5.25") {
				t.Errorf("got %+v", got)
			}
		})
	}
}
