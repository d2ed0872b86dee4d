package menus

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

func middleOf(p *harness.Page, action string) (x, y float64) {
	box := p.Rect(`$("[data-action=` + action + `]")`)
	return box.X + box.Width/2, box.Y + box.Height/2
}

// doubleTap stamps its two presses 150 ms apart, however long a busy machine takes over the first.
func doubleTap(p *harness.Page, x, y float64, finger bool) {
	start := time.Now()
	for i := range int64(2) {
		at := input.TimeSinceEpoch(start.UnixMilli()+150*(i-1)) / 1000
		if finger {
			for _, touch := range []input.DispatchTouchEventParams{
				{Type: "touchStart", Timestamp: at, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}},
				{Type: "touchEnd", Timestamp: at, TouchPoints: []*input.TouchPoint{}},
			} {
				harness.Call(p, input.DispatchTouchEvent, touch)
			}
			continue
		}
		for _, phase := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			harness.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: phase, X: x, Y: y, Button: "left", ClickCount: i + 1, Timestamp: at,
			})
		}
	}
	time.Sleep(time.Until(start.Add(650 * time.Millisecond))) // so that the next press is no third
}

func TestTheSecondOfADoubleTapDoesNothing(t *testing.T) {
	t.Run("mouse", func(t *testing.T) { tapTwice(t, false) })
	t.Run("finger", func(t *testing.T) { tapTwice(t, true) })
}

func tapTwice(t *testing.T, finger bool) {
	p := harness.OpenWithDisplay(t, harness.Options{Attrs: `standalone mode="grand"`, Touch: finger})
	twice := func(action string) {
		x, y := middleOf(p, action)
		doubleTap(p, x, y, finger)
	}
	const where = `($("#card").dataset.card ?? "board") + " " + heard.drop.length`
	twice("menu")
	harness.Want(p, where, "menu 0")
	twice("resume")
	harness.Want(p, where, "board 0")
	p.Run(`game.drop(50); game.step(40); game.drop(20); game.step(40); press("menu")`)
	twice("restart")
	harness.Want(p, where, "confirm 2")
	at := input.TimeSinceEpoch(time.Now().UnixMilli()) / 1000
	for range 2 {
		harness.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", Timestamp: at})
		harness.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Key: "Enter", Timestamp: at})
	}
	harness.Want(p, where, "board 2")

	// A button that stays takes both.
	twice("undo")
	harness.Want(p, `game.state().drops`, 0)
}

func TestKeysDoWhatHelpSaysWhereverTheFocusIs(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `seed="7"`})
	p.Run(`$("[data-action=mute]").focus()`)
	p.Key(" " + kb.ArrowLeft + " ")
	harness.Want(p, `$("[data-action=mute]").title + game.state().drops`, "Unmute1")

	p.Run(`finish()`)
	p.AwaitCard("result")
	p.Key("z")
	harness.Want(p, `!game.state().over && $("#card").hidden && !$("[data-danger]")`, true)
	p.Run(`finish()`)
	p.Press("watch")
	p.Until(`$("[part=game]").dataset.phase === "replay" && !game.paused`)
	p.Run(`$("[data-action=seek]").focus()`)
	p.Key("p")
	harness.Want(p, `game.paused`, true)

	p.Press("leave")
	p.Until(`$("[part=game]").dataset.phase === "playing"`)
	p.Run(`finish()`)
	p.AwaitCard("result")
	p.Key("r")
	harness.Want(p, `game.state().drops + $("#card").hidden`, 1)
}

func TestAnAidAsksFirstAndLeavesAMark(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `seed="7"`})
	const mark = `game.state().assisted + " " + $("#mark").innerText`
	p.Press("hint")
	p.Press("cancel")
	harness.Want(p, mark, "false ")
	p.Press("hint")
	p.Press("confirm")
	p.Until(`/Hint: drop at/.test($("#announcer").textContent)`)
	p.Reload()
	harness.Want(p, mark, "true Assisted")
	p.Run(`finish(); game.resume(); press("back"); press("back"); press("menu"); press("games")`)
	harness.Want(p, `$("[data-action=watch-0]").textContent.includes("Assisted") && $(".legend").checkVisibility()`, true)
}

func TestHelpIsAboutThisModeOnThisDevice(t *testing.T) {
	phone := harness.OpenPhone(t, harness.Options{Touch: true, Init: `fakePad(false)`})
	harness.Want(phone, `readHelp()`, "reserve undo hint; 0 keys, 0 buttons")
	harness.Want(phone, `/Meadow is the largest, and never merges.*Keeps a piece for later/.test($("#card").textContent)`, true)
	harness.Want(phone, `await game.restart({ mode: "avalanche" }); return readHelp()`, "; 0 keys, 0 buttons")
	harness.Want(phone, `$("#card").textContent.includes("a pair vanishes")`, true)

	phone.Run(`game.resume(); $("canvas").focus(); plugInPad()`)
	phone.Key("m")
	harness.Want(phone, `readHelp()`, "aim drop newGame pause; 4 keys, 4 buttons")
}

func TestComingPiecesAreShownInTheirTrueOrderOfSize(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `mode="daily"`})
	p.Run(`await game.restart({ mode: "daily", seed: 7 }); game.pause(); game.swap()`)
	for range 8 {
		pieces := harness.Eval[[]struct{ Tier, Width float64 }](p, `game.drop(50); game.step(40); return comingPieces()`)
		for i, larger := range pieces[1:] {
			if smaller := pieces[i]; (smaller.Tier < larger.Tier) != (smaller.Width+0.5 < larger.Width) {
				t.Errorf("tiers and widths are %v", pieces)
			}
		}
	}
	p.Run(`finish()`)
	harness.Want(p, `game.state().drops + " " + $("#next").querySelectorAll("[data-tier]").length`, "100 0")
}

func TestTheChosenThemeAndLanguageComeFirstAndReachOtherTabs(t *testing.T) {
	var broken atomic.Bool
	p := harness.OpenPhone(t, harness.Options{NoWait: true, Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if broken.Load() && strings.HasSuffix(r.URL.Path, ".wasm") {
				http.NotFound(w, r)
				return
			}
			next.ServeHTTP(&uncached{w}, r)
		})
	}})
	p.AllowErrors("404")
	const look = `$("[part=game]").dataset.theme + " " + $("[part=game]").lang`
	p.Run(`game.ready`)
	other := p.NewTab("/")
	other.Run(`await game.ready; press("menu"); press("settings"); press("theme-dark"); press("language-ja")`)
	p.Until(look + ` === "dark ja"`)

	broken.Store(true)
	other.Reload()
	other.Until(`$("#failure")`)
	harness.Want(other, look+` + $("#failure").textContent.includes("ダウンロード")`, "dark jatrue")
	harness.Want(other, `Object.keys(localStorage).sort().join()`, "accrete::language,accrete::theme")
}

// uncached makes the browser ask for the module at every load.
type uncached struct{ http.ResponseWriter }

func (w *uncached) WriteHeader(status int) {
	w.Header().Set("Cache-Control", "no-store")
	w.ResponseWriter.WriteHeader(status)
}
