//go:build bench

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/physics/scenes"
)

func TestCheckOfTwentyScenes(t *testing.T) {
	// Single runs mostly wait, and take the same time. A few stand for all twenty.
	const count, singles = 20, 2
	page, dir := harness.Serve(t, harness.Options{})+"/accrete/", t.TempDir()
	file := func(i int) string { return filepath.Join(dir, fmt.Sprint(i, ".json")) }
	for i := range count {
		if err := os.WriteFile(file(i), []byte(sceneText(t, scenes.Board(uint64(i)), true)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	harness.Command(t)
	seconds := func(path string) float64 {
		start := time.Now()
		if got := harness.Accrete(t, nil, "", "check", page, "--scene", path); got.Status != 0 {
			t.Fatalf("%+v", got)
		}
		return time.Since(start).Seconds()
	}
	together, alone := seconds(dir), 0.0
	for i := range singles {
		alone += seconds(file(i)) / singles
	}
	printHead("`check`, 48 balls a scene", "one scene, s", "twenty in one run, s", "share of twenty single runs")
	printRow("", alone, together, together/(count*alone))
}
