package record_test

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/scenetest"
)

// A storedGame is a game as its link and its save have it, and where it had led.
type storedGame struct {
	Record  string `json:",omitempty"` // Avalanche has no replays
	Save    []byte
	Outcome outcome
}

type outcome struct {
	Level     string `json:",omitempty"`
	Positions []string
	Scores    []int
	Rounds    []int `json:",omitempty"`
	Over, Won bool
}

func outcomeOf(s *record.Session) outcome {
	o := outcome{Level: s.Origin().LevelHash(), Rounds: s.Rounds(), Over: s.Over(), Won: s.Game().Won()}
	for seat := range s.Seats() {
		o.Positions, o.Scores = append(o.Positions, scenetest.Positions(s.GameOf(seat))), append(o.Scores, s.GameOf(seat).Score())
	}
	return o
}

func playSteadily(s *record.Session, drops, stepsBetween int) {
	for n := 0; n < drops && !s.Over(); n++ {
		if n%5 == 4 {
			s.Swap()
		}
		for seat := range s.Seats() {
			s.Do(game.Action{Seat: seat, Kind: game.Drop, X: s.Game().Mode().AimRange() * float32(n*(37+6*seat)%100) / 100})
		}
		for range stepsBetween {
			s.Step()
		}
	}
}

func modeFixtures(t *testing.T) []byte {
	const level = `{"mode": "grand", "seed": 7, "bodies": [{"x": 70, "y": 7.75, "tier": 3}],
		"obstacles": [{"x": 50, "y": 60, "r": 3, "restitution": 0.8}, {"points": [[0, 90], [30, 80], [40, 82]], "r": 1}],
		"level": {"title": "Two ways down", "pieces": [0, 0, 1, 2], "drops": 40, "seconds": 60, "goal": {"tier": 4}, "stars": [4, 3]}}`
	stored := map[string]storedGame{}
	for name, origin := range map[string]record.Origin{
		"orbit": record.ModeOrigin(game.Orbit, 7), "avalanche": record.ModeOrigin(game.Avalanche, 7),
		"level":  record.SceneOrigin(scenetest.Read(t, level)),
		"attack": record.VersusOrigin(game.Versus, 7, game.Local, game.Hard),
		"timed":  record.VersusOrigin(game.TimedVersus, 7, game.Online, game.Online),
	} {
		s := origin.Begin()
		switch origin.Mode {
		case game.Versus:
			playDuel(s, record.MaxSteps)
		case game.TimedVersus: // so slowly that the clock decides
			playSteadily(s, record.MaxMoves, 250)
		default:
			playSteadily(s, 60, 50)
		}
		g := storedGame{Save: s.Record().AppendSave(nil), Outcome: outcomeOf(s)}
		if origin.Mode.Replays {
			g.Record = s.Record().Text()
		}
		stored[name] = g
	}
	text, err := json.MarshalIndent(stored, "", "\t")
	must(t, err)
	return append(text, '\n')
}

func TestStoredGamesOfEveryModeReplayToTheSameEnd(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("testdata/stored/v2/modes.json")
	must(t, err)
	var stored map[string]storedGame
	must(t, json.Unmarshal(text, &stored))
	for _, name := range []string{"orbit", "avalanche", "level", "attack", "timed"} {
		want := stored[name]
		save, err := record.ReadSave(want.Save)
		must(t, err)
		opened := []*record.Session{record.Resume(save, nil).Run(record.MaxSteps)}
		if want.Record != "" {
			opened = append(opened, openRecord(t, want.Record))
		}
		for _, s := range opened {
			if got := outcomeOf(s); !reflect.DeepEqual(got, want.Outcome) || !s.Game().Verified() {
				t.Errorf("%s ends as %+v, want %+v, by its moves", name, got, want.Outcome)
			}
		}
	}
}
