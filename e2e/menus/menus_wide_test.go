//go:build wide

package menus

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/accrete-game/accrete/e2e/harness"
)

// tour shows each screen of screens_wide_test.js in turn, and calls visit on it.
func tour(p *harness.Page, visit func(screen string)) {
	for _, screen := range harness.Eval[[]string](p, `screenNames()`) {
		p.Run(fmt.Sprintf(`showScreen(%q)`, screen))
		visit(screen)
	}
}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: "standalone", Init: `fakeShareSheet(); fakePad()`})
	// The widest font that a device is likely to fall back on. Off screen, a resize costs no drawing.
	p.Run(`document.body.style.cssText = "margin-top: 5000px; --accrete-font: Verdana, DejaVu Sans, sans-serif"`)
	tour(p, func(screen string) {
		for _, size := range [][2]int{{320, 568}, {568, 320}, {800, 450}, {300, 250}, {300, 400}} {
			resizeGame(p, size[0], size[1])
			for _, language := range []string{"en", "ja", "es", "zh"} {
				// The browser's language is changed, since the attribute would take a row off the settings.
				p.Run(`speak("` + language + `")`)
				harness.Want(p, `$("[part=game]").lang`, language)
				p.WantNone(fmt.Sprint(screen, " in ", language, size), `misfits()`)
			}
		}
	})
}

func TestAxeFindsNoViolationOnAnyScreen(t *testing.T) {
	axe, err := os.ReadFile(filepath.Join(harness.NodeModules(t, "web"), "axe-core", "axe.min.js"))
	if err != nil {
		t.Fatal(err)
	}
	for size, theme := range map[[2]int]string{{320, 568}: "light", {800, 450}: "dark", {300, 250}: "light"} {
		p := harness.Open(t, harness.Options{
			Path: "/accrete/", Init: string(axe), Width: size[0], Height: size[1],
			Media: map[string]string{"prefers-reduced-motion": "reduce", "prefers-color-scheme": theme},
		})
		p.WantNone("first screen", `axeViolations()`)
		tour(p, func(screen string) { p.WantNone(fmt.Sprint(screen, " in ", theme, size), `axeViolations()`) })
		p.Run(`$("[data-action=menu]").replaceChildren(); $("[data-action=menu]").title = ""`)
		if len(harness.Eval[[]string](p, `axeViolations()`)) == 0 {
			t.Error("axe passed a button with no name, so it does not see into the element")
		}
		p.Close()
	}
}

func TestScoresAndSettingsTravelInAFile(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Init: `spyOnSharing()`})
	p.Run(`finish()`)
	p.Press("again")
	p.Press("menu")
	p.Press("settings")
	p.Press("theme-dark")
	p.Press("export")

	p.Run(`game.setAttribute("storage-key", "elsewhere"); await game.ready`)
	harness.Want(p, `$("[part=game]").dataset.theme`, "light")
	p.Press("menu")
	p.Press("settings")
	p.Import(`new File(["<b>no</b>"], "notes.json")`)
	p.Until(`$("#notices").textContent.includes("not a file of Accrete scores")`)
	p.Press("dismiss")
	p.Import(`saved`)
	p.Until(`$("[part=game]").dataset.theme === "dark"`)
	p.Press("back")
	p.Press("games")
	p.Press("watch-0")
	p.Until(`$("[part=game]").dataset.phase === "replay"`)
}

func TestFastDoubleTapsNeitherZoomNorSelect(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Touch: true})
	for _, part := range []string{"canvas", "#score", ".next .caption"} {
		box := p.Rect(`$("` + part + `")`)
		x, y := box.X+box.Width/2, box.Y+box.Height/2
		p.Do(chromedp.TapXY(x, y), chromedp.TapXY(x, y), chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	}
	harness.Want(p, `visualViewport.scale + String(getSelection())`, "1")
	// Only real phones zoom on a double tap, and this is what forbids them.
	harness.Want(p, `getComputedStyle($("[part=game]")).touchAction`, "manipulation")
}
