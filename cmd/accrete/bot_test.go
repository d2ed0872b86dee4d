package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func playBot(t *testing.T, flags string) (report botReport) {
	t.Helper()
	stdout, stderr, status := accrete(t, "", strings.Fields("bot --json "+flags)...)
	if status != statusDone || !strings.Contains(stderr, " drops\n") {
		t.Fatalf("status %d, progress %q", status, stderr)
	}
	if err := json.Unmarshal([]byte(stdout), &report); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestBotPlaysSeedsInOrderAndItsRecordsVerify(t *testing.T) {
	report := playBot(t, "--mode grand --seed 7 --games 3 --max-drops 8")
	sum := 0
	for i, g := range report.Games {
		stdout, stderr, _ := accrete(t, "", "verify", "--json", *g.Record)
		var got verification
		if err := json.Unmarshal([]byte(stdout), &got); err != nil {
			t.Fatal(err, stderr)
		}
		if g.Seed != uint32(7+i) || g.Drops != 8 || !got.Valid || !got.Assisted || got.Seed != g.Seed || got.Score != g.Score {
			t.Errorf("game %d is %+v, and verifies as %+v", i, g, got)
		}
		sum += g.Score
	}
	if len(report.Games) != 3 || sum == 0 || report.Mean != float64(sum)/3 || report.MoveMillis <= 0 {
		t.Errorf("got %+v", report)
	}
	if alone := playBot(t, "--mode grand --seed 8 --max-drops 8"); *alone.Games[0].Record != *report.Games[1].Record {
		t.Error("a seed played alone gave another game")
	}
}

func TestBotPoursInAvalanche(t *testing.T) {
	if g := playBot(t, "--mode avalanche --max-drops 10").Games[0]; g.Drops != 10 || g.Record != nil {
		t.Errorf("got %+v", g)
	}
}

func TestBotPrintsATable(t *testing.T) {
	stdout, _, _ := accrete(t, "", "bot", "--seed", "4294967295", "--max-drops", "1")
	if lines := strings.Split(stdout, "\n"); len(lines) != 4 || !strings.HasPrefix(lines[1], "4294967295 ") {
		t.Errorf("got %q", stdout)
	}
}

func TestBotRefusesBadFlagsByName(t *testing.T) {
	for flags, want := range map[string]string{
		"--mode huge":                 "--mode: must be one of classic",
		"--games 0":                   "--games: must be from 1",
		"--games 9999999999":          "--games: must be from 1",
		"--max-drops 0":               "--max-drops: must be from 1",
		"--seed 4294967296":           "--seed",
		"--seed 4294967295 --games 2": "pass the largest seed",

		"--mode versus --players easy":       "--players: must be two of",
		"--mode versus --players easy,local": "--players: must be two of",
		"--mode versus --rule sudden":        "--rule: must be attack or timed",
		"--mode grand --players easy,hard":   "only for --mode versus",
	} {
		if _, stderr, status := accrete(t, "", strings.Fields("bot "+flags)...); status != statusNotDone || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, %q", flags, status, stderr)
		}
	}
}
