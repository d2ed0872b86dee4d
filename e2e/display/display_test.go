package display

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
	p := harness.OpenWithDisplay(t, harness.Options{Init: `countTimers()`})
	p.Until(`game.state().step > 0 && display.idle()`)
	const look = `[display.requests, game.state().step, timers]`
	before, counts := harness.Eval[[3]int](p, look), p.Counts()
	p.Run(`await sleep(500); timers--`)
	if after := harness.Eval[[3]int](p, look); after != before || p.Counts() != counts {
		t.Errorf("frames, steps and timers went from %v to %v at rest", before, after)
	}
}

func TestAHiddenTabKeepsTheGameAsItWasLeft(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{})
	steps := harness.Eval[[3]int](p, `stepsAroundHiding()`)
	if steps[0] == 0 || steps[1] != steps[0] || steps[2] != steps[0]+1 {
		t.Errorf("the steps when left, hidden and a frame after ten minutes are %v", steps)
	}
}

func TestResizingKeepsTheBoardSharpAndTheAimTrue(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{Attrs: `mode="grand"`})
	for i, screen := range []struct {
		width, height int
		scale         float64
	}{{568, 320, 1}, {568, 320, 2}, {330, 500, 1.5}} {
		before := p.State().Hash
		p.Resize(screen.width, screen.height, screen.scale)
		p.Run(`game.pause(); game.resume()`) // an emulated screen may change with no event
		p.Until(`canvasFitsTheScreen()`)
		if p.State().Hash != before {
			t.Errorf("a screen of %v changed the board", screen)
		}
		p.Click(p.BoardPoint(0.3))
		if x := p.Drops()[i]; math.Abs(x-30) > 0.7 {
			t.Errorf("on a screen of %v, a click at 30 dropped at %v", screen, x)
		}
		p.Run(`game.step(300)`)
	}
}

func TestTheGameWaitsForALostContext(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{})
	p.Run(`restartWithNoContext()`)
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
		"WebGL2":                   {Init: `refuseWebGL2()`},
		"needs WebAssembly, which": {Init: `delete window.WebAssembly`},
		"needs WebAssembly SIMD":   {Init: `refuseSIMD()`},
		"404":                      {Wrap: onModule(func(w http.ResponseWriter, r *http.Request, _ http.Handler) { http.NotFound(w, r) })},
	} {
		t.Run(cause, func(t *testing.T) {
			o.NoWait = true
			p := harness.OpenWithDisplay(t, o)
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

func TestADownloadThatBreaksIsTriedAgain(t *testing.T) {
	var attempts atomic.Int32
	p := harness.OpenPhone(t, harness.Options{Wrap: onModule(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		switch attempts.Add(1) {
		case 1:
			http.Error(w, "busy", http.StatusServiceUnavailable)
		case 2:
			w.Header().Set("Content-Length", "1000")
			_, _ = w.Write([]byte("\x00asm\x01\x00\x00\x00"))
		default:
			next.ServeHTTP(w, r)
		}
	})})
	p.AllowErrors("503", "net::ERR_")
	if n := attempts.Load(); n != 3 {
		t.Errorf("%d attempts, want 3", n)
	}
}

func TestEarlyInputAWrongTypeAndTwoElementsNeedOneDownload(t *testing.T) {
	var downloads atomic.Int32
	clicked := make(chan struct{})
	p := harness.OpenWithDisplay(t, harness.Options{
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
	if n := downloads.Load(); n != 1 || len(p.Drops()) != 0 {
		t.Errorf("%d downloads and %d drops, want 1 and 0", n, len(p.Drops()))
	}
}

func TestACrashOfTheModuleIsReported(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{})
	p.Run(`restartWithABrokenClock()`)
	p.Until(`heard.error.some((error) => error.message.includes("broken clock"))`)
	if !harness.Eval[bool](p, `display.idle()`) {
		t.Error("frames go on after the crash")
	}
}
