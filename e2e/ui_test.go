package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

// uiFinish plays the game to its end by script. Stepping marks it as assisted.
const uiFinish = `for (let i = 0; !game.state().over; i++) { game.drop(10 + (i * 37) % 80); game.step(31); }`

// uiOpen opens a page on the smallest phone, which is the quickest to draw. Motion is reduced, since a
// button on a card that is still growing is not yet where it will be.
func uiOpen(t *testing.T, o harness.Options) *harness.Page {
	t.Helper()
	o.Width, o.Height, o.NoSpy = 320, 568, true
	o.Media = map[string]string{"prefers-reduced-motion": "reduce"}
	return harness.Open(t, o)
}

// uiPress clicks a button with the mouse, once it is there and takes presses.
func uiPress(p *harness.Page, action string) {
	button := `$("[data-action=` + action + `]")`
	p.Until(button + `?.offsetWidth > 0 && ` + button + `.ariaDisabled !== "true"`)
	uiClick(p, button)
}

func uiClick(p *harness.Page, element string) {
	box := p.Rect(element)
	p.Click(box.X+box.Width/2, box.Y+box.Height/2)
}

// uiImport hands the settings card the File that an expression gives.
func uiImport(p *harness.Page, file string) {
	p.Run(`const chosen = new DataTransfer(); chosen.items.add(` + file + `);
		$("#import").files = chosen.files; $("#import").dispatchEvent(new Event("change"))`)
}

// uiCard waits for a card to be the open one; "" waits for none.
func uiCard(p *harness.Page, name string) {
	p.Until(fmt.Sprintf(`($("#card").dataset.card ?? "") === %q`, name))
}

func uiWant[T comparable](t *testing.T, p *harness.Page, script string, want T) {
	t.Helper()
	if got := harness.Eval[T](p, script); got != want {
		t.Errorf("%s\n got %v\nwant %v", script, got, want)
	}
}

// uiNone fails with the faults that a script lists.
func uiNone(t *testing.T, p *harness.Page, where, script string) {
	t.Helper()
	if faults := harness.Eval[[]string](p, script); len(faults) > 0 {
		t.Errorf("%s:\n\t%s", where, strings.Join(faults, "\n\t"))
	}
}

func TestHUDShowsTheGameAndItsButtonsPlayIt(t *testing.T) {
	p := uiOpen(t, harness.Options{Attrs: `seed="7"`})
	uiWant(t, p, `$("#card").hidden && $("#coach").checkVisibility() && $("#coach").textContent === ""`, true)
	uiWant(t, p, `[...$("#next").children].map((c) => c.dataset.tier).join() === game.state().next.join()`, true)

	held := *p.State().Held
	uiPress(p, "swap")
	uiWant(t, p, `game.state().reserve`, held)
	uiWant(t, p, `Number($(".reserve .piece").dataset.tier)`, held)

	// The lesson lies over the board, and the first click goes through it.
	uiClick(p, `$("#coach .rule")`)
	p.Until(`$("[data-action=undo]").ariaDisabled !== "true"`)
	uiPress(p, "undo")
	uiWant(t, p, `game.state().bodies.length`, 3)
	uiWant(t, p, `game.shadowRoot.activeElement.id`, "board")

	p.Run(`game.pause(); while (game.state().score < 20) { game.drop(50); game.step(40); }`)
	uiWant(t, p, `$("#score").textContent === String(game.state().score)`, true)
	uiWant(t, p, `$("#ladder").querySelectorAll("[data-reached]").length - Math.max(...game.state().bodies.map((b) => b.tier))`, 1)
	p.Run(`await game.restart(); game.resume()`)
	uiWant(t, p, `$("#coach").checkVisibility()`, false)
}

