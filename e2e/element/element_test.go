package element

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// requestLog records the paths that a page asks for.
type requestLog struct {
	sync.Mutex
	paths []string
}

func (r *requestLog) wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.Lock()
		r.paths = append(r.paths, request.URL.Path)
		r.Unlock()
		next.ServeHTTP(w, request)
	})
}

func (r *requestLog) count(match func(path string) bool) (n int) {
	r.Lock()
	defer r.Unlock()
	for _, path := range r.paths {
		if match(path) {
			n++
		}
	}
	return n
}

func isModule(path string) bool { return strings.HasSuffix(path, ".wasm") }

func TestElementSendsEventsAndFollowsItsAttributes(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Attrs: `mode="grand" seed="7" muted`, Init: `logEvents()`,
		Files: map[string]string{
			"/ball.json": "\ufeff{\r\n\"width\": 200, \"bodies\": [{\"x\": 30, \"y\": 80, \"r\": 5}]}",
			"/wide.json": "\xff\xfe" + strings.Join(strings.Split(`{"bodies": []}`, ""), "\x00") + "\x00",
		},
	})
	harness.Want(p, `game.state().mode + game.state().seed + $("[data-action=mute]").title`, "grand7Unmute")
	p.Run(`game.pause(); finish()`)
	harness.Want(p, `[...new Set(log.map((event) => Object.keys(event).join()))].join(" ")`, "type,x,tier type,x,y,tier,points type,score,mode,seed,assisted,record")
	harness.Want(p, `log.reduce((sum, event) => sum + (event.points ?? 0), 0)`, p.State().Score)
	harness.Want(p, `log.at(-1).score`, p.State().Score)

	p.Run(`game.setAttribute("seed", "9"); game.setAttribute("mode", "classic")`)
	p.Until(`game.state().mode === "classic" && game.state().seed === 9 && $("#card").hidden`)
	harness.Want(p, `game.paused`, true)
	p.Run(`game.setAttribute("scene", "/ball.json")`)
	p.Until(`game.state().bodies.length === 1 && Math.abs($("canvas").offsetWidth / $("canvas").offsetHeight - 2) < 0.02`)
	p.Run(`game.setAttribute("scene", "/wide.json")`)
	p.Until(`game.state().bodies.length === 0`)
}

func TestWrongAttributesAreExplainedAsTextAndTheGameGoesOn(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Attrs: `mode="<img src=x>"`, Init: `logEvents()`,
		Files: map[string]string{"/key.json": `{"bodies": [], "<img src=x>": 1}`, "/page.html": `<img src=x>`},
	})
	p.AllowErrors("404")
	harness.Want(p, `game.state().mode + log.length + log[0].message.includes("mode")`, "classic1true")
	p.Run(`game.pause(); game.removeAttribute("mode")`)
	hash := p.State().Hash
	for _, c := range []struct{ name, value, cause string }{
		{"seed", "<img src=x>", "seed: must be an integer"},
		{"seed", "4294967296", "4294967295"},
		{"theme", "<img src=x>", "auto, light or dark"},
		{"modes", "<img src=x>", "modes: must be any of classic"},
		{"aids", "<img src=x>", "aids: must be none alone"},
		{"share-url", "javascript:void(0)", "http or https"},
		{"scene", "/missing.json", "404"},
		{"scene", "/page.html", "JSON"},
		{"scene", "/key.json", "<img src=x>"},
	} {
		p.Run(`log.length = 0; game.removeAttribute("seed"); game.setAttribute("` + c.name + `", "` + c.value + `")`)
		p.Until(`log.some((event) => event.message.includes("` + c.cause + `"))`)
		harness.Want(p, `$("#notices").textContent.includes("`+c.cause+`") && !$("img")`, true)
	}
	harness.Want(p, `game.state().hash`, hash)
}

