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
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/record"
)

// simScene is that many balls in loose columns of ten.
func simScene(count int) string {
	bodies := make([]string, count)
	for i := range bodies {
		bodies[i] = fmt.Sprintf(`{"x": %d, "y": %d, "r": 2.%d}`, 4+i/10*6+i%2, 4+i%10*6, i%7)
	}
	return fmt.Sprintf(`{"width": %d, "bodies": [%s]}`, count/10*6+10, strings.Join(bodies, ",\n"))
}

// simRecord is a game of about that many steps, with a drop every two seconds.
func simRecord(steps int) *record.Session {
	s := record.NewSession(game.Grand, 1)
	var search bot.Search
	for g := s.Game(); g.Steps() < steps && !g.Over(); s.Step() {
		if g.Steps()%120 == 0 {
			move := search.Choose(g, bot.Demo)
			if move.Swap {
				s.Swap()
			}
			s.Drop(move.X)
		}
	}
	return s
}

func TestSimAndVerifyCommands(t *testing.T) {
	command, file := harness.Command(t), filepath.Join(t.TempDir(), "input")
	row := func(what, input string, args ...string) {
		if err := os.WriteFile(file, []byte(input), 0o600); err != nil {
			t.Fatal(err)
		}
		start := time.Now()
		out := harness.Exec(t, ".", nil, command, append(args, file)...)
		fmt.Printf("| `%s` | %s | %d | %d | %d |\n", strings.Join(args, " "), what, len(input), len(out), time.Since(start).Milliseconds())
	}
	fmt.Println("\n| command | input | bytes in | bytes out | ms |\n|---|---|---|---|---|")
	for _, count := range []int{50, 500, 5000} {
		what, scene := fmt.Sprint(count, " bodies"), simScene(count)
		row(what, scene, "sim")
		row(what, scene, "sim", "--frames-from", "0")
	}
	for _, s := range []*record.Session{simRecord(60 * 60), simRecord(10 * 60 * 60)} {
		g := s.Game()
		row(fmt.Sprintf("%s, %d s, %d drops", g.Mode().Name, g.Steps()/60, g.Drops()), s.Record().Text(), "verify")
	}
}
