// Package report writes the results of a check out: as text, JSON, JUnit XML and a page with plots.
package report

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/accrete-game/accrete/internal/check"
)

// Report is one run of the check.
type Report struct {
	Page    string // what the scenes were checked in
	Results []check.Result
}

// The verdicts.
const (
	pass    = "PASS"
	fail    = "FAIL"
	notDone = "ERROR"
)

// watchable names the one condition of a scene that could not be checked.
const watchable = "the game could be watched"

func outcome(results ...check.Result) string {
	switch {
	case slices.ContainsFunc(results, func(r check.Result) bool { return r.Err != nil }):
		return notDone
	case slices.ContainsFunc(results, func(r check.Result) bool { return !r.OK() }):
		return fail
	default:
		return pass
	}
}

// tally counts the scenes by their verdicts.
func (r Report) tally() string {
	counts := map[string]int{}
	for _, result := range r.Results {
		counts[outcome(result)]++
	}
	parts := []string{fmt.Sprintf("%d of %d scenes hold", counts[pass], len(r.Results))}
	if counts[notDone] > 0 {
		parts = append(parts, fmt.Sprintf("%d could not be checked", counts[notDone]))
	}
	return strings.Join(parts, ", ")
}

// pageErrors lists what was on the console in any scene, each message once.
func (r Report) pageErrors() []string {
	var all []string
	for _, result := range r.Results {
		for _, message := range result.PageErrors {
			if !slices.Contains(all, message) {
				all = append(all, message)
			}
		}
	}
	return all
}

// Write puts junit.xml and report.html in dir. Beside them go heights.svg and screenshot.png, of the
// first scene that does not hold, or else of the first. The page holds its own copies of all pictures,
// so that it can be sent alone.
func (r Report) Write(dir string) error {
	page, pageErr := r.html()
	junit, junitErr := r.junit()
	if err := errors.Join(pageErr, junitErr, os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	shown := r.Results[max(0, slices.IndexFunc(r.Results, func(r check.Result) bool { return !r.OK() }))]
	files := map[string][]byte{"junit.xml": junit, "report.html": page, "heights.svg": []byte(newPlots(shown).heights())}
	if shown.Screenshot != nil {
		files["screenshot.png"] = shown.Screenshot
	} else if err := os.Remove(filepath.Join(dir, "screenshot.png")); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err // an earlier run's would pass for this one's
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
