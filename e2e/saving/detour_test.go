package saving

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game/record"
)

func TestReloadComesBackToTheGameOnTheBoard(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Path: "/accrete/#_=_", Init: `spyOnSharing()`})
	harness.Want(p, `await game.restart({ mode: "grand", seed: 9 }); return $("#notices").textContent`, "")
	p.Run(`game.pause(); for (let i = 0; i < 12; i++) { game.drop(50); game.step(60); }`)
	theirs := p.State()
	link := "/accrete/#r=" + harness.Eval[string](p, `game.record()`)
	p.Run(`await game.restart({ seed: 5 })`)

	// A replay is shared as it ends, wherever it stands, and leads on to the challenge.
	p.Goto(link)
	p.Press("watch")
	p.Press("replay-play")
	p.Press("menu")
	p.Press("share")
	p.Press("save-picture")
	p.Until(`window.saved`)
	harness.Want(p, `saved.name`, fmt.Sprintf("accrete-grand-%d.png", theirs.Score))
	p.Press("back")
	p.Press("menu-challenge")
	p.Until(`$("#rival").checkVisibility() && game.drop(30)`)
	p.Reload()
	p.Until(`$("#rival").checkVisibility() && game.state().bodies.length === 1 && $("#card").hidden`)

	p.Run(`location.hash += "&again"`)
	p.Press("watch")
	p.Press("replay-play")
	p.Press("seek")
	reserve := playOnAndReload(p)
	p.Until(fmt.Sprintf(`game.state().reserve === %d && game.state().seed === 9`, reserve))

	p.Run(`finish()`)
	harness.Want(p, `$("[data-action=again]").textContent`, "My game")
	p.Press("again")
	p.Until(`game.state().seed === 5 && location.hash === ""`)
}

func TestReloadingAnEmbedKeepsAGameThatWasPlayedOn(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `mode="classic" seed="9"`})
	p.Run(`finish()`)
	p.Press("watch")
	p.Press("replay-play")
	reserve := playOnAndReload(p)
	p.Until(fmt.Sprintf(`game.state().reserve === %d && game.state().assisted`, reserve))
}

func TestFirstUndoSaysThatTheScoreWillNotCount(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `mode="grand"`})
	const undo = `game.pause(); $("#notices").replaceChildren(); game.drop(50); game.undo(); return $("#notices").textContent`
	harness.Want(p, undo, "Assisted, so not among the best scores")
	harness.Want(p, undo, "")

	p.Run(`await game.restart({ mode: "avalanche" }); game.resume()`)
	harness.Want(p, `$("#coach").innerText.startsWith("Pour for 90 seconds")`, true)
}

func TestAKeptGameFromOtherRulesOpensItsBoard(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `mode="grand" seed="9"`})
	old, err := record.Parse(harness.Eval[string](p, `game.pause(); game.drop(50); return game.record()`))
	if err != nil {
		t.Fatal(err)
	}
	old.Rules++
	p.Run(`await game.restart({ seed: 5 }); game.resume()`)
	p.Press("menu")
	p.Press("settings")
	p.Import(fmt.Sprintf(`new File([JSON.stringify({ accrete: "profile", version: 1, days: [], settings: {}, games: [
		{ mode: "grand", seed: 9, score: 0, drops: 1, largest: 0, chain: 0, assisted: false, at: 1, record: %q },
	] })], "scores.json")`, old.Text()))
	p.Until(`$("#notices").textContent.includes("merged")`)
	p.Press("back")
	p.Press("games")
	p.Press("watch-0")
	p.Until(`game.state().seed === 9 && $("#notices").textContent.includes("other rules")`)
}

// playOnAndReload takes over a replay, swaps and reloads. It returns the piece that went into reserve.
func playOnAndReload(p *harness.Page) int {
	p.Press("play-on")
	p.Run(`game.pause(); game.step(31); game.swap()`)
	reserve := *p.State().Reserve
	p.Reload()
	return reserve
}
