package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/scenetest"
)

func verifiable() *record.Session {
	s := record.NewSession(game.Classic, 7)
	for i := range 20 * 40 {
		if i%40 == 0 {
			s.Drop(float32(i % 97))
		}
		s.Step()
	}
	return s
}

func TestVerifyTakesAFileALinkOrText(t *testing.T) {
	s := verifiable()
	text, path := s.Record().Text(), filepath.Join(t.TempDir(), "game.txt")
	if err := os.WriteFile(path, []byte("\ufeff"+text+"\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	want := fmt.Sprintf(
		`{"valid":true,"mode":"classic","seed":7,"score":%d,"drops":20,"assisted":false,"over":false,"hash":"%016x",`+
			`"custom":false,"level":null,"winner":null}`+"\n",
		s.Game().Score(), s.Game().Hash())
	for _, given := range []string{path, text, "https://example.com/accrete/index.html#r=" + text, "-"} {
		if stdout, stderr, status := accrete(t, text, "verify", given, "--json"); stdout != want || stderr != "" || status != 0 {
			t.Errorf("%.50s: status %d, stdout %q, stderr %q; want %q", given, status, stdout, stderr, want)
		}
	}
	if stdout, _, _ := accrete(t, "", "verify", text); !strings.HasPrefix(stdout, "valid     true\nmode      classic\n") {
		t.Errorf("without --json it prints %q", stdout)
	}
}

func TestVerifyExitsOneForAFalseRecordAndPrintsTheReplaysScore(t *testing.T) {
	s := verifiable()
	r := s.Record()
	r.Tally.Score = 9999
	stdout, stderr, status := accrete(t, "", "verify", r.Text(), "--json")
	score := fmt.Sprintf(`{"valid":false,"mode":"classic","seed":7,"score":%d,`, s.Game().Score())
	if status != 1 || !strings.HasPrefix(stdout, score) || !strings.Contains(stderr, "claims a score of 9999") {
		t.Errorf("status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
}

func TestVerifyExitsTwoWhenItCannotJudge(t *testing.T) {
	r := verifiable().Record()
	text := r.Text()
	r.Rules++
	for given, cause := range map[string]string{
		r.Text():                     "other rules",
		text[:len(text)/2]:           "cut short",
		text[:40] + "AA" + text[40:]: "altered",
		"missing.txt":                "is no file",
	} {
		if stdout, stderr, status := accrete(t, "", "verify", given); status != 2 || stdout != "" || !strings.Contains(stderr, cause) {
			t.Errorf("status %d, stdout %q, stderr %q; want 2 and %q", status, stdout, stderr, cause)
		}
	}
}

func TestVerifyStopsAtASignalWithoutWaitingForTheReplay(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	restless := record.SceneOrigin(scenetest.Read(t, `{"sleep": false, "bodies": [{"x": 5, "y": 5, "r": 1}]}`)).Begin().Record()
	restless.Tally.Steps = record.MaxSteps
	var out strings.Builder
	if status := run(ctx, []string{"verify", restless.Text()}, &streams{out: &out, err: &out}); status != 2 || out.String() != "accrete: interrupted\n" {
		t.Errorf("status %d: %s", status, &out)
	}
}
