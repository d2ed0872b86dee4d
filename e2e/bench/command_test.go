//go:build bench

package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/physics/scenes"
)

// commandGame has the bot play Grand for at most so many drops. A person makes 300 in ten minutes.
func commandGame(t *testing.T, program string, drops int) (name, record string) {
	t.Helper()
	out, err := exec.Command(program, "bot", "--mode", "grand", "--json", "--max-drops", fmt.Sprint(drops)).Output()
	var played struct {
		Games [1]struct {
			Drops  int
			Record string
		}
	}
	if err := errors.Join(err, json.Unmarshal(out, &played)); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(played.Games[0].Drops, " drops"), played.Games[0].Record
}

func TestCommand(t *testing.T) {
	harness.Exec(t, harness.Root(), nil, "make", "build")
	program, dir := filepath.Join(harness.Root(), "bin", "accrete"), t.TempDir()
	board, pile, tenfold := scenes.Board(21), scenes.Pile(500, 200, 21), scenes.Pile(5000, 2000, 21)
	short, shortRecord := commandGame(t, program, 30)
	long, longRecord := commandGame(t, program, 300)
	fmt.Println("| command | input | wall, ms | CPU, ms | output, KB |\n|---|---|--:|--:|--:|")
	for _, job := range []struct {
		args, input, stdin string
		runs               int
	}{
		{"--version", "", "", 5},
		{"sim -", "48 balls, awake", sceneText(t, board, false), 5},
		{"sim -", "500 balls, awake", sceneText(t, pile, false), 3},
		{"sim -", "5,000 balls, awake", sceneText(t, tenfold, false), 1},
		{"sim - --frames-from 0", "48 balls, awake", sceneText(t, board, false), 5},
		{"sim - --frames-from 0", "500 balls, awake", sceneText(t, pile, false), 3},
		{"sim - --frames-from 0", "5,000 balls, awake", sceneText(t, tenfold, false), 1},
		{"verify -", short, shortRecord, 5},
		{"verify -", long, longRecord, 3},
		{"export site", "a new folder", "", 1},
		{"export site", "over itself", "", 3},
		{"export site.zip", "", "", 3},
		{"check", "Classic's opening", "", 1},
		{"check --scene - --report out", "48 balls", sceneText(t, board, true), 1},
		{"check --scene - --report out", "500 balls", sceneText(t, pile, true), 1},
	} {
		var walls, cpus []time.Duration
		var out []byte
		for range job.runs {
			cmd := exec.Command(program, strings.Fields(job.args)...)
			var stderr strings.Builder
			cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(job.stdin), &stderr
			start := time.Now()
			var err error
			// A pile may still be settling after eight seconds, which takes as long to find out.
			if out, err = cmd.Output(); err != nil && !strings.Contains(stderr.String(), "still moved") {
				t.Fatalf("%s: %v\n%s", job.args, err, &stderr)
			}
			walls = append(walls, time.Since(start))
			cpus = append(cpus, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
		}
		slices.Sort(walls)
		slices.Sort(cpus)
		fmt.Printf("| `%s` | %s | %d | %d | %.1f |\n", job.args, job.input,
			walls[job.runs/2].Milliseconds(), cpus[job.runs/2].Milliseconds(), float64(len(out))/1000)
	}
}
