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

// openTimed opens a page with the stopwatch, isolated so that its clock is fine-grained.
func openTimed(t *testing.T, o harness.Options) *harness.Page {
	t.Helper()
	o.Init, o.NoSpy = harness.Display+"startStopwatch();"+o.Init, true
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
