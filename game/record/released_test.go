package record_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/scenetest"
)

// Release 0.1.0 played these: 50 full games each of Classic, Grand and Daily, and part of an Avalanche.
func TestReleasedGamesReplayToTheSamePositionsAndScore(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("testdata/stored/v1-played/games.jsonl")
	must(t, err)
	played := map[string]int{}
	for line := range strings.Lines(string(text)) {
		var want struct {
			Mode, Positions, Record string
			Score, Drops            int
			Assisted                bool
		}
		must(t, json.Unmarshal([]byte(line), &want))
		played[want.Mode]++
		r, err := record.Parse(want.Record)
		must(t, err)
		replay := record.NewReplay(r)
		replay.Check(record.MaxSteps)
		v, got := replay.Verdict(), scenetest.Positions(replay.End().Game())
		if r.Text() != want.Record {
			t.Errorf("%s game %d is not passed on as it came", want.Mode, played[want.Mode])
		}
		if v.Err != nil || v.Score != want.Score || v.Drops != want.Drops || v.Assisted != want.Assisted || got != want.Positions {
			t.Errorf("%s game %d ends at %s with %+v, want %s and a score of %d",
				want.Mode, played[want.Mode], got, v, want.Positions, want.Score)
		}
	}
	if played["classic"] != 50 || played["grand"] != 50 || played["daily"] != 50 {
		t.Errorf("replayed %v", played)
	}
}
