package menus

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestThePickerShowsEachModesProgress(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `modes="grand daily classic"`})
	p.Run(`await game.restart({ mode: "daily" }); finish(); await game.restart({ mode: "grand" })`)
	p.Run(`while (game.state().score === 0) { game.drop(50); game.step(40); } game.pause()`)
	p.Press("modes")
	badge := func(mode, icon string) string {
		return `$("[data-action=mode-` + mode + `] [data-badge=` + icon + `]")?.textContent ?? ""`
	}
	harness.Want(p, badge("grand", "play"), fmt.Sprint("A game in progress", p.State().Score))
	harness.Want(p, badge("daily", "flame"), "Streak1")
	harness.Want(p, `$("[data-action=mode-classic]").textContent`, "ClassicSix worlds in a square box.")
	harness.Want(p, `$("[part~=mode][aria-current]").dataset.action`, "mode-grand")
}

func TestAHostThatHidesTheModesPartLeavesNoWayToThePicker(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Body: `<style>::part(modes) { display: none }</style><accrete-game style="height: 540px"></accrete-game>`,
	})
	harness.Want(p, `$("[data-action=modes]").checkVisibility()`, false)
	harness.Want(p, `press("menu"); return $("[data-action=choose-mode]").checkVisibility()`, false)
	harness.Want(p, `game.resume(); finish(); return $("[data-action=choose-mode]").checkVisibility()`, false)
}

func TestTheResultLeavesTheWholeBoardInViewAndNoOtherButton(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Body: `<accrete-game mode="grand"></accrete-game>`})
	p.Run(`document.body.style.cssText = "margin: 5000px 0 0"; finish()`)
	p.AwaitCard("result")
	for _, size := range [][2]int{{320, 568}, {568, 320}, {300, 250}, {300, 400}, {700, 700}, {1280, 720}} {
		resizeGame(p, size[0], size[1])
		board, card, frame := p.Rect(`$("canvas")`), p.Rect(`$("#card")`), p.Rect(`game`)
		apart := board.X+board.Width < card.X || board.Y+board.Height < card.Y
		if !apart || board.X < frame.X || board.Y < frame.Y || board.Height < frame.Height/5 {
			t.Errorf("in %v the board is at %+v and the card at %+v", frame, board, card)
		}
	}
	const behind = `[...$(".stage").querySelectorAll("button")].some((b) => b.checkVisibility({ visibilityProperty: true }))`
	harness.Want(p, behind, false)
	p.Until(`$("[data-action=back]").ariaDisabled === null`)
	p.Run(`press("back")`)
	harness.Want(p, behind+` && $("canvas").getBoundingClientRect().width === $("canvas").offsetWidth`, true)
}

func TestTheMusicButtonPlaysItEvenWhenMutedAndIsRemembered(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{})
	const state = `$("[data-action=music]").ariaPressed + " " + $("[data-action=mute]").title`
	p.Press("mute")
	harness.Want(p, state, "false Unmute")
	p.Press("music")
	p.Until(state + ` === "true Mute"`)
	p.Reload()
	harness.Want(p, `$("[data-action=music]").ariaPressed`, "true")
	harness.Want(p, `press("menu"); press("menu-music"); press("settings"); return $("[data-action=musicVolume]").value`, "0")
}
