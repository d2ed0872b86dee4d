package app

import (
	"testing"

	"github.com/accrete-game/accrete/game"
)

// firstAvalanche opens the Avalanche that release 0.1.0 left unfinished.
func firstAvalanche(t *testing.T) *rig {
	b, _ := browserV1(t, released+"storage.json")
	return openTab(t, b.NewTab(), object{"mode": "avalanche"})
}

func TestASavedAvalancheEndsUnderItsOwnRulesAndTheNextHasTodays(t *testing.T) {
	r := firstAvalanche(t)
	r.pour(1)
	r = r.reload(object{"mode": "avalanche"})
	if g := r.game(); g.Mode() != game.Avalanche.Earlier || !g.Verified() {
		t.Fatalf("it goes on under rules %d", g.Mode().Version)
	}
	r.app.Step(game.Avalanche.TimeLimit)
	r.rest()
	listed := r.must("finished", "avalanche").([]any)
	for _, g := range listed {
		if g := g.(object); g["earlierRules"] != true || g["best"] != false {
			t.Errorf("listed as %v", g)
		}
	}
	if r.must("again"); len(listed) == 0 || r.game().Mode() != game.Avalanche {
		t.Errorf("%d games are listed, and the next has rules %d", len(listed), r.game().Mode().Version)
	}
	r.expectHud(object{"best": 0})
}
