package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/scenetest"
)

const twinsLevel = `{"mode": "grand", "seed": 7, "bodies": [{"x": 70, "y": 7.75, "tier": 3}],
	"level": {"title": "Twins", "pieces": [0, 3], "goal": {"tier": 4}, "stars": [2, 1]}}`

func sceneFileOf(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "level.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBotSolvesALevelAndItsRecordVerifies(t *testing.T) {
	g := playBot(t, "--scene "+sceneFileOf(t, twinsLevel)).Games[0]
	if !g.Won || g.Drops != 1 || g.Stars != 3 || g.Seed != 7 || len(g.Moves) != 1 || !g.Moves[0].Swap {
		t.Errorf("got %+v, %+v", g, g.LevelOutcome)
	}
	stdout, stderr, _ := accrete(t, "", "verify", "--json", *g.Record)
	var v verification
	if err := json.Unmarshal([]byte(stdout), &v); err != nil {
		t.Fatal(err, stderr)
	}
	if !v.Valid || !v.Custom || !v.Assisted || !*v.Won || *v.Level != record.SceneOrigin(scenetest.Read(t, twinsLevel)).LevelHash() {
		t.Errorf("it verifies as %s", stdout)
	}
}

func TestBotPlaysALevelWithNoGoalOnEachSeed(t *testing.T) {
	for i, g := range playBot(t, "--seed 5 --games 2 --scene "+sceneFileOf(t, `{"mode": "classic", "level": {"drops": 4}}`)).Games {
		if g.Won || g.Drops != 4 || g.Seed != uint32(5+i) {
			t.Errorf("game %d is %+v", i, g)
		}
	}
}

func TestBotRefusesASceneThatItCannotPlayAsAsked(t *testing.T) {
	level := sceneFileOf(t, twinsLevel)
	for flags, cause := range map[string]string{
		sceneFileOf(t, `{"bodies": []}`):                 "has no mode",
		sceneFileOf(t, `{"mode": "grand", "level": {}}`): "level: needs at least one",
		level + " --mode classic":                        "is played in grand",
		level + " --games 2":                             "has the seed 7",
	} {
		if _, stderr, status := accrete(t, "", strings.Fields("bot --scene "+flags)...); status != 2 || !strings.Contains(stderr, cause) {
			t.Errorf("%s: status %d, %q", flags, status, stderr)
		}
	}
}

func TestVerifyRefusesAnyOtherGameThanTheOneNamed(t *testing.T) {
	classic, level := verifiable().Record().Text(), record.SceneOrigin(scenetest.Read(t, twinsLevel)).Begin().Record().Text()
	renamed := sceneFileOf(t, strings.Replace(twinsLevel, "Twins", "Pair", 1))
	edited := sceneFileOf(t, strings.Replace(twinsLevel, "70", "60", 1))
	for _, c := range []struct {
		args   string
		status int
		cause  string
	}{
		{classic + " --mode classic --seed 7", 0, ""},
		{classic + " --mode grand", 1, "mode is classic, not grand"},
		{classic + " --seed 0", 1, "seed is 7, not 0"},
		{classic + " --mode huge", 2, "--mode: must be one of"},
		{classic + " --scene " + renamed, 1, "not of the level"},
		{level + " --mode grand --seed 7", 1, "custom board"},
		{level + " --mode grand --scene " + renamed, 0, ""},
		{level + " --scene " + edited, 1, "not of the level"},
	} {
		if _, stderr, status := accrete(t, "", strings.Fields("verify "+c.args)...); status != c.status || !strings.Contains(stderr, c.cause) {
			t.Errorf("%v: status %d, %q", strings.Fields(c.args)[1:], status, stderr)
		}
	}
}

func TestSimTakesALevel(t *testing.T) {
	stdout, stderr, _ := accrete(t, twinsLevel, "sim", "-")
	if !strings.Contains(stdout, `"over":false,"won":false,"assisted":false,"verified":true,"held":0,"reserve":null,"next":[3]`) {
		t.Errorf("got %s%s", stdout, stderr)
	}
}
