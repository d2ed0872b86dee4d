package golden

import (
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/accrete-game/accrete/game"
)

var update = flag.Bool("update", false, "write hashes.json from this machine")

func start(r Run) (*game.Game, error) {
	if r.Scene != nil {
		scene, err := game.ReadScene(r.Scene)
		if err != nil {
			return nil, err
		}
		return scene.Start(), nil
	}
	mode, err := game.ModeNamed(r.Mode)
	if err != nil {
		return nil, err
	}
	return game.New(mode, r.Seed), nil
}

func TestRunsEndWithTheGoldenHashes(t *testing.T) {
	want, err := Hashes()
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, r := range Runs() {
		g, err := start(r)
		if err != nil {
			t.Fatal(r.Name, err)
		}
		for i := range len(r.Drops) + 1 {
			if i < len(r.Drops) {
				g.Drop(r.Drops[i])
			}
			for range r.Steps {
				g.Step()
			}
		}
		if got[r.Name] = game.HashText(g.Hash()); got[r.Name] != want[r.Name] && !*update {
			t.Errorf("%s ends with %s, want %s", r.Name, got[r.Name], want[r.Name])
		}
	}
	if t.Failed() {
		t.Log("If the simulation was meant to change, raise the rules version in game/mode.go and run this test with -update.")
	}
	if *update {
		text, _ := json.MarshalIndent(got, "", "\t")
		if err := os.WriteFile("hashes.json", append(text, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