func TestElementLoadsOnlyWhenNearAndShiftsNothing(t *testing.T) {
	var requests requestLog
	p := harness.OpenPhone(t, harness.Options{
		Body: `<div style="height: 3000px"></div><accrete-game mode="grand"></accrete-game><p>After</p>`,
		Wrap: requests.wrap, NoWait: true,
	})
	p.Until(`game.shadowRoot && new Promise((done) => new IntersectionObserver(done).observe(game))`)
	harness.Want(p, `game.offsetHeight + $("[part=game]").dataset.phase + $("#progress").role`, "600loadingprogressbar")
	if err := p.Try(`game.state()`); err == nil || !strings.Contains(err.Error(), "not ready") {
		t.Errorf("state() before loading: %v", err)
	}
	if n := requests.count(isModule); n != 0 {
		t.Fatalf("the module was fetched %d times from far away", n)
	}
	p.Run(`scrollToGameCountingShift()`)
	p.Until(`$("[part=game]").dataset.phase === "playing" && game.drop(50)`)
	p.Until(`game.state().step > 5`)
	harness.Want(p, `game.offsetHeight + shift`, 600.0)

	// Off screen, a falling piece waits.
	p.Run(`await game.restart({ mode: "classic" }); scrollTo(0, 0); await nextFrames(4)`)
	harness.Want(p, `const { step } = game.state(); await nextFrames(10); return game.state().step - step`, 0)
	p.Run(`window.left = game.state().step; game.scrollIntoView()`)
	p.Until(`game.state().step > left`)
}

func TestElementsAreIndependentShareADownloadAndSurviveAMove(t *testing.T) {
	var requests requestLog
	p := harness.OpenPhone(t, harness.Options{
		Body: `<accrete-game id="a" seed="1" style="height: 270px"></accrete-game>
			<accrete-game id="b" seed="2" storage-key="b" style="height: 270px"></accrete-game><div id="shelf"></div>`,
		Wrap: requests.wrap,
	})
	p.Run(`await b.ready; a.pause(); b.pause(); await a.load({ bodies: [{ x: 50, y: 50, r: 5 }] }); a.step(5)`)
	p.Run(`window.before = [a.state().hash, b.state().hash, a.shadowRoot.querySelector("canvas")]; shelf.append(a); await sleep(0)`)
	harness.Want(p, `[a.state().hash, b.state().hash, a.shadowRoot.querySelector("canvas")].every((now, i) => now === before[i])`, true)
	harness.Want(p, `b.drop(50) && [a, b].map((each) => each.state().bodies.length).join()`, "1,4")

	p.Run(`window.kept = b; b.remove(); await sleep(0); shelf.append(kept); await kept.ready`)
	harness.Want(p, `kept.state().seed === 2 && kept.state().held !== null && !kept.shadowRoot.querySelector("[data-action=undo]").hidden`, true)
	if n := requests.count(isModule); n != 1 {
		t.Errorf("the module was fetched %d times", n)
	}
	if n := requests.count(func(path string) bool { return !strings.HasPrefix(path, "/accrete/") && path != "/favicon.ico" }); n != 1 {
		t.Errorf("asked for more than the page and the game's own folder: %v", requests.paths)
	}
}

func TestChangingAttributesLosesNoGame(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Attrs: `mode="grand" seed="7"`,
		Files: map[string]string{"/puzzle.json": `{"mode": "classic", "seed": 3, "bodies": [{"x": 50, "y": 20, "tier": 5}]}`},
	})
	p.Run(`game.pause(); game.drop(50); game.setAttribute("seed", "8")`)
	p.Until(`game.state().seed === 8`)
	p.Run(`game.setAttribute("seed", "7")`)
	p.Until(`game.state().seed === 7`)
	harness.Want(p, `game.state().bodies.length`, 1)

	p.Run(`game.setAttribute("autoplay", ""); game.setAttribute("mode", "daily")`)
	p.Until(`game.state().mode === "daily"`)
	harness.Want(p, `$("[data-action=take-over]").checkVisibility()`, true)

	p.Run(`for (const name of ["autoplay", "mode", "seed"]) game.removeAttribute(name); game.setAttribute("scene", "/puzzle.json")`)
	p.Until(`game.state().seed === 3`)
	p.Run(`finish()`)
	p.Press("again")
	p.Until(`!game.state().over`)
	harness.Want(p, `game.state().bodies.map((body) => body.tier).join()`, "5")

	harness.Want(p, `game.pause(); game.setAttribute("storage-key", "other"); await game.ready; return game.paused`, true)
}

func TestPausedCanBeSetBeforeTheScriptRunsAndAfterRemoval(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Body: `<accrete-game></accrete-game><script>document.querySelector("accrete-game").paused = true</script>`,
	})
	harness.Want(p, `$("[part=game]").dataset.phase + game.state().step`, "paused0")
	harness.Want(p, `game.resume(); return game.paused`, false)
	// A framework's clean-up runs after the removal, and must not build the element again.
	harness.Want(p, `game.remove(); await sleep(0); game.pause(); return game.shadowRoot.childElementCount`, 0)
}
