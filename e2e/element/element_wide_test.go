//go:build wide

package element

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestHostsStylesAndGlobalsNeitherLeakInNorOut(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		HTML: `<!doctype html><div id="fs"></div><button class="key primary">Ours</button>
			<accrete-game style="width: 300px; height: 500px"></accrete-game>
			<script>var Go = "ours", process = { ours: true }, names = Object.getOwnPropertyNames(window);</script>` + harness.Script,
	})
	harness.Want(p, `game.drop(50) && Go + JSON.stringify(process) + fs.localName`, `ours{"ours":true}div`)
	p.WantNone("new globals", `Object.getOwnPropertyNames(window).filter((name) => !names.includes(name))`)
	harness.Want(p, `document.styleSheets.length + document.adoptedStyleSheets.length + getComputedStyle(document.querySelector("button")).display`, "0inline-block")

	p.WantNone("styles taken from the host", `stylesTakenFromARudeHost()`)

	p.Run(`game.style.setProperty("--accrete-text", "rgb(1, 2, 3)")`)
	harness.Want(p, `getComputedStyle($("#best")).color`, "rgb(1, 2, 3)")
}

func TestPlaysFromAnotherOriginUnderAStrictPolicy(t *testing.T) {
	other := harness.Serve(t, harness.Options{Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Access-Control-Allow-Origin", "*")
			next.ServeHTTP(w, r)
		})
	}})
	for origin, policy := range map[string]string{
		"":    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'",
		other: "default-src 'self' " + other + "; script-src " + other + " 'wasm-unsafe-eval'",
	} {
		p := harness.OpenPhone(t, harness.Options{
			HTML:   `<!doctype html><script type="module" src="` + origin + `/accrete/accrete.js"></script><accrete-game></accrete-game>`,
			Header: http.Header{"Content-Security-Policy": {policy}},
			Init:   `window.refused = []; addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective))`,
		})
		p.Run(`game.scrollIntoView(false)`) // an element with no height is taller than this phone
		p.ClickOn(`$("canvas")`)
		p.Press("menu")
		p.Press("share")
		harness.Want(p, fmt.Sprintf(`$("#link").value.startsWith((%q || location.origin) + "/accrete/index.html#")`, origin), true)
		p.WantNone("refused by "+policy, `refused`)
		p.Close()
	}
}

func TestMenusWorkInAFrameAndNeverTakeTheHostsFocus(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		HTML:   `<!doctype html><input id="field"><iframe src="/frame.html" width="290" height="500"></iframe>`,
		Files:  map[string]string{"/frame.html": `<!doctype html>` + harness.Script + `<accrete-game standalone style="height: 480px"></accrete-game>`},
		NoWait: true,
	})
	p.Until(`(window.inner = frames[0].document.querySelector("accrete-game"))?.ready?.then(() => true)`)
	p.ClickOn(`document.querySelector("iframe")`)
	p.Key(kb.Escape)
	p.Until(`inner.paused`)
	p.Key(kb.Escape)
	p.Until(`!inner.paused`)

	p.ClickOn(`field`)
	p.Run(`finish(inner)`)
	p.Key("pr m")
	harness.Want(p, `field.value + inner.shadowRoot.querySelector("#card").dataset.card`, "pr mresult")
}

// Every other element is removed while it is still loading.
func TestAHundredAddsAndRemovesLeaveNothingBehind(t *testing.T) {
	const rounds = 100
	p := harness.OpenPhone(t, harness.Options{Body: "<p>Empty</p>", Init: `takeCensus()`, NoWait: true})
	p.Until(`customElements.get("accrete-game")`)
	for i := range rounds {
		p.Run(fmt.Sprintf(`addAndRemove(%t)`, i%2 == 0))
	}
	p.WantNone("left running", `[...live]`)
	kept := 0
	for range 10 {
		harness.Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
		if kept = harness.Eval[int](p, `weak.filter((ref) => ref.deref()).length`); kept == 0 {
			break
		}
	}
	if watched := harness.Eval[int](p, `weak.length`); kept > 0 || watched < rounds*3/2 {
		t.Errorf("%d of %d elements and module memories were never freed", kept, watched)
	}
}
