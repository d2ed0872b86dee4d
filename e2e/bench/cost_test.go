//go:build bench

package bench

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/physics/scenes"
)

// scriptMillis plays for ten seconds with a drop in each, and returns the processor time of the page's scripts.
// Both pages get exactly 60 frames a second of play, however slowly the machine paints them.
func scriptMillis(p *harness.Page) float64 {
	warmUp(p)
	return timeSeconds(p, 5, 15)
}

func warmUp(p *harness.Page) {
	harness.Call(p, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	p.Run(`display.take(); display.paints = true`)
	p.Run(`playSeconds(0, 5)`)
	p.Run(`stopwatch.frames.length = 0`)
}

func timeSeconds(p *harness.Page, from, to int) (scriptMillis float64) {
	read := func() float64 {
		for _, m := range harness.Call(p, performance.GetMetrics, cdp.Empty{}).Metrics {
			if m.Name == "ScriptDuration" {
				return 1000 * m.Value
			}
		}
		panic("the browser reports no script time")
	}
	before := read()
	p.Run(fmt.Sprintf(`playSeconds(%d, %d)`, from, to))
	return read() - before
}

func TestCostAgainstMatter(t *testing.T) {
	matter, err := os.ReadFile(filepath.Join(harness.NodeModules(t, "e2e/bench"), "matter-js/build/matter.min.js"))
	if err != nil {
		t.Fatal(err)
	}
	// Mid-game, as a player who does not plan leaves the board.
	s := record.NewSession(game.Grand, 1)
	for g := s.Game(); len(g.Pieces()) < 30 || !g.Idle(); s.Step() {
		if g.Over() {
			t.Fatal("the game ended before it had 30 pieces")
		}
		if g.Idle() {
			s.Drop(float32(g.Drops() * 37 % 100))
		}
	}

	var state struct{ Bodies json.RawMessage }
	if err := json.Unmarshal(s.Game().AppendState(nil), &state); err != nil {
		t.Fatal(err)
	}
	// As the element's own scene the board is a saved game, so saving is paid for too.
	scene := fmt.Sprintf(`{"mode": "grand", "seed": 1, "bodies": %s}`, state.Bodies)
	ours := openTimed(t, harness.Options{
		Width: 360, Height: 640, Attrs: `scene="/board.json"`, Files: map[string]string{"/board.json": scene},
	})
	ours.Run(`dropOnOurBoard()`)
	width := ours.Rect(`$("canvas")`).Width
	ourMillis := scriptMillis(ours)
	ourFrames, tiers := harness.Eval[int](ours, `stopwatch.frames.length`), harness.Eval[string](ours, `JSON.stringify(tiers)`)
	ours.Close()

	m := game.Grand
	setup, _ := json.Marshal(map[string]any{
		"radii": m.Radii, "width": m.Width, "height": m.Height, "gravity": m.Gravity, "heldY": m.HeldY,
		"scale": width / float64(m.Width),
	})
	clone := openTimed(t, harness.Options{
		Width: 360, Height: 640, NoWait: true, Files: map[string]string{"/matter.js": string(matter)},
		HTML: `<!doctype html><body><script src="/matter.js"></script>`,
	})
	clone.Run(fmt.Sprintf(`window.tiers = %s; startClone({...%s, ...%s})`, tiers, scene, setup))
	cloneMillis := scriptMillis(clone)
	cloneFrames := harness.Eval[int](clone, `stopwatch.frames.length`) / 2 // the runner and the renderer each ask

	printHead(fmt.Sprintf("ten seconds of Grand, from %d pieces", len(s.Game().Pieces())), "script ms", "frames", "ms a frame")
	printRow("Accrete", ourMillis, ourFrames, ourMillis/float64(ourFrames))
	printRow("Matter", cloneMillis, cloneFrames, cloneMillis/float64(cloneFrames))
	printRow("ratio", ourMillis/cloneMillis, "", ourMillis/float64(ourFrames)/(cloneMillis/float64(cloneFrames)))
}

// Every board is filled and then played with the same aims. The pages take turns, a second each.
func TestCostOfTwoBoards(t *testing.T) {
	type entrant struct {
		name, start string
		seats       int
		page        *harness.Page
		millis      float64
	}
	entrants := []*entrant{
		{name: "Grand", start: `mode: "grand"`, seats: 1},
		{name: "Versus, timed", start: `mode: "versus", rival: "local", rule: "timed"`, seats: 2},
		{name: "Versus, attack", start: `mode: "versus", rival: "local", rule: "attack"`, seats: 2},
	}
	for _, e := range entrants {
		e.page = openTimed(t, harness.Options{Width: 640, Height: 360})
		e.page.Run(fmt.Sprintf(`await game.restart({seed: 1, %s}); await sleep(500); display.take(); fillBoards(%d, 28)`, e.start, e.seats))
		warmUp(e.page)
	}
	for second := 5; second < 15; second++ {
		for _, e := range entrants {
			e.millis += timeSeconds(e.page, second, second+1)
		}
	}
	printHead("ten seconds on full boards", "bodies on the first at the end", "frames", "script ms a frame", "against one board")
	var one float64
	for _, e := range entrants {
		frames := harness.Eval[int](e.page, `stopwatch.frames.length`)
		if drops := harness.Eval[int](e.page, `refused`); drops > 0 {
			t.Errorf("%s: %d drops were refused, so the boards were not in play throughout", e.name, drops)
		}
		each := e.millis / float64(frames)
		one = cmp.Or(one, each)
		printRow(e.name, harness.Eval[int](e.page, `game.state().bodies.length`), frames, each, each/one)
	}
}

func TestCostOfAvalanche(t *testing.T) {
	p := openTimed(t, harness.Options{Attrs: `mode="avalanche" seed="1"`})
	p.Run(`display.take()`)
	printHead("frames of stepping and uploading", "pieces", "median ms", "99th percentile", "slices of saving, 99th", "the longest")
	measure := func(name, script string) {
		p.Run(`stopwatch.frames.length = stopwatch.slices.length = 0;` + script)
		frames, slices := harness.Eval[[]float64](p, `stopwatch.frames`), harness.Eval[[]float64](p, `stopwatch.slices`)
		printRow(name, harness.Eval[int](p, `game.state().bodies.length`), percentile(frames, 0.5),
			percentile(frames, 0.99), percentile(slices, 0.99), percentile(slices, 1))
	}
	// A sweep from wall to wall, which piles pieces up fastest, until the game ends.
	for from := 0; !harness.Eval[bool](p, `game.state().over`); from += 20 {
		measure(fmt.Sprintf("Avalanche, from %d s", from), `await sweep(1200)`)
	}
	p.Run(`await game.load(` + sceneText(t, scenes.Pile(5000, 600, 1), false) + `)`)
	measure("a pile, all awake", `await stopwatch.run(480)`)
}
