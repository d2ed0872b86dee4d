package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestBotsPlayAMatchWhoseRecordNamesTheWinner(t *testing.T) {
	g := playBot(t, "--mode versus --players easy,normal --seed 3").Games[0]
	stdout, stderr, _ := accrete(t, "", "verify", "--json", *g.Record)
	var got verification
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		t.Fatal(err, stderr)
	}
	if g.Winner == nil || *g.Winner != 1 || g.Steps == 0 || len(g.Rounds) < 2 {
		t.Fatalf("got %+v, want the better bot to win", g.MatchOutcome)
	}
	if !got.Valid || !got.Over || !got.Assisted || *got.Mode != "versus" || got.Winner == nil || *got.Winner != 1 {
		t.Errorf("it verifies as %s", stdout)
	}
}

func TestAStoppedMatchHasNoWinner(t *testing.T) {
	stdout, _, _ := accrete(t, "", strings.Fields("bot --mode versus --rule timed --max-drops 4 --json")...)
	if !strings.Contains(stdout, `"drops":4,`) || !strings.Contains(stdout, `"winner":null,"rounds":[]`) {
		t.Errorf("got %s", stdout)
	}
}