func TestLeavingAGameInProgressAsksFirst(t *testing.T) {
	p := uiOpen(t, harness.Options{})
	uiPress(p, "mode-grand")
	p.Until(`game.state().mode === "grand" && game.drop(50)`)
	seed := p.State().Seed

	uiPress(p, "mode-avalanche")
	uiCard(p, "confirm")
	uiWant(t, p, `game.paused`, true)
	uiPress(p, "cancel")
	uiWant(t, p, `game.state().mode + game.paused`, "grandfalse")

	uiPress(p, "mode-avalanche")
	uiPress(p, "confirm")
	p.Until(`game.state().mode === "avalanche"`)
	uiWant(t, p, `["swap", "undo", "hint"].some((name) => $("[data-action=" + name + "]").checkVisibility())`, false)
	uiPress(p, "mode-grand")
	p.Until(`game.state().mode === "grand"`)
	uiWant(t, p, `game.state().seed`, seed)

	p.Key("r")
	uiCard(p, "confirm")
	uiPress(p, "confirm")
	p.Until(`game.state().bodies.length === 0 && !game.paused`)
}

func TestStrayTapsAtTheEndDoNotRestart(t *testing.T) {
	p := uiOpen(t, harness.Options{Attrs: `seed="7"`})
	uiClick(p, `$("canvas")`)
	// The clock is held, so that a slow machine cannot let the guard lapse between the taps.
	p.Run(`window.realTimeout = setTimeout; window.setTimeout = () => 1;` + uiFinish)
	uiCard(p, "result")
	for range 3 {
		uiClick(p, `$("[data-action=again]")`)
		p.Key(" ")
	}
	uiWant(t, p, `game.state().over && !$("#card").hidden`, true)
	uiWant(t, p, `$("#final").textContent === "Score " + game.state().score.toLocaleString("en")`, true)
	uiWant(t, p, `[...$("#card").querySelectorAll("dt")].map((term) => term.textContent).join()`, "Best,Largest,Chain")

	p.Run(`window.setTimeout = realTimeout`)
	uiClick(p, `$("#final")`)
	uiPress(p, "again")
	p.Until(`!game.state().over && $("#card").hidden`)
	uiWant(t, p, `game.state().seed`, 7)
}

// uiPad is a gamepad whose buttons a test holds down. It counts its readings.
const uiPad = `window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })), reads: 0 };
navigator.getGamepads = () => (pad.reads++, [pad]);
window.tapPad = async (button) => {
	for (const pressed of [true, false]) {
		pad.buttons[button].pressed = pressed;
		for (const seen = pad.reads; pad.reads < seen + 3; ) await new Promise((done) => setTimeout(done, 5));
	}
};`

const uiFocused = `game.shadowRoot.activeElement?.dataset.action ?? ""`

// uiDevice is the presses that steer a menu.
type uiDevice struct{ menu, down, right, accept, back func() }

func (d uiDevice) reach(t *testing.T, p *harness.Page, action string, move func()) {
	t.Helper()
	for range 12 {
		if harness.Eval[string](p, uiFocused) == action {
			return
		}
		move()
	}
	t.Fatalf("the focus never reached %s", action)
}

