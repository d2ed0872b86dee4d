package menus

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestHUDShowsTheGameAndItsButtonsPlayIt(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `seed="7"`})
	harness.Want(p, `$("#card").hidden && $("#coach").checkVisibility() && $("#coach").textContent === ""`, true)
	harness.Want(p, `[...$("#next").children].map((c) => c.dataset.tier).join() === game.state().next.join()`, true)

	held := *p.State().Held
	p.Press("swap")
	harness.Want(p, `game.state().reserve`, held)
	harness.Want(p, `Number($(".reserve .piece").dataset.tier)`, held)

	// The lesson lies over the board, and the first click goes through it.
	p.ClickOn(`$("#coach .rule")`)
	p.Until(`$("[data-action=undo]").ariaDisabled !== "true"`)
	p.Press("undo")
	p.Press("confirm")
	harness.Want(p, `game.state().bodies.length`, 3)
	harness.Want(p, `game.shadowRoot.activeElement.id`, "board")

	p.Run(`game.pause(); while (game.state().score < 20) { game.drop(50); game.step(40); }`)
	harness.Want(p, `$("#score").textContent === String(game.state().score)`, true)
	harness.Want(p, `$("#ladder").querySelectorAll("[data-reached]").length - Math.max(...game.state().bodies.map((b) => b.tier))`, 1)
	p.Run(`await game.restart(); game.resume()`)
	harness.Want(p, `$("#coach").checkVisibility()`, false)
}

func TestLeavingAGameInProgressAsksFirst(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{})
	p.PickMode("grand")
	p.Until(`game.state().mode === "grand" && game.drop(50)`)
	seed := p.State().Seed

	p.PickMode("avalanche")
	p.AwaitCard("confirm")
	harness.Want(p, `game.paused`, true)
	p.Press("cancel")
	harness.Want(p, `game.state().mode + game.paused`, "grandfalse")

	p.PickMode("avalanche")
	p.Press("confirm")
	p.Until(`game.state().mode === "avalanche"`)
	harness.Want(p, `["swap", "undo", "hint"].some((name) => $("[data-action=" + name + "]").checkVisibility())`, false)
	p.PickMode("grand")
	p.Until(`game.state().mode === "grand"`)
	harness.Want(p, `game.state().seed`, seed)

	p.Key("r")
	p.AwaitCard("confirm")
	p.Press("confirm")
	p.Until(`game.state().bodies.length === 0 && !game.paused`)
}

func TestTheResultIgnoresPressesForAFixedMoment(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `seed="7"`})
	p.ClickOn(`$("canvas")`)
	p.Run(`holdTimers(); finish()`)
	p.AwaitCard("result")
	x, y := middleOf(p, "again")
	for range 3 {
		p.Click(x, y)
		p.Key(" ")
		p.Run(`passTime(250)`)
	}
	harness.Want(p, `game.state().over && !$("#card").hidden`, true)
	harness.Want(p, `$("#final").textContent === "Score " + game.state().score.toLocaleString("en")`, true)
	harness.Want(p, `[...$("#card").querySelectorAll("dt")].map((term) => term.textContent).join()`, "Best,Largest,Chain")

	p.Run(`passTime(250)`)
	p.Click(x, y)
	harness.Want(p, `!game.state().over && $("#card").hidden && game.state().seed`, 7)
}

const focused = `game.shadowRoot.activeElement?.dataset.action ?? ""`

// device is the presses that steer a menu.
type device struct{ menu, down, right, accept, back func() }

func (d device) reach(t *testing.T, p *harness.Page, action string, move func()) {
	t.Helper()
	for range 12 {
		if harness.Eval[string](p, focused) == action {
			return
		}
		move()
	}
	t.Fatalf("the focus never reached %s", action)
}

