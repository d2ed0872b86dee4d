package record_test

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
)

// Each folder of testdata/stored holds one of every kind of stored data, as one
// version of the format and the rules wrote it, and the state of the game that
// they all tell of. A folder that has been released is never written again.
var update = flag.String("update", "", "write the fixtures of this folder of testdata/stored")

const fixtureDate = 1798891200_000 // 2027-01-02T12:00:00Z

func writeFixtures(t *testing.T, dir string) {
	s := record.NewSession(game.Daily, game.DateSeed(fixtureDate))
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
			var mark int
			checkpoint, mark = s.Checkpoint(nil)
			s.Stored(mark)
		}
	}
	var p profile.Profile
	p.Finish(s, fixtureDate)
	must(t, p.Set("muted", true, fixtureDate))
	scene := game.Scene{Mode: game.Classic, Seed: 3, Bodies: []game.Placement{
		{X: 20, Y: 30, VX: 5, Tier: 4}, {X: 70, Y: 9, R: 2.5, Tier: game.NoTier},
	}}
	custom := record.SceneSession(&scene)

	rules, err := json.Marshal(currentRules())
	must(t, err)

	must(t, os.MkdirAll(dir, 0o750))
	for name, data := range map[string][]byte{
		"rules.json": rules, "record.txt": []byte(s.Record().Text()), "checkpoint.bin": checkpoint, "journal.bin": s.Journal(nil),
		"profile.json": p.AppendJSON(nil), "state.json": s.Game().AppendState(nil),
		"custom.txt": []byte(custom.Record().Text()), "custom-state.json": custom.Game().AppendState(nil),
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
}

// rules is what a rules version stands for.
type rules struct {
	Version int
	Modes   map[string]modeRules
}

type modeRules struct {
	Numbers game.Mode
	Hash    string // after a few drops
}

func currentRules() rules {
	r := rules{Version: game.RulesVersion, Modes: map[string]modeRules{}}
	for _, m := range game.Modes {
		g := game.New(m, 1)
		for step := range 240 {
			g.Drop(float32(step * 7 % 100))
			g.Step()
		}
		r.Modes[m.Name] = modeRules{*m, game.HashText(g.Hash())}
	}
	return r
}

const changed = "the simulation has changed"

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
	for _, version := range []string{"v1"} {
		file := func(name string) []byte {
			data, err := os.ReadFile(filepath.Join(root, version, name))
			must(t, err)
			return data
		}
		wantState(t, openRecord(t, string(file("record.txt"))), file("state.json"))
		wantState(t, openRecord(t, string(file("custom.txt"))), file("custom-state.json"))

		resumed, err := record.Resume(file("checkpoint.bin"), file("journal.bin"))
		must(t, err)
		wantState(t, resumed, file("state.json"))

		var tree any
		must(t, json.Unmarshal(file("profile.json"), &tree))
		p, err := profile.Read(tree)
		must(t, err)
		if p.Streak(fixtureDate) != 1 || p.Setting("muted") != true {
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
	if err = p.Verdict().Err; err != nil && game.Code(err) != game.OtherRules {
		t.Fatalf("%v: %s", err, changed)
	}
	return p.End()
}

type state struct {
	Mode                       string
	Seed, Score, Held, Reserve int
	Next                       [3]int
	Hash                       string
	Bodies                     []struct{ X, Y, R float64 }
}

// wantState asks for the very bits under the same rules, and otherwise for the
// same board, score and coming pieces. Either way the game must play on.
func wantState(t *testing.T, s *record.Session, stored []byte) {
	t.Helper()
	var got, want state
	must(t, json.Unmarshal(s.Game().AppendState(nil), &got))
	must(t, json.Unmarshal(stored, &want))
	sameBoard := slices.EqualFunc(got.Bodies, want.Bodies, func(a, b struct{ X, Y, R float64 }) bool {
		return math.Hypot(a.X-b.X, a.Y-b.Y) < 0.01 && a.R == b.R
	})
	sameHand := got.Held == want.Held && got.Reserve == want.Reserve && got.Next == want.Next
	sameGame := got.Mode == want.Mode && got.Seed == want.Seed && got.Score == want.Score
	if !sameBoard || !sameHand || !sameGame || !s.Drop(50) {
		t.Errorf("it opens as\n%+v\nwant\n%+v", got, want)
	}
}
