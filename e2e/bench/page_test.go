//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/physics/scenes"
)

// stopwatch times a page's frames and its slices of work. Timings take over the display, since
// painting in software would swamp the script's time.
const stopwatch = `{
	const request = requestAnimationFrame;
	window.requestAnimationFrame = (callback) => request((time) => {
		const start = performance.now();
		callback(time);
		stopwatch.frames.push(performance.now() - start);
	});
	const {set} = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
	Object.defineProperty(MessagePort.prototype, "onmessage", {set(listener) {
		set.call(this, listener && ((event) => {
			const start = performance.now();
			listener(event);
			stopwatch.slices.push(performance.now() - start);
		}));
	}});
	const turns = new MessageChannel();
	turns.port1.start();
	window.stopwatch = {
		frames: [],
		slices: [],
		// Each frame is followed by a turn of the event loop, for the slices of work.
		async run(count) {
			for (; count > 0 && !display.idle(); count--) {
				display.run(1);
				await new Promise((resolve) => {
					turns.port1.addEventListener("message", resolve, {once: true});
					turns.port2.postMessage(0);
				});
			}
		},
		async time(action) {
			const start = performance.now();
			await action();
			return performance.now() - start;
		},
	};
}`

// openTimed opens a page with the stopwatch, isolated so that its clock is fine-grained.
func openTimed(t *testing.T, o harness.Options) *harness.Page {
	t.Helper()
	o.Init, o.NoSpy = harness.Display+stopwatch+o.Init, true
	o.Header = map[string][]string{
		"Cross-Origin-Opener-Policy": {"same-origin"}, "Cross-Origin-Embedder-Policy": {"require-corp"},
	}
	return harness.Open(t, o)
}

// percentile returns the value that a share of the samples do not exceed.
func percentile(samples []float64, share float64) float64 {
	if len(samples) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(samples))[int(share*float64(len(samples)-1))]
}

// botGame returns a game of Grand with up to that many drops, played by the bot on a small budget.
func botGame(seed uint32, drops int) *record.Session {
	s := record.NewSession(game.Grand, seed)
	var search bot.Search
	for g := s.Game(); !g.Over() && (g.Drops() < drops || !g.Idle()); s.Step() {
		if g.Drops() < drops && bot.Ready(g) {
			s.Drop(search.Choose(g, bot.Options{Budget: 400}).X)
		}
	}
	return s
}

// sceneText is a scene's file.
func sceneText(t *testing.T, scene scenes.Scene, sleep bool) string {
	t.Helper()
	scene.Config.Sleep = sleep
	text, err := json.Marshal(scene.Tree())
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func printRow(cells ...any) {
	for _, cell := range cells {
		if millis, ok := cell.(float64); ok {
			cell = fmt.Sprintf("%.2f", millis)
		}
		fmt.Printf("| %v ", cell)
	}
	fmt.Println("|")
}

func printHead(cells ...any) {
	fmt.Println()
	printRow(cells...)
	printRow(slices.Repeat([]any{"---"}, len(cells))...)
}
