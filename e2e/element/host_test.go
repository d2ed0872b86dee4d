package element

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game/record"
)

func TestAHostNeedsOnlyChangeToShowTheScore(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `seed="7"`, Init: `logChanges(); logEvents()`})
	harness.Want(p, `changes.length`, 1)
	for _, script := range []string{
		`game.pause(); game.drop(50)`, `game.step(200)`, `game.undo()`, `finish()`, `press("back"); await game.restart({ mode: "grand" })`,
		`game.load({ bodies: [] })`, `await game.restart({ mode: "classic", seed: 7 }); game.drop(30)`,
	} {
		p.Run(script)
		p.WantNone(script, `changeFaults()`)
	}
	over := harness.Eval[struct {
		Score        int
		Mode, Record string
		Seed         uint32
		Assisted     bool
	}](p, `log.find((event) => event.type === "over")`)
	r, err := record.Parse(over.Record)
	if err != nil {
		t.Fatal(err)
	}
	if !r.Tally.Over || r.Tally.Score != over.Score || over.Mode != "classic" || over.Seed != 7 || !over.Assisted {
		t.Errorf("accrete-over was %+v, with a record of %+v", over, r.Tally)
	}
	p.Reload()
	harness.Want(p, `changes.map((change) => change.drops).join()`, "1")
}

func TestAHiddenTabHoldsATimedGameAndADiscardedOneKeepsIt(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Attrs: `mode="avalanche"`})
	waits := func(when string) {
		t.Helper()
		if ran := harness.Eval[int](p, `const { step } = game.state(); display.run(60); return game.state().step - step`); ran != 0 {
			t.Errorf("%s, the clock ran %d steps", when, ran)
		}
	}
	p.Run(`game.drop(50); display.run(20); setTabHidden(true)`)
	waits("hidden")
	p.Run(`setTabHidden(false)`)
	waits("shown again")
	harness.Want(p, `$("#coach").innerText`, "The clock waits until you play on.")

	p.PickMode("grand")
	p.Press("confirm")
	p.Until(`game.state().mode === "grand"`)
	p.PickMode("avalanche")
	p.Until(`game.state().mode === "avalanche"`)
	waits("back from another mode")

	p.Run(`freezeUntilDiscarded()`)
	p.Click(p.BoardPoint(0.3))
	p.Run(`display.run(20); setTabHidden(true)`)
	left := p.State()
	p.Reload()
	waits("after it was discarded")
	if now := p.State(); left.Drops != 2 || now.Hash != left.Hash {
		t.Errorf("left with %d drops at step %d, and came back to %d at %d", left.Drops, left.Step, now.Drops, now.Step)
	}
}

func TestElementLooksAndPlaysAsBeforeInAnotherDocument(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Body: `<iframe width="300" height="520" srcdoc="<body style='margin: 0'>"></iframe>
			<accrete-game id="moved" style="width: 300px; height: 520px"></accrete-game>`,
	})
	const look = `((board) => board.offsetWidth + getComputedStyle(board).boxShadow)(kept.shadowRoot.querySelector(".board"))`
	before := harness.Eval[string](p, `window.kept = game; kept.drop(50); return `+look)
	p.Run(`frames[0].document.body.append(kept); window.at = kept.state().step`)
	p.Until(`kept.state().step > at + 30`)
	harness.Want(p, look, before)
	p.Click(150, 280)
	p.Until(`kept.state().drops === 2`)
	p.Key("p" + kb.ArrowDown)
	harness.Want(p, `kept.shadowRoot.activeElement.dataset.action`, "restart")
	p.Run(`document.body.prepend(kept)`)
	harness.Want(p, look, before)
}

func TestThePageChoosesTheModesAndTheAids(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `modes="grand" aids="reserve"`})
	const shown = `[...game.shadowRoot.querySelectorAll("button")].filter((b) => b.checkVisibility() && !b.closest("[inert]"))` +
		`.map((b) => b.dataset.action).join(" ")`
	harness.Want(p, `game.state().mode + " " + `+shown, "grand music mute menu swap")
	p.Run(`finish()`)
	harness.Want(p, shown, "back again share watch")
	p.Run(`game.setAttribute("modes", "daily grand"); game.removeAttribute("aids"); await sleep(0)`)
	harness.Want(p, shown, "back again share watch take-back choose-mode")
	p.Press("choose-mode")
	harness.Want(p, shown, "back mode-daily mode-grand")
	p.Press("mode-daily")
	p.Until(`game.state().mode === "daily"`)
	harness.Want(p, shown, "modes music mute menu swap undo hint")
	p.Run(`press("menu"); press("games")`)
	harness.Want(p, shown, "back scores-daily scores-grand calendar")
}

func TestASharedLinkOpensOnTheOwnersPage(t *testing.T) {
	const page = `<script>history.state || history.replaceState({ route: 1 }, "")</script><div style="height: 3000px"></div>
		<accrete-game mode="grand" share-url="/?from=friend#top" style="height: 540px"></accrete-game>`
	p := harness.OpenPhone(t, harness.Options{Body: page, Init: `spyOnSharing()`, NoWait: true})
	p.Run(`game.scrollIntoView(); await game.ready; finish()`)
	theirs := p.State()
	p.Press("share")
	p.Press("copy-link")
	link := harness.Eval[string](p, `copied`)
	if !strings.HasPrefix(link, p.URL+"/?from=friend#r=") {
		t.Fatalf("the link is %.80s", link)
	}
	p.Run(`location.hash = "a-heading-of-the-host-that-is-longer-than-forty-letters"; await sleep(50)`)
	harness.Want(p, `$("#card").dataset.card + $("#notices").querySelectorAll("button").length`, "share0")

	p.Goto(link)
	p.Until(`game?.shadowRoot && $("#card")?.dataset.card === "challenge"`)
	p.Press("challenge")
	p.Until(`$("#rival").checkVisibility() && game.drop(50)`)
	harness.Want(p, `game.state().seed`, theirs.Seed)
	harness.Want(p, `history.state.route`, 1)
	p.Reload()
	p.Run(`game.ready`)
	harness.Want(p, `$("#rival").checkVisibility() && $("#card").hidden && game.state().drops`, 1)
}

func TestTheHostsChildIsOnTheResultCardAlone(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Body: `<body style="margin: 0"><accrete-game style="height: 560px">
		<p slot="result"><input id="nick" size="8"> <button id="claim" onclick="window.claimed = nick.value">Claim</button></p>
		</accrete-game>`})
	harness.Want(p, `press("menu"); return claim.checkVisibility()`, false)
	p.Run(`game.resume(); $("canvas").focus(); finish()`)
	p.Until(`$("[data-action=again]").ariaDisabled === null`)
	p.Key(kb.ArrowDown + kb.ArrowDown)
	harness.Want(p, `document.activeElement.id`, "nick")
	p.Key("zar p")
	p.ClickOn(`claim`)
	harness.Want(p, `claimed + game.state().over`, "zar ptrue")
	p.Key(kb.Escape)
	harness.Want(p, `claim.checkVisibility() + game.shadowRoot.activeElement.id`, "falseboard")
}
