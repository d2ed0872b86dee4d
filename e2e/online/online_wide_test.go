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
	sendAs(p, "Ace")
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
	sendAs(p, "Ace")
	awaitText(p, "#card", "have closed")
	p.Press("rankings")
	awaitText(p, "#title", "Final results")
	p.Until(`listed().length === 4 && $(".claim code")`)
	p.Press("back")
	awaitText(p, "[data-action=send-score]", "Final results")
}

func TestStorageThatFailsForAWhileLosesNoEntry(t *testing.T) {
	t.Parallel()
	r := startRemote(t)
	p := harness.OpenHeld(t, r.page(`scene="/contest.json"`))
	p.AllowErrors("ERR_")
	p.Run(`playOut()`)
	sendAs(p, "Ace")
	p.Until(`$(".own-place")`)

	p.Reload()
	r.down.Store(true)
	p.Run(`indexedDB.open = () => { throw new Error("refused") }; await game.restart(); playOut(1)`)
	sendAs(p, "Ace")
	awaitText(p, "#card", "if this page stays open")
	r.down.Store(false)
	p.Run(`delete indexedDB.open; dispatchEvent(new Event("online"))`)
	awaitText(p, "#card", "Score sent")

	p.Reload()
	p.Press("menu")
	p.Press("rankings")
	p.Press("own-entries")
	harness.Want(p, `$("#card").querySelectorAll("code").length`, 2)
	if list := r.list(r.contest()); len(list) != 1 {
		t.Errorf("one player became %v", list)
	}
}
