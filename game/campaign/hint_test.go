package campaign_test

import (
	"testing"

	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/campaign"
)

// A hint costs a star, so it has to be worth one.
func TestFollowingEveryHintWinsMostLevels(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	var search bot.Search
	var lost []string
	for _, l := range levels {
		m := play(l, nil, patiently)
		g := m.GameOf(0)
		for !g.Over() {
			move{Aim: search.Choose(g, bot.Hint).X}.make(m)
			wait(m, patient)
		}
		if !g.Won() {
			lost = append(lost, l.Name)
		}
	}
	if t.Logf("hints lose %v", lost); 6*len(lost) > len(levels) {
		t.Error("that is over a sixth of the levels")
	}
}
