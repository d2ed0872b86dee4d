//go:build bench

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/physics/scenes"
)

func TestSimAndVerifyCommands(t *testing.T) {
	command, file := harness.Command(t), filepath.Join(t.TempDir(), "input")
	row := func(what, input string, args ...string) {
		if err := os.WriteFile(file, []byte(input), 0o600); err != nil {
			t.Fatal(err)
		}
		start := time.Now()
		out := harness.Exec(t, ".", nil, command, append(args, file)...)
		printRow("`"+strings.Join(args, " ")+"`", what, len(input), len(out), time.Since(start).Milliseconds())
	}
	printHead("command", "input", "bytes in", "bytes out", "ms")
	for _, count := range []int{50, 500, 5000} {
		what, scene := fmt.Sprint(count, " bodies"), sceneText(scenes.Pile(count, float32(count), 1))
		row(what, scene, "sim")
		row(what, scene, "sim", "--frames-from", "0")
	}
	for _, drops := range []int{30, 300} {
		s := botGame(1, drops)
		row(fmt.Sprintf("%d drops in %d s", s.Game().Drops(), s.Game().Steps()/60), s.Record().Text(), "verify")
	}
}
