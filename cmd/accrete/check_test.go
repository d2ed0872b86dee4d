package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/internal/chrome"
)

func TestCheckWithNoBrowserSaysSoAndReplacesAnOlderReport(t *testing.T) {
	for variable, advice := range map[string]string{"": "apt-get install chromium", "/no/such/chrome": "does not exist"} {
		t.Setenv("PATH", t.TempDir())
		t.Setenv(chrome.Variable, variable)
		dir := t.TempDir()
		stdout, stderr, status := accrete(t, "", "check", "--report", dir)
		if status != 2 || stdout != "" || !strings.Contains(stderr, "no browser") || !strings.Contains(stderr, advice) {
			t.Errorf("status %d, stdout %q, stderr %q", status, stdout, stderr)
		}
		if junit, err := os.ReadFile(filepath.Join(dir, "junit.xml")); !strings.Contains(string(junit), `errors="1"`) {
			t.Errorf("junit.xml: %s %v", junit, err)
		}
	}
}

func TestCheckRefusesBadInputBeforeItNeedsABrowser(t *testing.T) {
	t.Setenv(chrome.Variable, "/no/such/chrome")
	for args, cause := range map[string]string{
		"check --scene -":    "bodies[0].r",
		"check pile.json":    "after --scene",
		"check --timeout 0s": "--timeout",
	} {
		_, stderr, status := accrete(t, `{"bodies": [{"x": 5, "y": 5, "r": -1}]}`, strings.Fields(args)...)
		if status != 2 || !strings.Contains(stderr, cause) {
			t.Errorf("%s: status %d, stderr %q", args, status, stderr)
		}
	}
}

func TestCheckKeepsAPasswordOutOfItsReport(t *testing.T) {
	if title := (&checkCmd{URL: "http://me:secret@localhost/"}).title(); strings.Contains(title, "secret") {
		t.Error(title)
	}
}
