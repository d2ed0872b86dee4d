//go:build bench

package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/physics/scenes"
)

// TestLinksAtTheLimits times the longest that the page is held by the heaviest links there can be.
func TestLinksAtTheLimits(t *testing.T) {
	claim := func(scene string) string {
		r := record.SceneOrigin(scenetest.Read(t, scene)).Begin().Record()
		r.Tally.Steps = record.MaxSteps
		return r.Text()
	}
	var pegs []string
	for i := range game.MaxSegments {
		pegs = append(pegs, fmt.Sprintf(`{"x": %d, "y": %d, "r": 0.1}`, i%100, i/100))
	}
	moves := record.NewSession(game.Grand, 1).Record()
	moves.Log = slices.Repeat(game.Log{{Kind: game.Drop, X: 50}}, record.MaxMoves)
	links := map[string]string{
		"/bodies": claim(sceneText(t, scenes.Pile(record.MaxBodies, 700, 1), false)),
		"/heap":   claim(`{"sleep": false, "bodies": [` + strings.Repeat(`{"x": 50, "y": 50, "r": 1},`, 148) + `{"x": 50, "y": 50, "r": 1}]}`),
		"/pegs":   claim(`{"sleep": false, "obstacles": [` + strings.Join(pegs, ",") + `], "bodies": [{"x": 0.5, "y": 99.5, "r": 0.25}]}`),
		"/moves":  moves.Text(),
		"/text":   "#r=AcrR" + strings.Repeat("%252541", record.MaxBytes/8),
	}
	p := openTimed(t, harness.Options{Files: links, Init: `display.take()`, Width: 360, Height: 640})
	printHead("a link at the limit of", "characters", "ms to its refusal", "longest hold, ms")
	for _, name := range []string{"bodies", "heap", "pegs", "moves", "text"} {
		times := harness.Eval[[2]float64](p, `timeRefusal("/`+name+`")`)
		printRow(name, len(links["/"+name]), times[0], times[1])
	}
}
