//go:build wide

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/accrete-game/accrete/e2e/harness"
)

// uiTour shows each screen of a standalone game in turn, and calls visit on it.
func uiTour(p *harness.Page, visit func(screen string)) {
	show := func(screen, script string) {
		p.Run(`const press = (action) => $("[data-action=" + action + "]").click();` + script)
		p.Until(fmt.Sprintf(`($("#card").dataset.card ?? $("[part=game]").dataset.phase) === %q`, screen))
		visit(screen)
	}
	show("paused", `await game.restart({ mode: "daily" }); game.resume(); game.drop(50); game.pause()`)
	show("confirm", `press("mode-classic")`)
	show("menu", `game.resume(); press("menu")`)
	show("settings", `press("settings")`)
	show("help", `press("back"); press("help")`)
	show("result", `game.resume();`+uiFinish+`;while ($("[data-action=again]").ariaDisabled) await sleep(50)`)
	show("share", `window.record = game.record(); press("share")`)
	show("over", `press("back"); press("back")`)
	show("games", `press("menu"); press("games")`)
	show("challenge", `location.hash = "r=" + record`)
	show("replay", `press("watch"); while ($("[part=game]").dataset.phase !== "replay") await sleep(20); game.pause()`)
	show("challenge", `location.hash = "r=" + record + "."`)
	show("playing", `press("challenge")`)
	show("playing", `location.hash = "r=" + record.slice(0, 40); while (!$(".notice")) await sleep(20)`)
	p.Run(`$("[data-action=dismiss]").click(); game.pause()`)
}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	p := uiOpen(t, harness.Options{Attrs: "standalone"})
	// The widest font that a device is likely to fall back on. Off screen, a resize costs no drawing.
	p.Run(`document.body.style.cssText = "margin-top: 5000px; --accrete-font: Verdana, DejaVu Sans, sans-serif"`)
	uiTour(p, func(screen string) {
		for _, size := range [][2]int{{320, 568}, {568, 320}, {800, 450}} {
			uiSize(p, size[0], size[1])
			for _, language := range []string{"en", "ja", "es", "zh"} {
				// The browser's language is changed, since the attribute would take a row off the settings.
				p.Run(`Object.defineProperty(navigator, "languages", { value: ["` + language + `"], configurable: true });
					game.toggleAttribute("muted")`)
				uiWant(t, p, `$("[part=game]").lang`, language)
				uiNone(t, p, fmt.Sprint(screen, " in ", language, size), uiMisfits)
			}
		}
	})
}

// uiAxe lists axe-core's violations. It cannot judge text on a gradient, so for contrast each is
// flattened to one colour: for the page behind the HUD, the end that is nearest to the text.
const uiAxe = `
const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const { violations } = await axe.run(document, { runOnly: tags });
const flat = new CSSStyleSheet();
flat.replaceSync(".sky { display: none } .primary, [aria-pressed], header { background-image: none } .dial { background: var(--panel) }" +
	".game { background: #ffd9de } .game[data-theme=dark] { background: #4a1f63 }");
game.shadowRoot.adoptedStyleSheets.push(flat);
const contrast = await axe.run(document, { runOnly: ["color-contrast"] });
game.shadowRoot.adoptedStyleSheets.pop();
return [...violations, ...contrast.violations].flatMap((rule) =>
	rule.nodes.map((node) => rule.id + " at " + node.target + ": " + node.failureSummary));`

func TestAxeFindsNoViolationOnAnyScreen(t *testing.T) {
	axe, err := os.ReadFile(filepath.Join(harness.NodeModules(t, "web"), "axe-core", "axe.min.js"))
	if err != nil {
		t.Fatal(err)
	}
	for theme, size := range map[string][2]int{"light": {320, 568}, "dark": {800, 450}} {
		p := harness.Open(t, harness.Options{
			Path: "/accrete/", Init: string(axe), Width: size[0], Height: size[1],
			Media: map[string]string{"prefers-reduced-motion": "reduce", "prefers-color-scheme": theme},
		})
		uiNone(t, p, "first screen", uiAxe)
		uiTour(p, func(screen string) { uiNone(t, p, screen+" in "+theme, uiAxe) })
		p.Run(`$("[data-action=menu]").replaceChildren(); $("[data-action=menu]").title = ""`)
		if len(harness.Eval[[]string](p, uiAxe)) == 0 {
			t.Error("axe passed a button with no name, so it does not see into the element")
		}
		p.Close()
	}
}

func TestScoresAndSettingsTravelInAFile(t *testing.T) {
	p := uiOpen(t, harness.Options{Init: shareSpy})
	p.Run(uiFinish)
	uiPress(p, "again")
	uiPress(p, "menu")
	uiPress(p, "settings")
	uiPress(p, "theme-dark")
	uiPress(p, "export")

	p.Run(`game.setAttribute("storage-key", "elsewhere"); await game.ready`)
	uiWant(t, p, `$("[part=game]").dataset.theme`, "light")
	uiPress(p, "menu")
	uiPress(p, "settings")
	uiImport(p, `new File(["<b>no</b>"], "notes.json")`)
	p.Until(`$("#notices").textContent.includes("not a file of Accrete scores")`)
	uiPress(p, "dismiss")
	uiImport(p, `saved`)
	p.Until(`$("[part=game]").dataset.theme === "dark"`)
	uiPress(p, "back")
	uiPress(p, "games")
	uiPress(p, "watch-0")
	p.Until(`$("[part=game]").dataset.phase === "replay"`)
}

func TestFastDoubleTapsNeitherZoomNorSelect(t *testing.T) {
	p := uiOpen(t, harness.Options{Touch: true})
	for _, part := range []string{"canvas", "#score", ".next .caption"} {
		box := p.Rect(`$("` + part + `")`)
		x, y := box.X+box.Width/2, box.Y+box.Height/2
		p.Do(chromedp.TapXY(x, y), chromedp.TapXY(x, y), chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	}
	uiWant(t, p, `visualViewport.scale + String(getSelection())`, "1")
	// Only real phones zoom on a double tap, and this is what forbids them.
	uiWant(t, p, `getComputedStyle($("[part=game]")).touchAction`, "manipulation")
}
