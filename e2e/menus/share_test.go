package menus

import (
	"fmt"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestASharedLinkCanBeWatchedAndChallenged(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `mode="daily"`, Init: `spyOnSharing()`})
	p.Run(`finish()`)
	theirs := p.State()
	p.Press("share")
	p.Press("save-picture")
	p.Until(`window.saved`)
	harness.Want(p, `const { width, height } = await createImageBitmap(saved); return saved.type + (height > 1.5 * width)`, "image/pngtrue")
	p.Press("copy-text")
	harness.Want(p, `/^Accrete · Daily #\d+ · \d{4}-\d\d-\d\d\nScore [\d,]+( · Par .+)?\n[🌑🌘🌗🌖🌕]{10}\n[^#]+$/u.test(copied) || copied`, true)
	p.Press("copy-link")
	link := harness.Eval[string](p, `copied`)
	if !strings.HasPrefix(link, p.URL+"/accrete/index.html#") {
		t.Fatalf("the link from an embed is %.80s", link)
	}

	p.Goto("/accrete/index.html")
	p.Run(`await game.restart({ mode: "classic", seed: 5 }); game.drop(20)`)
	p.Goto(link[:len(link)-30])
	p.Until(`$("#notices").textContent.includes("cut short")`)
	p.Press("dismiss")
	p.Goto(link)
	p.AwaitCard("challenge")
	harness.Want(p, `Number($("#final").textContent.replace(/\D/g, ""))`, theirs.Score)
	harness.Want(p, `game.state().seed`, 5)

	p.Press("watch")
	p.Press("replay-play")
	for range 4 {
		p.Press("speed")
	}
	harness.Want(p, `game.paused + $("[data-action=speed]").lastChild.data`, "true16×")
	p.Press("seek")
	p.Until(fmt.Sprintf(`Math.abs(game.state().step / %d - 0.5) < 0.05`, theirs.Step))
	p.Press("play-on")
	p.Until(`$("[part=game]").dataset.phase === "playing" && game.state().assisted`)

	p.Goto("/accrete/index.html")
	p.Goto(link)
	p.Press("challenge")
	p.Until(`$("#rival").checkVisibility()`)
	harness.Want(p, `game.state().seed`, theirs.Seed)
	harness.Want(p, `$("#rival").textContent.replace(",", "")`, fmt.Sprint("0 / ", theirs.Score))
	p.Run(`finish()`)
	harness.Want(p, `$("#title").textContent`, "A tie!")

	p.Press("again")
	p.Until(`$("#rival").checkVisibility() && !game.state().over`)
	p.Run(`game.drop(50)`)
	p.Key("r")
	p.Press("confirm")
	p.Until(`$("#rival").checkVisibility() && game.state().bodies.length === 0`)
	p.PickMode("classic")
	p.Until(`game.state().seed === 5`)
}

func TestTheShareSheetAlwaysGetsTheLinkAndSaysWhatItIs(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `standalone seed="7"`, Init: `spyOnSharing(); fakeShareSheet()`})
	sent := func(want string) {
		t.Helper()
		p.Run(`window.received = undefined`)
		p.Press("send")
		want += " " + p.URL + "/accrete/index.html#r=" + harness.Eval[string](p, `game.record()`)
		harness.Want(p, `received`, want)
	}
	p.Run(`game.drop(10); game.pause(); press("menu"); press("menu"); press("share")`)
	sent("I have 0 so far in Accrete. Have a look!")
	p.Press("send-picture")
	p.Until(`received?.type === "image/png"`)
	p.Run(`window.sheetRefusal = "AbortError"`)
	p.Press("send")
	harness.Want(p, `"copied" in window`, false)
	p.Run(`sheetRefusal = "NotAllowedError"`)
	p.Press("send")
	p.Until(`copied.endsWith(game.record())`)

	p.Run(`sheetRefusal = undefined; location.hash = "r=" + game.record()`)
	p.AwaitCard("challenge")
	harness.Want(p, `$("#title").textContent`, "A game in progress")

	// A game from open() is not kept, so its replay is someone else's.
	p.Run(`await game.open(game.record()); finish()`)
	score := harness.Eval[string](p, `game.state().score.toLocaleString("en")`)
	p.Press("watch")
	p.Until(`$("[part=game]").dataset.phase === "replay"`)
	p.Run(`game.pause(); game.step(100); window.place = game.state().hash; press("menu"); press("share")`)
	sent(fmt.Sprintf("Someone scored %s in Accrete. Can you beat it? (Assisted)", score))
	harness.Want(p, `game.state().hash === place`, true)
}

func TestVisitorTakesOverFromTheDemoAndAsksForAHint(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `mode="grand" autoplay`})
	p.Until(`game.state().bodies.length > 0`)
	harness.Want(p, `$("#announcer").textContent + (document.activeElement === document.body)`, "true")
	p.Press("take-over")
	p.Press("hint")
	p.Until(`/Hint: drop at \d+%/.test($("#announcer").textContent)`)
}
