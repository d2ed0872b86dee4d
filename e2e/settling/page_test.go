package settling

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/internal/check"
)

//go:embed hosts.js
var hostsScript string

// hostPage returns the address of an article with a game far down, which has some of the ways in hosts.js.
func hostPage(t *testing.T, ways string) string {
	const text = `<p style="height: 200vh">An article.</p>`
	return harness.Serve(t, harness.Options{
		Body:  text + `<accrete-game style="height: 400px"></accrete-game>` + text + `<script type="module" src="/hosts.js"></script>`,
		Files: map[string]string{"/hosts.js": hostsScript},
	}) + "/?" + ways
}

const restlessScene = `{"restitution": 1, "bodies": [{"x": 20, "y": 5, "r": 5}, {"x": 50, "y": 80, "r": 5}]}`

func restless(t *testing.T) check.Scene { return sceneOf(t, "restless", restlessScene) }

func TestARestlessHostChangesNoVerdictAndItsErrorsAreListed(t *testing.T) {
	t.Parallel()
	results := run(t, check.Options{URL: hostPage(t, "scroll&throw&alert&pause&banner&splash")}, restless(t), check.Opening())
	wantFaults(t, results[0], "1 of 2 still moved", "1 of 2 ended in mid-air")
	wantFaults(t, results[1])
	if listed := results[1].PageErrors; len(listed) != 1 || !strings.Contains(listed[0], "an advert") {
		t.Errorf("the page's errors are %q", listed)
	}
}

// wantPageFaults checks the opening on hosts with these ways, and wants each one's fault.
func wantPageFaults(t *testing.T, faults map[string][]string) {
	t.Parallel()
	for ways, want := range faults {
		t.Run(ways, func(t *testing.T) {
			t.Parallel()
			r := run(t, check.Options{URL: hostPage(t, ways)}, check.Opening())[0]
			wantFaults(t, r, want...)
			if listed := strings.Join(r.PageErrors, "\n"); strings.Contains(listed, "was pressed") {
				t.Error(listed)
			}
		})
	}
}

func TestAGameThatCannotBePlayedFailsAndSaysWhy(t *testing.T) {
	wantPageFaults(t, map[string][]string{
		"cover":         {`only 0% of the board can be seen: it is covered by <div id="newsletter">`},
		"clip":          {"only 0% of the board can be seen: it is clipped"},
		"glass&misname": {`<div id="glass"> would take it`, "the game reported: theme"},
	})
}
