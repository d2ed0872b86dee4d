package bot_test

import (
	"flag"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/bot/internal/soaktest"
)

var soakGames = flag.Int("games", 1, "the number of games of Grand to soak")

func soaked(t *testing.T, m *game.Mode, seed uint32, maxDrops int, o bot.Options) *game.Game {
	t.Helper()
	g := game.New(m, seed)
	for _, fault := range soaktest.Play(g, maxDrops, chooser(o)) {
		t.Error(fault)
	}
	return g
}

func TestSoakOfALongGame(t *testing.T) {
	const drops = 200
	for seed := range uint32(*soakGames) {
		if g := soaked(t, game.Grand, seed, drops, quick); g.Over() {
			t.Errorf("seed %d was lost after %d drops", seed, g.Drops())
		}
	}
}

func TestDailyIsPlayedToItsLastDrop(t *testing.T) {
	if g := soaked(t, game.Daily, 20270102, 2000, bot.Options{Budget: 400, Swap: true}); !g.Over() || g.DropsLeft() != 0 {
		t.Errorf("it stopped with %d drops left", g.DropsLeft())
	}
}

func TestRepeatingLauncherSweepsFromWallToWallWithoutSearching(t *testing.T) {
	g := game.New(game.Avalanche, 1)
	width := g.Mode().Width
	var s bot.Search
	low, high, last := width, float32(0), float32(0)
	for range 600 {
		if s.Start(g, bot.Demo); !s.Run(1) {
			t.Fatal("the search took more than a step")
		}
		x := s.Move().X
		if max(x-last, last-x) > width/50 {
			t.Fatalf("the stream jumped from %v to %v", last, x)
		}
		low, high, last = min(low, x), max(high, x), x
		g.Step()
	}
	if low != 0 || high != width {
		t.Errorf("it swept from %v to %v", low, high)
	}
}
