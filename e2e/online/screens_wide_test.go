//go:build wide

package online

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
)

// tour shows each screen of the rankings in turn. They need a server, so the list in e2e/menus cannot have them.
func tour(t *testing.T, o harness.Options, visit func(p *harness.Page, screen string)) {
	t.Helper()
	r := startRemote(t)
	r.crowd(t, record.ModeOrigin(game.Classic, 1), len(rivals))
	r.crowd(t, r.contest(), 2)
	page := r.page(`scene="/contest.json" standalone`)
	o.Attrs, o.Files = page.Attrs, page.Files
	p := harness.OpenHeld(t, o)
	p.AllowErrors("ERR_")
	show := func(screen, condition string) {
		p.Until(condition + ` && !$("[aria-busy]") && !$("[data-action=back]").ariaDisabled`)
		visit(p, screen)
	}
	p.Run(`playOut()`)
	show("result", `$("[data-action=send-score]")`)
	sendAs(p, "Ace")
	show("contest", `$(".own-place")`)
	p.Press("board-orbit-tab")
	show("empty", `$("#card").textContent.includes("first")`)

	p.Run(`await game.restart({mode: "classic", seed: 5}); playOut()`)
	p.Press("send-score")
	show("send", `$("[data-action=name]")`)
	p.Press("send-now")
	show("rankings", `$(".own-place")`)
	p.Run(`$("[data-mine]").click()`)
	show("entry", `$("[data-action=remove]")`)
	p.Press("back")
	r.down.Store(true)
	p.Press("period-week")
	show("unreachable", `$("[data-action=retry]")`)

	p.Run(`await game.restart({mode: "classic", seed: 6}); playOut()`)
	sendAs(p, "Ace")
	show("waiting", `$("[data-action=done]")`)
	p.Press("done")
	p.Press("rankings")
	p.Press("own-entries")
	show("own", `$("[data-action=remove-all]")`)

	// The Daily has the fullest cards.
	p.Run(`await game.restart({mode: "daily"}); game.drop(50); press("menu")`)
	show("menu", `$("[data-action=rankings]")`)
	p.Run(`press("resume"); playOut()`)
	show("the Daily's result", `$("[data-action=send-score]")`)
}

func TestTheRankingsScreensFitAndPassAxe(t *testing.T) {
	tour(t, harness.Options{Init: axeScript(t)}, wantFitAndAccess)
}

func axeScript(t *testing.T) string {
	t.Helper()
	axe, err := os.ReadFile(filepath.Join(harness.NodeModules(t, "web"), "axe-core", "axe.min.js"))
	if err != nil {
		t.Fatal(err)
	}
	return string(axe)
}

func wantFitAndAccess(p *harness.Page, screen string) {
	for _, theme := range []string{"dark", "light"} {
		p.Run(`game.setAttribute("theme", "` + theme + `")`)
		p.WantNone(screen+" in "+theme, `axeViolations()`)
	}
	for _, size := range [][2]int{{568, 320}, {800, 450}, {300, 250}, {320, 568}} {
		p.Run(fmt.Sprintf(`resize(%d, %d)`, size[0], size[1]))
		for _, language := range []string{"ja", "es", "zh", "en"} {
			p.Run(`game.lang = "` + language + `"`)
			p.WantNone(fmt.Sprint(screen, " in ", language, size), `misfits()`)
		}
	}
	p.Run(`game.style.cssText = ""`)
}
