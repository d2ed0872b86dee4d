//go:build wide

package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

// guestLooks is every computed style of every element in the shadow root.
const guestLooks = `[...game.shadowRoot.querySelectorAll("*")].flatMap((element) => {
	const style = getComputedStyle(element);
	return [...style].filter((name) => !name.startsWith("--")).map((name) => element.localName + " " + name + ": " + style.getPropertyValue(name));
})`

func TestHostsStylesAndGlobalsNeitherLeakInNorOut(t *testing.T) {
	p := uiOpen(t, harness.Options{
		HTML: `<!doctype html><div id="fs"></div><button class="key primary">Ours</button>
			<accrete-game style="width: 300px; height: 500px"></accrete-game>
			<script>var Go = "ours", process = { ours: true }, names = Object.getOwnPropertyNames(window);</script>` + harness.Script,
	})
	uiWant(t, p, `game.drop(50) && Go + JSON.stringify(process) + fs.localName`, `ours{"ours":true}div`)
	uiNone(t, p, "new globals", `Object.getOwnPropertyNames(window).filter((name) => !names.includes(name))`)
	uiWant(t, p, `document.styleSheets.length + document.adoptedStyleSheets.length + getComputedStyle(document.querySelector("button")).display`, "0inline-block")

	uiNone(t, p, "styles taken from the host", `game.pause(); $("[data-action=menu]").click(); $("[data-action=menu]").click();
		const before = `+guestLooks+`;
		const rude = new CSSStyleSheet();
		rude.replaceSync("* { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 9px; text-transform: uppercase;" +
			"text-align: right; text-indent: 50px; direction: rtl; white-space: pre; text-shadow: 1px 1px red; writing-mode: vertical-rl;" +
			"cursor: wait; fill: red; stroke: red; box-sizing: content-box; --text: red; --unit: 1px; --share: 1; --size: 9em }");
		document.adoptedStyleSheets = [rude];
		return `+guestLooks+`.filter((look, i) => look !== before[i]).slice(0, 5)`)

	p.Run(`game.style.setProperty("--accrete-text", "rgb(1, 2, 3)")`)
	uiWant(t, p, `getComputedStyle($("#best")).color`, "rgb(1, 2, 3)")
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
		p := uiOpen(t, harness.Options{
			HTML:   `<!doctype html><script type="module" src="` + origin + `/accrete/accrete.js"></script><accrete-game></accrete-game>`,
			Header: http.Header{"Content-Security-Policy": {policy}},
			Init:   `window.refused = []; addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective))`,
		})
		uiClick(p, `$("canvas")`)
		uiPress(p, "menu")
		uiPress(p, "share")
		uiWant(t, p, fmt.Sprintf(`$("#link").value.startsWith((%q || location.origin) + "/accrete/index.html#")`, origin), true)
		uiNone(t, p, "refused by "+policy, `refused`)
		p.Close()
	}
}

func TestMenusWorkInAFrameAndNeverTakeTheHostsFocus(t *testing.T) {
	p := uiOpen(t, harness.Options{
		HTML:   `<!doctype html><input id="field"><iframe src="/frame.html" width="290" height="500"></iframe>`,
		Files:  map[string]string{"/frame.html": `<!doctype html>` + harness.Script + `<accrete-game standalone style="height: 480px"></accrete-game>`},
		NoWait: true,
	})
	p.Until(`(window.inner = frames[0].document.querySelector("accrete-game"))?.ready?.then(() => true)`)
	uiClick(p, `document.querySelector("iframe")`)
	p.Key(kb.Escape)
	p.Until(`inner.paused`)
	p.Key(kb.Escape)
	p.Until(`!inner.paused`)

	uiClick(p, `field`)
	p.Run(`const game = inner;` + uiFinish)
	p.Key("pr m")
	uiWant(t, p, `field.value + inner.shadowRoot.querySelector("#card").dataset.card`, "pr mresult")
}

// guestCensus counts the timers, frames and outside listeners that are live, and holds weakly whatever must be freed.
const guestCensus = `window.live = new Set();
window.weak = [];
for (const [start, stop] of [["setTimeout", "clearTimeout"], ["requestAnimationFrame", "cancelAnimationFrame"]]) {
	const [realStart, realStop] = [window[start], window[stop]];
	window[start] = (task, ms) => {
		const id = realStart((time) => (live.delete(start + id), task(time)), ms);
		live.add(start + id);
		return id;
	};
	window[stop] = (id) => (live.delete(start + id), realStop(id));
}
const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (type, listener, options) {
	if (this === window || this === document || this instanceof MediaQueryList) {
		const name = type + " listener " + Math.random();
		live.add(name);
		if (options?.signal) listen.call(options.signal, "abort", () => live.delete(name));
	}
	listen.call(this, type, listener, options);
};
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...given) => {
	const made = await instantiate(...given);
	weak.push(new WeakRef((made.instance ?? made).exports.mem));
	return made;
};`

// Every other element is removed while it is still loading.
func TestAHundredAddsAndRemovesLeaveNothingBehind(t *testing.T) {
	const rounds = 100
	p := uiOpen(t, harness.Options{Body: "<p>Empty</p>", Init: guestCensus, NoWait: true})
	p.Until(`customElements.get("accrete-game")`)
	for i := range rounds {
		p.Run(fmt.Sprintf(`const added = document.body.appendChild(document.createElement("accrete-game"));
			added.style.cssText = "width: 200px; height: 240px";
			weak.push(new WeakRef(added));
			const { ready } = added;
			if (%t) {
				await ready;
				added.drop(50);
				added.shadowRoot.querySelector("[data-action=menu]").click();
			} else await null;
			const context = added.shadowRoot.querySelector("#card") && added.shadowRoot.querySelector("canvas").getContext("webgl2");
			added.remove();
			await ready.catch(() => {});
			await null;
			if (context && !context.isContextLost()) throw new Error("the WebGL context was kept")`, i%2 == 0))
	}
	uiNone(t, p, "left running", `[...live]`)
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
