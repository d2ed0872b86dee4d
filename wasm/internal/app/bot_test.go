package app

import (
	"testing"

	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/wasm/internal/input"
	"github.com/accrete-game/accrete/wasm/internal/view"
)

func TestAHintIsTheBotsMoveFoundInSlices(t *testing.T) {
	r := openGame(t, object{"mode": "grand"})
	r.playSome(8)
	r.rest()
	before, want := r.hash(), new(bot.Search).Choose(r.game(), bot.Hint).X

	r.tick = 1
	r.app.Command(-1, "hint", nil)
	slices := 0
	for ; r.collect()&NeedsWork != 0; slices++ {
		r.expectHud(object{"thinking": true})
		r.app.Work()
	}
	if hints := r.heard("hint"); slices < 5 || len(hints) != 1 || float32(hints[0]["x"].(float64)) != want {
		t.Errorf("%d slices gave %v, want x = %v", slices, hints, want)
	}
	if r.hash() != before || r.app.table.seat.Aim() != want {
		t.Error("the hint changed the board, or did not move the aim")
	}
	r.reload(object{"mode": "grand"}).expectHud(object{"assisted": true})
	marks := func() int { return len(r.app.table.seat.Picture(view.Moment{Hand: true}).Marks.Shapes) }
	hinted := marks()
	r.must("swap")
	r.must("swap")
	if marks() >= hinted {
		t.Error("the hint is not shown, or outlives its piece")
	}
}

func TestAHintIsAlwaysAnswered(t *testing.T) {
	r := openGame(t, object{"mode": "avalanche"})
	if r.ask("hint")["code"] != "unavailable" || r.game().Assisted() {
		t.Error("Avalanche gave a hint, or counted the request as assistance")
	}
	r.must("goHome", "classic")
	r.app.Command(-1, "hint", nil)
	r.click(0.5)
	r.app.Command(-2, "hint", nil)
	r.rest()
	answered := 0
	for _, reply := range r.heard("reply") {
		if reply["id"].(float64) < 0 && reply["value"] != nil {
			answered++
		}
	}
	if answered != 2 {
		t.Errorf("%d of two hints were answered across a drop", answered)
	}
}

func TestAutoplayPlaysUntilTheVisitorTakesOver(t *testing.T) {
	for _, mode := range []string{"classic", "avalanche"} {
		r := openGame(t, object{"mode": mode, "autoplay": true})
		r.app.Pointer(input.Moved, 1, 0.1, 0.25)
		r.until(func() bool { return r.game().Drops() >= 4 })
		r.expectHud(object{"autoplay": true, "assisted": true, "leaving": "free"})
		if len(r.listed()) != 0 {
			t.Errorf("a demonstration of %s was saved", mode)
		}
		r.playSome(2)
		drops := r.game().Drops()
		r.wait(5)
		r.expectHud(object{"autoplay": false, "drops": float64(drops)})
		r.reload(object{"mode": mode, "autoplay": true}).expectHud(object{"drops": float64(drops), "assisted": true})
	}
}

func TestAutoplayStartsAgainAfterItsGameEnds(t *testing.T) {
	r := openGame(t, object{"mode": "grand"})
	r.lose()
	r.must("setAutoplay", true)
	r.until(func() bool { return !r.game().Over() && r.game().Drops() > 0 })
	r.expectHud(object{"autoplay": true, "assisted": true})
}

func TestTogglingAutoplayListsNoGames(t *testing.T) {
	r := openGame(t, classic)
	r.playSome(4)
	for range 3 {
		r.must("setAutoplay", true)
		r.must("setAutoplay", false)
	}
	r.expectListed("own", 4)
}

func TestACancelledResumeLeavesTheDemoADemo(t *testing.T) {
	r := openGame(t, classic)
	r.playSome(9)
	r = r.reload(object{"mode": "classic", "autoplay": true})
	r.app.Command(-1, "goHome", []any{"classic"})
	r.must("cancel")
	r.wait(4)
	r.expectHud(object{"kind": "demo", "autoplay": true})
}