func TestKeysAndGamepadEachSteerTheMenus(t *testing.T) {
	p := uiOpen(t, harness.Options{Attrs: "standalone", Init: uiPad})
	key := func(name string) func() { return func() { p.Key(name) } }
	pad := func(button int) func() { return func() { p.Run(fmt.Sprintf(`tapPad(%d)`, button)) } }
	devices := []uiDevice{
		{key(kb.Escape), key(kb.ArrowDown), key(kb.ArrowRight), key(kb.Enter), key(kb.Escape)},
		{pad(9), pad(13), pad(15), pad(0), pad(1)},
	}
	for i, d := range devices {
		d.menu()
		uiCard(p, "menu")
		d.reach(t, p, "games", d.down)
		d.reach(t, p, "settings", d.right)
		d.accept()
		uiCard(p, "settings")
		d.reach(t, p, "musicVolume", d.down)
		d.right()
		uiWant(t, p, `$("[data-action=musicVolume]").valueAsNumber`, 5*(i+1))
		d.back()
		uiWant(t, p, uiFocused, "settings")

		mode := []string{"daily", "avalanche"}[i]
		d.down()
		d.reach(t, p, "choose-"+mode, d.right)
		d.accept()
		p.Until(`game.state().mode === "` + mode + `" && $("#card").hidden && !game.paused`)
		uiWant(t, p, `game.state().bodies.length`, 0)
	}

	// The gamepad goes on from the result card through a replay's controls, and back to the game.
	p.Run(`await game.restart({ mode: "classic" });` + uiFinish)
	p.Until(`$("[data-action=again]")?.ariaDisabled === null`)
	gamepad := devices[1]
	gamepad.reach(t, p, "share", gamepad.down)
	gamepad.reach(t, p, "watch", gamepad.right)
	gamepad.accept()
	p.Until(`(` + uiFocused + `) === "replay-play"`)
	gamepad.accept()
	gamepad.reach(t, p, "seek", gamepad.right)
	before := p.State().Step
	gamepad.right()
	p.Until(fmt.Sprintf(`game.paused && game.state().step > %d`, before))
	gamepad.reach(t, p, "speed", gamepad.down)
	gamepad.reach(t, p, "leave", gamepad.down)
	gamepad.reach(t, p, "play-on", gamepad.right)
	gamepad.back()
	p.Until(`$("[part=game]").dataset.phase === "playing"`)
}

func TestLanguageComesFromTheAttributeTheSettingOrTheBrowser(t *testing.T) {
	p := uiOpen(t, harness.Options{Lang: "es-MX"})
	const shown = `$("[part=game]").lang + " " + $("[data-action=mode-classic]").textContent`
	uiWant(t, p, shown, "es Clásico")
	uiPress(p, "menu")
	uiPress(p, "settings")
	uiPress(p, "language-zh")
	uiPress(p, "theme-dark")
	uiWant(t, p, `$("#title").textContent`, "设置")
	p.Reload()
	uiWant(t, p, shown, "zh 经典")
	uiWant(t, p, `$("[part=game]").dataset.theme`, "dark")
	p.Run(`game.lang = "ja-JP"; game.setAttribute("theme", "light")`)
	uiWant(t, p, shown, "ja クラシック")
	uiWant(t, p, `$("[part=game]").dataset.theme`, "light")
	p.Run(`game.lang = "constructor"`)
	uiWant(t, p, shown, "zh 经典")
}

func TestScreenReaderHearsTheHandMergesDangerAndTheResult(t *testing.T) {
	p := uiOpen(t, harness.Options{Attrs: `mode="grand" seed="7"`})
	hears := func(pattern string) { p.Until(`/` + pattern + `/.test($("#announcer").textContent)`) }
	p.Run(`game.pause()`)
	p.Key(kb.Tab)
	hears(`^Holding \w+, over the floor, at 50%\.$`)
	p.Run(`await game.load({ mode: "classic", bodies: [{ x: 46, y: 4, tier: 0 }, { x: 54, y: 4, tier: 0 }] }); game.step(60)`)
	hears(`Made Comet, plus 1\. Score 1\. Holding \w+, over Comet`)
	p.Run(uiFinish)
	hears(`Danger.*Game over\. Score \d`)
	uiWant(t, p, `game.shadowRoot.getAnimations().length`, 0)
}

func TestUndoOnTheResultCardLeavesTheDanger(t *testing.T) {
	p := uiOpen(t, harness.Options{Attrs: `seed="7"`})
	p.Run(`game.pause(); window.safe = 0;
		for (let i = 0; !game.state().over; i++) {
			const { step } = game.state();
			if (game.drop(10 + (i * 37) % 80) && !$("[data-danger]")) safe = step;
			game.step(70);
		}`)
	p.Until(`$("[data-action=take-back]").ariaDisabled === null`)
	p.Run(`$("[data-action=take-back]").click()`)
	uiWant(t, p, `game.state().step - safe`, 0)
}
