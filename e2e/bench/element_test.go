//go:build bench

package bench

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/physics/scenes"
)

// timings is a table with a column for each speed of the processor.
type timings struct {
	names  []string
	millis map[string][]any
}

func (t *timings) add(name string, millis float64) {
	if t.millis[name] == nil {
		t.names = append(t.names, name)
	}
	t.millis[name] = append(t.millis[name], millis)
}

// atBothSpeeds runs measure on a page of its own at full speed and slowed fourfold, and prints the table.
func atBothSpeeds(t *testing.T, o harness.Options, measure func(p *harness.Page, timed func(name, script string))) {
	table := timings{millis: map[string][]any{}}
	o.Init, o.Width, o.Height = `display.take();`+o.Init, 360, 640
	for _, slowdown := range []float64{1, 4} {
		p := openTimed(t, o)
		harness.Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
		// A script gives one time, or several of which the median counts.
		measure(p, func(name, script string) {
			times := harness.Eval[[]float64](p, `samples(async ({time, run, slices}) => {`+script+`})`)
			table.add(name, percentile(times, 0.5))
		})
		p.Close()
	}
	printHead("through the element", "ms", "ms, slowed fourfold")
	for _, name := range table.names {
		printRow(append([]any{name}, table.millis[name]...)...)
	}
}

const restartElement = `return timeNewElement()`

func TestElementInPlay(t *testing.T) {
	atBothSpeeds(t, harness.Options{}, func(p *harness.Page, timed func(name, script string)) {
		p.Reload()
		timed("start-up, from navigation to ready", `return performance.now()`)
		timed("start-up of a further element", restartElement)
		for _, mode := range []string{"classic", "daily", "grand"} {
			timed("a frame of "+mode, `return framesOfPlay("`+mode+`")`)
		}
		timed("a drop, with its save", `return repeat(5, async (i) => { await run(32); return time(() => game.drop(20 * i)) })`)
		timed("undo, with its save", `return repeat(5, () => time(() => game.undo()))`)
		timed("hint", `await run(300); return repeat(3, () => time(() => game.hint()))`)
		timed("hint, its longest slice", `await game.hint(); return Math.max(...slices)`)
		timed("resize, to the next paint", `return repeat(3, (i) => time(() => resizeAndPaint(300 + 20 * i)))`)
		timed("resume", restartElement)
		p.Run(`game.step(3600 * 60); await sleep(100); game.drop(50)`)
		timed("resume, an hour on", restartElement)
		timed("a frame of avalanche, 15 s in", `return framesOfAvalanche()`)
		timed("resume of that avalanche", restartElement)
		timed("hint, on a full board of orbit", `await fillOrbit(); return repeat(3, () => time(() => game.hint()))`)
	})
}

// hourLong returns a game that has run for an hour, nearly all of it with the board at rest between drops.
func hourLong(s *record.Session) *record.Session {
	for g := s.Game(); g.Steps() < 3600*60; {
		s.Step()
	}
	return s
}

func TestElementWithRecords(t *testing.T) {
	s := botGame(22, 300)
	drops, usual := s.Game().Drops(), s.Record().Text()
	long := hourLong(s).Record().Text()
	atBothSpeeds(t, harness.Options{Attrs: "standalone"}, func(p *harness.Page, timed func(name, script string)) {
		game := fmt.Sprintf(" (%d drops)", drops)
		p.Run(fmt.Sprintf(`window.usual = %q; window.long = %q`, usual, long))
		timed("open"+game, `return time(() => game.open(usual))`)
		timed("open, the same after an hour at rest", `return time(() => game.open(long))`)
		timed("record"+game, `return repeat(5, () => time(() => game.record()))`)
		timed("share, with its picture", `$("[data-action=menu]").click(); return time(() => $("[data-action=share]").click())`)
		p.Run(`await game.restart(); location.hash = "r=" + usual`)
		p.Until(`$("[data-action=watch]")`)
		p.Run(`$("[data-action=watch]").click()`)
		p.Until(`$("[data-phase=replay]")`)
		timed("seek, the slowest of 20", `return Math.max(...await repeat(20, (i) => time(() => seek(i * 0.377 % 1))))`)
	})
}

func TestElementWithScenes(t *testing.T) {
	files := map[string]string{}
	sizes := []int{500, 5000, 50_000}
	for _, n := range sizes {
		files[fmt.Sprintf("/%d.json", n)] = sceneText(t, scenes.Pile(n, float32(n)*0.12, 23), false)
	}
	atBothSpeeds(t, harness.Options{Files: files}, func(p *harness.Page, timed func(name, script string)) {
		for _, n := range sizes {
			p.Run(fmt.Sprintf(`game.pause(); window.scene = await (await fetch("/%d.json")).json()`, n))
			timed(fmt.Sprintf("load, %d bodies", n), `return repeat(3, () => time(() => game.load(scene)))`)
			timed(fmt.Sprintf("state, %d bodies", n), `game.step(2); return repeat(3, () => time(() => game.state()))`)
		}
	})
}
