package online

import (
	"fmt"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
)

func TestAScoreGoesOnlyWhenThePlayerSaysSoAndCanBeTakenBack(t *testing.T) {
	t.Parallel()
	r, classic := startRemote(t), record.ModeOrigin(game.Classic, 1)
	r.crowd(t, classic, 4)
	p := harness.OpenHeld(t, r.page(`mode="classic"`))
	p.Run(`window.hostKeys = 0; addEventListener("keydown", () => hostKeys++); playOut()`)
	p.Press("send-score")
	p.AwaitCard("ranking-send")
	p.Press("back")
	if n := r.requests.Load(); n != 0 {
		t.Errorf("%d requests were made before the player said so", n)
	}

	sendAs(p, "<i>Rz m</i>") // R, Z, M and Space are keys of the game
	p.Until(`$(".own-place")`)
	harness.Want(p, `hostKeys`, 0)
	var want []string
	for _, e := range r.list(classic) {
		want = append(want, fmt.Sprint(*e.Rank, " ", e.Name, " ", e.Score))
	}
	if got := harness.Eval[[]string](p, `listed()`); len(want) != 5 || !slices.Equal(got, want) {
		t.Errorf("the card lists %q, and the server %q", got, want)
	}
	harness.Want(p, `$("[data-mine] .who").textContent + $("[data-mine] b").textContent`, fmt.Sprint("<i>Rz m</i>", p.State().Score))
	claim := harness.Eval[string](p, `$(".claim code").textContent`)

	p.Reload()
	p.Press("menu")
	p.Press("rankings")
	p.Press("period-day")
	awaitText(p, ".own-place", claim)
	p.Press("own-entries")
	p.Press("own-0")
	p.Press("remove")
	p.Press("confirm")
	p.AwaitCard("ranking-own")
	p.Press("back")
	p.Until(`listed().length === 4 && !$(".own-place")`)
	if left := r.list(classic); len(left) != 4 {
		t.Errorf("the server still has %v", left)
	}
}

func TestAScoreThatCouldNotBeSentGoesLaterAndOnlyOnce(t *testing.T) {
	t.Parallel()
	r := startRemote(t)
	r.down.Store(true)
	first := harness.OpenHeld(t, r.page(`scene="/contest.json"`))
	first.AllowErrors("ERR_")
	first.Run(`playOut()`)
	sendAs(first, "Ace")
	awaitText(first, "#card", "will be sent later")
	first.Press("done")
	awaitText(first, "[data-action=send-score]", "Waiting to send")
	first.Close()

	tabs := []*harness.Page{first.NewTab("/"), first.NewTab("/")}
	for _, tab := range tabs {
		tab.Until(`fetched().some((name) => name.includes("accrete-rankings"))`)
	}
	r.down.Store(false)
	for _, tab := range tabs {
		tab.Run(`dispatchEvent(new Event("online"))`)
	}
	tabs[0].Until(`!Object.keys(localStorage).some((key) => key.includes("unsent"))`)
	if list := r.list(r.contest()); len(list) != 1 || list[0].Name != "Ace" || r.posts.Load() != 1 {
		t.Errorf("%d requests gave %v", r.posts.Load(), list)
	}
}

func TestWithoutAServerThereIsNoSignOfRankings(t *testing.T) {
	t.Parallel()
	r := startRemote(t)
	p := harness.OpenHeld(t, harness.Options{Attrs: `mode="classic"`})
	const signs = `/rank|send score/i.test(game.shadowRoot.innerHTML)`
	p.Run(`playOut()`)
	p.AwaitCard("result")
	harness.Want(p, signs, false)
	p.Press("back")
	p.Press("menu")
	harness.Want(p, signs, false)
	p.WantNone("fetched", `fetched().filter((name) => name.includes("rankings") || !name.startsWith(origin))`)

	p.Run(`game.setAttribute("server", "` + r.URL + `")`)
	harness.Want(p, signs, true)
	p.Run(`game.setAttribute("server", "ftp://example.com")`)
	p.Until(`heard.error[0]?.message.startsWith("server: must be")`)
	harness.Want(p, signs, false)

	// An assisted game may look at the rankings, and Avalanche has none.
	p.Run(`game.setAttribute("server", "` + r.URL + `"); await game.restart({mode: "classic"}); finish()`)
	p.AwaitCard("result")
	harness.Want(p, `[!!$("[data-action=rankings]"), !!$("[data-action=send-score]")].join()`, "true,false")
	p.Run(`game.setAttribute("modes", "avalanche")`)
	p.Until(`game.state().mode === "avalanche"`)
	p.Run(`press("menu")`)
	harness.Want(p, signs, false)
}
