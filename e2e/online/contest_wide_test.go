//go:build wide

package online

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestAnEntryOfAContestIsWatchedAndRacedUntilItCloses(t *testing.T) {
	t.Parallel()
	r := startRemote(t)
	r.crowd(t, r.contest(), 3)
	best := r.list(r.contest())[0]
	p := harness.OpenHeld(t, r.page(`scene="/contest.json"`))
	openBest := func() {
		p.Press("rankings")
		p.Press("entry-" + best.ID)
	}
	p.Press("menu")
	openBest()
	p.Press("watch")
	p.Until(`$("[part=game]").dataset.phase === "replay"`)
	harness.Want(p, `game.record()`, r.Get("/api/scores/"+best.ID).Record)

	p.Press("menu")
	openBest()
	p.Press("race")
	p.Until(`$("#rival")?.checkVisibility()`)
	p.Run(`playOut()`)
	sendAs(p, "Ann")
	awaitText(p, ".ranking-caption", "Closes")
	if list := r.list(r.contest()); len(list) != 4 {
		t.Errorf("the level's board has %v", list)
	}

	r.late.Store(true)
	p.AllowErrors("422")
	p.Press("back")
	p.Press("again")
	p.AwaitCard("")
	p.Run(`playOut(1)`)
	sendAs(p, "Ann")
	awaitText(p, "#card", "have closed")
	p.Press("rankings")
	awaitText(p, "#title", "Final results")
	p.Until(`listed().length === 4 && $(".claim code")`)
	p.Press("back")
	awaitText(p, "[data-action=send-score]", "Final results")
}
