package e2e

import (
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestAnIdleGameAsksForNothing(t *testing.T) {
	p := openPlay(t, harness.Options{Init: `
		window.timers = 0;
		for (const name of ["setTimeout", "setInterval"]) {
			const start = window[name];
			window[name] = (...args) => (timers++, start(...args));
		}`})
	p.Until(`game.state().step > 0 && display.idle()`)
	const look = `[display.requests, game.state().step, timers]`
	before, counts := harness.Eval[[3]int](p, look), p.Counts()
	p.Run(`await sleep(500); timers--`)
	if after := harness.Eval[[3]int](p, look); after != before || p.Counts() != counts {
		t.Errorf("frames, steps and timers went from %v to %v at rest", before, after)
	}
}

func TestAHiddenTabKeepsTheGameAsItWasLeft(t *testing.T) {
	p := openPlay(t, harness.Options{})
	steps := harness.Eval[[3]int](p, `
		const show = (visible) => {
			Object.defineProperty(document, "hidden", {value: !visible, configurable: true});
			document.dispatchEvent(new Event("visibilitychange"));
		};
		display.take();
		await game.restart();
		display.run(5);
		const left = game.state().step;
		show(false);
		display.run(60);
		const hidden = game.state().step;
		show(true);
		game.resume();
		display.run(1, 1 / 600);
		return [left, hidden, game.state().step]`)
	if steps[0] == 0 || steps[1] != steps[0] || steps[2] != steps[0]+1 {
		t.Errorf("the steps when left, hidden and a frame after ten minutes are %v", steps)
	}
}

func TestResizingKeepsTheBoardSharpAndTheAimTrue(t *testing.T) {
	p := openPlay(t, harness.Options{Attrs: `mode="grand"`})
	for i, screen := range []struct {
		width, height int
		scale         float64
	}{{568, 320, 1}, {568, 320, 2}, {330, 500, 1.5}} {
		before := p.State().Hash
		p.Resize(screen.width, screen.height, screen.scale)
		p.Run(`game.pause(); game.resume()`) // an emulated screen may change with no event
		p.Until(`const canvas = $("canvas"), box = canvas.getBoundingClientRect();
			return Math.abs(canvas.width - box.width * devicePixelRatio) <= 1 &&
				Math.abs(canvas.height - box.height * devicePixelRatio) <= 1 && box.bottom <= innerHeight`)
		if p.State().Hash != before {
			t.Errorf("a screen of %v changed the board", screen)
		}
		p.Click(boardPoint(p, 0.3))
		if x := heardDrops(p)[i]; math.Abs(x-30) > 0.7 {
			t.Errorf("on a screen of %v, a click at 30 dropped at %v", screen, x)
		}
		p.Run(`game.step(300)`)
	}
}

func TestTheGameWaitsForALostContext(t *testing.T) {
	p := openPlay(t, harness.Options{})
	p.Run(`
		window.loser = $("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
		const lost = new Promise((resolve) => $("canvas").addEventListener("webglcontextlost", resolve));
		loser.loseContext();
		await lost;
		await game.restart();
		await sleep(200)`)
	if step := p.State().Step; step != 0 {
		t.Errorf("%d steps ran with no context", step)
	}
	p.Run(`loser.restoreContext()`)
	p.Until(`game.state().step > 0 && display.idle()`)
	drawn, bodies := p.Drawn(), p.State().Bodies
	if len(drawn) != 3 || drawn[0].Y != bodies[0].R {
		t.Errorf("after the restore, %v is drawn for %v", drawn, bodies)
	}
	if code := harness.Eval[int](p, `$("canvas").getContext("webgl2").getError()`); code != 0 && code != 0x9242 {
		t.Errorf("WebGL error %#x after the restore", code)
	}
}

// onModule lets serve answer each request for the module.
func onModule(serve func(w http.ResponseWriter, r *http.Request, next http.Handler)) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".wasm") {
				serve(w, r, next)
			} else {
				next.ServeHTTP(w, r)
			}
		})
	}
}

func TestAGameThatCannotRunSaysWhy(t *testing.T) {
	for cause, o := range map[string]harness.Options{
		"WebGL2": {Init: `
			const get = HTMLCanvasElement.prototype.getContext;
			HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
				return kind === "webgl2" ? null : get.call(this, kind, ...rest);
			}`},
		"404": {Wrap: onModule(func(w http.ResponseWriter, r *http.Request, _ http.Handler) { http.NotFound(w, r) })},
	} {
		t.Run(cause, func(t *testing.T) {
			o.NoWait = true
			p := openPlay(t, o)
			p.AllowErrors(cause)
			p.Until(`heard.error.length > 0`)
			if shown := harness.Eval[string](p, `$("#failure").innerText`); !strings.Contains(shown, cause) {
				t.Errorf("the page says %q", shown)
			}
			if p.Try(`game.ready`) == nil {
				t.Error("ready did not reject")
			}
		})
	}
}

func TestEarlyInputAWrongTypeAndTwoElementsNeedOneDownload(t *testing.T) {
	var downloads atomic.Int32
	clicked := make(chan struct{})
	p := openPlay(t, harness.Options{
		NoWait: true,
		Body:   strings.Repeat(`<accrete-game style="height: 230px"></accrete-game>`, 2),
		Wrap: onModule(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			downloads.Add(1)
			select {
			case <-clicked:
			case <-r.Context().Done():
			}
			r.Header.Del("Accept-Encoding")
			module := httptest.NewRecorder()
			next.ServeHTTP(module, r)
			w.Header().Set("Content-Type", "text/plain")
			_, _ = module.Body.WriteTo(w)
		}),
	})
	p.Until(`game.shadowRoot`)
	p.Click(160, 120)
	p.Key(" ")
	close(clicked)
	p.Run(`await Promise.all([...document.querySelectorAll("accrete-game")].map((game) => game.ready))`)
	if n := downloads.Load(); n != 1 || len(heardDrops(p)) != 0 {
		t.Errorf("%d downloads and %d drops, want 1 and 0", n, len(heardDrops(p)))
	}
}

func TestACrashOfTheModuleIsReported(t *testing.T) {
	p := openPlay(t, harness.Options{})
	p.Run(`performance.now = () => { throw new Error("broken clock") };
		await game.restart().catch(() => {})`)
	p.Until(`heard.error.some((error) => error.message.includes("broken clock"))`)
	if !harness.Eval[bool](p, `display.idle()`) {
		t.Error("frames go on after the crash")
	}
}
