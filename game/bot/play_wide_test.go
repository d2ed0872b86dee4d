//go:build wide

package bot_test

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
)

func TestSoakOfWholeGames(t *testing.T) {
	for seed, m := range []*game.Mode{game.Grand, game.Grand, game.Classic, game.Classic, game.Avalanche} {
		t.Run(m.Name+strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			if g := soaked(t, m, uint32(seed), 1200, bot.Demo); !m.Repeats && g.Stats().Largest != m.Top() {
				t.Errorf("it made no piece beyond tier %d", g.Stats().Largest)
			}
		})
	}
}

// Go fuses products into sums on these two processors, unless told not to.
func TestSameGamesWhereProductsCanBeFused(t *testing.T) {
	play := func(env string, runFlags ...string) string {
		args := slices.Concat([]string{"run"}, runFlags, strings.Fields("./compare -players hint,engine -games 2 -max-drops 30"))
		var log bytes.Buffer
		cmd := exec.CommandContext(t.Context(), "go", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), env, "GOMAXPROCS=1"), &log
		if err := cmd.Run(); err != nil || !strings.Contains(log.String(), "hash") {
			t.Fatalf("%s: %v\n%s", env, err, &log)
		}
		return log.String()
	}
	want := play("GOAMD64=v1")
	for name, got := range map[string]string{"v3": play("GOAMD64=v3"), "arm64": play("GOARCH=arm64", "-exec", "qemu-aarch64")} {
		if got != want {
			t.Errorf("%s played\n%swant\n%s", name, got, want)
		}
	}
}
