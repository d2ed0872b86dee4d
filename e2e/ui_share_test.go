package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// shareSpy keeps what the game copies and the files that it hands over.
const shareSpy = `navigator.clipboard.writeText = async (text) => { window.copied = text; };
URL.createObjectURL = (file) => { window.saved = file; return "#"; };
HTMLAnchorElement.prototype.click = () => {};`

func TestASharedLinkCanBeWatchedAndChallenged(t *testing.T) {
	p := uiOpen(t, harness.Options{Attrs: `mode="daily"`, Init: shareSpy})
	p.Run(uiFinish)
	theirs := p.State()
	uiPress(p, "share")
	uiPress(p, "save-picture")
	p.Until(`window.saved`)
	uiWant(t, p, `const { width, height } = await createImageBitmap(saved); return saved.type + (height > 1.5 * width)`, "image/pngtrue")
	uiPress(p, "copy-text")
	uiWant(t, p, `/^Accrete · Daily \d{4}-\d\d-\d\d\nScore [\d,]+\n[🌑🌘🌗🌖🌕]{10}\n[^#]+$/u.test(copied) || copied`, true)
	uiPress(p, "copy-link")
	link := harness.Eval[string](p, `copied`)
	if !strings.HasPrefix(link, p.URL+"/accrete/index.html#") {
		t.Fatalf("the link from an embed is %.80s", link)
	}

	p.Goto("/accrete/index.html")
	p.Run(`await game.restart({ mode: "classic", seed: 5 }); game.drop(20)`)
	p.Goto(link[:len(link)-30])
	p.Until(`$("#notices").textContent.includes("cut short")`)
	uiPress(p, "dismiss")
	p.Goto(link)
	uiCard(p, "challenge")
	uiWant(t, p, `Number($("#final").textContent.replace(/\D/g, ""))`, theirs.Score)
	uiWant(t, p, `game.state().seed`, 5)

	uiPress(p, "watch")
	uiPress(p, "replay-play")
	for range 4 {
		uiPress(p, "speed")
	}
	uiWant(t, p, `game.paused + $("[data-action=speed]").lastChild.data`, "true16×")
	uiPress(p, "seek")
	p.Until(fmt.Sprintf(`Math.abs(game.state().step / %d - 0.5) < 0.05`, theirs.Step))
	uiPress(p, "play-on")
	p.Until(`$("[part=game]").dataset.phase === "playing" && game.state().assisted`)

	p.Goto("/accrete/index.html")
	p.Goto(link)
	uiPress(p, "challenge")
	p.Until(fmt.Sprintf(`game.state().seed === %d`, theirs.Seed))
	uiWant(t, p, `$("#rival").textContent.replace(",", "")`, fmt.Sprint("0 / ", theirs.Score))
	p.Run(uiFinish)
	uiWant(t, p, `$("#title").textContent`, "A tie!")

	uiPress(p, "again")
	p.Until(`$("#rival").checkVisibility() && !game.state().over`)
	p.Run(`game.drop(50)`)
	p.Key("r")
	uiPress(p, "confirm")
	p.Until(`$("#rival").checkVisibility() && game.state().bodies.length === 0`)
	uiPress(p, "mode-classic")
	p.Until(`game.state().seed === 5`)
}

func TestVisitorTakesOverFromTheDemoAndAsksForAHint(t *testing.T) {
	p := uiOpen(t, harness.Options{Attrs: `mode="grand" autoplay`})
	p.Until(`game.state().bodies.length > 0`)
	uiWant(t, p, `$("#announcer").textContent + (document.activeElement === document.body)`, "true")
	uiPress(p, "take-over")
	uiPress(p, "hint")
	p.Until(`/Hint: drop at \d+%/.test($("#announcer").textContent)`)
}
