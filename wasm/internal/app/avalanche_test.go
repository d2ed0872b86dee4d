package app

import (
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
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
	r.app.shelf.UpdateProfile(func(p *profile.Profile) {
		s := record.NewSession(game.Avalanche.Earlier, 1)
		for range 300 {
			s.Drop(50)
			s.Step()
		}
		p.Finish(s, r.Time())
	})
	if r.wait(1); r.hud["best"] == 0.0 {
		t.Error("it is not set against the best score of its own rules")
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
