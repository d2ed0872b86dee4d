package record_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
)

// Each folder of testdata/stored holds stored data as one version of the format
// wrote it, and the state of the game that it tells of. A folder that has been
// released is never written again.
var update = flag.String("update", "", "write the fixtures of this folder of testdata/stored")

var fixtureDate = game.InstantOf(time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC))

func writeFixtures(t *testing.T, dir string) {
	s := record.NewSession(game.Daily, fixtureDate.Date())
	var checkpoint []byte
	for n := range 24 {
		if n%5 == 1 {
			s.Swap()
		}
		s.Drop(float32(n * 37 % 100))
		for range 50 {
			s.Step()
		}
		if n == 20 {
			checkpoint = s.Checkpoint(nil)
		}
	}
	var p profile.Profile
	p.Finish(s, fixtureDate)
	must(t, p.Set("muted", true, fixtureDate))
	scene := game.Scene{Mode: game.Classic, Seed: 3, Bodies: []game.Placement{
		{X: 20, Y: 30, VX: 5, Tier: 4}, {X: 70, Y: 9, R: 2.5, Tier: game.NoTier},
	}}
	custom := record.SceneOrigin(&scene).Begin()

	must(t, os.MkdirAll(dir, 0o750))
	for name, data := range map[string][]byte{
		"record.txt": []byte(s.Record().Text()), "save.bin": s.Record().AppendSave(nil), "checkpoint.bin": checkpoint,
		"profile.json": p.AppendJSON(nil), "state.json": s.Game().AppendState(nil),
		"custom.txt": []byte(custom.Record().Text()), "custom-state.json": custom.Game().AppendState(nil),
		"modes.json": modeFixtures(t),
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
}

// Otherwise a later release would call true records false, and saves damaged.
func TestNoModeChangesUnderOneRulesVersion(t *testing.T) {
	text, err := os.ReadFile("testdata/stored/v1/rules.json")
	must(t, err)
	var released struct {
		Version int
		Modes   map[string]struct{ Numbers map[string]any }
	}
	must(t, json.Unmarshal(text, &released))
	for name, then := range released.Modes {
		mode, err := game.ModeNamed(name)
		must(t, err)
		var now map[string]any
		text, _ = json.Marshal(mode)
		must(t, json.Unmarshal(text, &now))
		now["Pours"] = now["Repeats"] // the fixture's name for it
		for key, was := range then.Numbers {
			if mode.Version == released.Version && !reflect.DeepEqual(now[key], was) {
				t.Errorf("%s of %s is now %v, and was released as %v", key, name, now[key], was)
			}
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestStoredDataOfEveryVersionOpens(t *testing.T) {
	root := filepath.Join("testdata", "stored")
	if *update != "" {
		writeFixtures(t, filepath.Join(root, *update))
	}
	for _, version := range []string{"v1", "v2"} {
		file := func(name string) []byte {
			data, err := os.ReadFile(filepath.Join(root, version, name))
			must(t, err)
			return data
		}
		wantState(t, openRecord(t, string(file("record.txt"))), file("state.json"))
		wantState(t, openRecord(t, string(file("custom.txt"))), file("custom-state.json"))

		var save *record.Record
		var err error
		if version == "v1" {
			save, err = record.ReadSaveV1(file("checkpoint.bin"), file("journal.bin"))
		} else {
			save, err = record.ReadSave(file("save.bin"))
		}
		must(t, err)
		wantState(t, record.Resume(save, file("checkpoint.bin")).Run(record.MaxSteps), file("state.json"))

		var tree any
		must(t, json.Unmarshal(file("profile.json"), &tree))
		p, err := profile.Read(tree)
		must(t, err)
		if p.Streak(fixtureDate) != 1 || p.Settings()["muted"] != true {
			t.Errorf("%s: the profile is %s", version, p.AppendJSON(nil))
		}
		wantState(t, openRecord(t, p.Best(game.Daily)[0].Record), file("state.json"))
	}
}

func openRecord(t *testing.T, text string) *record.Session {
	t.Helper()
	r, err := record.Parse(text)
	must(t, err)
	p := record.NewReplay(r)
	p.Check(record.MaxSteps)
	must(t, p.Verdict().Err)
	return p.End()
}

type state struct {
	Mode                       string
	Seed, Score, Held, Reserve int
	Next                       [3]int
	Bodies                     []struct{ X, Y, R float64 }
}

// wantState asks for the very positions, the score and the coming pieces, in a
// game that plays on.
func wantState(t *testing.T, s *record.Session, stored []byte) {
	t.Helper()
	var got, want state
	must(t, json.Unmarshal(s.Game().AppendState(nil), &got))
	must(t, json.Unmarshal(stored, &want))
	sameBoard := slices.Equal(got.Bodies, want.Bodies)
	sameHand := got.Held == want.Held && got.Reserve == want.Reserve && got.Next == want.Next
	sameGame := got.Mode == want.Mode && got.Seed == want.Seed && got.Score == want.Score
	if !sameBoard || !sameHand || !sameGame || !s.Game().Verified() || !s.Drop(50) {
		t.Errorf("it opens as\n%+v\nwant\n%+v", got, want)
	}
}