func TestKeysAndGamepadEachSteerTheMenus(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: "standalone", Init: `fakePad()`})
	key := func(name string) func() { return func() { p.Key(name) } }
	pad := func(button int) func() { return func() { p.Run(fmt.Sprintf(`tapPad(%d)`, button)) } }
	devices := []device{
		{key(kb.Escape), key(kb.ArrowDown), key(kb.ArrowRight), key(kb.Enter), key(kb.Escape)},
		{pad(9), pad(13), pad(15), pad(0), pad(1)},
	}
	for i, d := range devices {
		d.menu()
		p.AwaitCard("menu")
		d.reach(t, p, "games", d.down)
		d.reach(t, p, "settings", d.right)
		d.accept()
		p.AwaitCard("settings")
		d.reach(t, p, "musicVolume", d.down)
		d.right()
		harness.Want(p, `$("[data-action=musicVolume]").valueAsNumber`, 5*(i+1))
		d.back()
		harness.Want(p, focused, "settings")

		mode := []string{"daily", "avalanche"}[i]
		d.down()
		d.reach(t, p, "choose-mode", d.right)
		d.accept()
		p.AwaitCard("modes")
		harness.Want(p, focused, "mode-"+p.State().Mode)
		d.reach(t, p, "mode-"+mode, d.down)
		d.accept()
		p.Until(`game.state().mode === "` + mode + `" && $("#card").hidden && !game.paused`)
		harness.Want(p, `game.state().bodies.length`, 0)
	}

	// The gamepad goes on from the result card through a replay's controls, and back to the game.
	p.Run(`await game.restart({ mode: "classic" }); finish()`)
	p.Until(`$("[data-action=again]")?.ariaDisabled === null`)
	gamepad := devices[1]
	gamepad.reach(t, p, "share", gamepad.down)
	gamepad.reach(t, p, "watch", gamepad.right)
	gamepad.accept()
	p.Until(`(` + focused + `) === "replay-play"`)
	gamepad.accept()
	gamepad.reach(t, p, "seek", gamepad.right)
	before := p.State().Step
	gamepad.right()
	p.Until(fmt.Sprintf(`game.paused && game.state().step > %d`, before))
	gamepad.reach(t, p, "leave", gamepad.down)
	gamepad.reach(t, p, "play-on", gamepad.right)
	gamepad.reach(t, p, "menu", gamepad.right)
	gamepad.reach(t, p, "speed", pad(12))
	gamepad.back()
	p.Until(`$("[part=game]").dataset.phase === "playing"`)
}

func TestLanguageComesFromTheAttributeTheSettingOrTheBrowser(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Lang: "es-MX"})
	const shown = `$("[part=game]").lang + " " + $("#mode").textContent`
	harness.Want(p, shown, "es Clásico")
	p.Press("menu")
	p.Press("settings")
	p.Press("language-zh")
	p.Press("theme-dark")
	harness.Want(p, `$("#title").textContent`, "设置")
	p.Reload()
	harness.Want(p, shown, "zh 经典")
	harness.Want(p, `$("[part=game]").dataset.theme`, "dark")
	p.Run(`game.lang = "ja-JP"; game.setAttribute("theme", "light")`)
	harness.Want(p, shown, "ja クラシック")
	harness.Want(p, `$("[part=game]").dataset.theme`, "light")
	p.Run(`game.lang = "constructor"`)
	harness.Want(p, shown, "zh 经典")
}

func TestScreenReaderHearsTheHandMergesDangerAndTheResult(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `mode="grand" seed="7"`})
	hears := func(pattern string) { p.Until(`/` + pattern + `/.test($("#announcer").textContent)`) }
	p.Run(`game.pause()`)
	p.Key(kb.Tab)
	hears(`^Holding \w+, over the floor, at 50%\.$`)
	p.Run(`await game.load({ mode: "classic", bodies: [{ x: 46, y: 4, tier: 0 }, { x: 54, y: 4, tier: 0 }] }); game.step(60)`)
	hears(`Made Comet, plus 1\. Score 1\. Holding \w+, over Comet`)
	p.Run(`finish()`)
	hears(`Danger.*Game over\. Score \d`)
	harness.Want(p, `game.shadowRoot.getAnimations().length`, 0)
}

func TestUndoOnTheResultCardLeavesTheDanger(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `seed="7"`})
	p.Run(`loseNotingTheLastSafeDrop()`)
	p.Until(`$("[data-action=take-back]").ariaDisabled === null`)
	p.Run(`$("[data-action=take-back]").click()`)
	harness.Want(p, `game.state().step - safe`, 0)
}
