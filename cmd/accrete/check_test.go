package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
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
		"check --scene -":            "bodies[0].r",
		"check pile.json":            "after --scene",
		"check --timeout 0s":         "--timeout",
		"check --update":             "needs --baseline",
		"check --viewport 640":       "--viewport: must be a width and a height",
		"check --viewport 9999x640":  "from 100 to 4096",
		"check --scene nowhere.json": "nowhere.json",
		"check --scene .":            "holds no scene",
		"check --baseline nowhere":   "no baseline for Classic's opening: run the check with --update",
	} {
		_, stderr, status := accrete(t, `{"bodies": [{"x": 5, "y": 5, "r": -1}]}`, strings.Fields(args)...)
		if status != 2 || !strings.Contains(stderr, cause) {
			t.Errorf("%s: status %d, stderr %q", args, status, stderr)
		}
	}
}

func TestCheckKeepsAPasswordOutOfItsReport(t *testing.T) {
	if title := (&checkCmd{URL: "http://me:secret@localhost/"}).page(); strings.Contains(title, "secret") {
		t.Error(title)
	}
}

// inFolderOf moves the test into a new folder that holds these files.
func inFolderOf(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

const (
	restingBall = `{"bodies": [{"x": 5, "y": 5, "r": 5}]}`
	itsBaseline = `{"version": 1, "settled": 0, "rest": [{"x": 5, "y": 5, "r": 5}], "path": [{"step": 0, "bodies": [[5, 5]]}]}`
)

func TestCheckTakesEverySceneOfItsFilesAndFoldersOnce(t *testing.T) {
	inFolderOf(t, map[string]string{
		"one,two.json": restingBall, "all/a.json": restingBall, "all/deep/a.JSON": restingBall,
		"all/a.baseline.json": itsBaseline, "all/notes.txt": "", "all/._a.json": "", "all/.git/x.json": "",
	})
	c := checkCmd{Scene: []string{"one,two.json", "all", "./all/a.json"}, Baseline: "kept", Update: true}
	scenes, baselines, err := c.readScenes(&streams{})
	var got []string
	for i, scene := range scenes {
		got = append(got, scene.Name+" "+filepath.ToSlash(baselines[i]))
	}
	want := []string{"one,two.json kept/one,two.baseline.json", "all/a.json kept/a.baseline.json", "all/deep/a.JSON kept/deep/a.baseline.json"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q (%v)", got, err)
	}
}

func TestCheckSaysWhatIsWrongWithABaseline(t *testing.T) {
	t.Setenv(chrome.Variable, "/no/such/chrome")
	inFolderOf(t, map[string]string{
		"a.json": restingBall, "other/A.json": restingBall,
		"windows/a.baseline.json":  "\ufeff" + strings.ReplaceAll(itsBaseline, ", ", ",\r\n"),
		"conflict/a.baseline.json": "{\n<<<<<<< HEAD\n",
	})
	for args, cause := range map[string]string{
		"--baseline windows":               "no browser", // so it was read
		"--baseline conflict":              "a.baseline.json:2:1: not valid JSON",
		"--baseline other":                 "no baseline for a.json: run the check with --update",
		"--baseline windows --scene other": "would share the baseline",
	} {
		stdout, stderr, status := accrete(t, "", strings.Fields("check --json --scene a.json "+args)...)
		if status != 2 || !strings.Contains(stderr, cause) || !strings.HasPrefix(stdout, `{"ok":false,`) || !strings.Contains(stdout, cause) {
			t.Errorf("%s: status %d, stdout %q, stderr %q", args, status, stdout, stderr)
		}
	}
}
