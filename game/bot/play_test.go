package bot_test

import (
	"flag"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/bot/internal/soaktest"
	"github.com/accrete-game/accrete/game/record"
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

// total is the score of some games of a mode, and how many were lost before the time was up.
func total(m *game.Mode, games int, choose func(*game.Game) bot.Move) (score, lost int) {
	for seed := range uint32(games) {
		s := record.NewSession(m, 500+seed)
		for !s.Over() {
			bot.Turn(s, choose)
		}
		if score += s.Game().Score(); s.Game().StepsLeft() != 0 {
			lost++
		}
	}
	return score, lost
}

func TestReadingAnAvalancheBeatsPouringBlind(t *testing.T) {
	t.Parallel()
	const games = 6
	var s bot.Search
	reader, _ := total(game.Avalanche, games, func(g *game.Game) bot.Move {
		if s.Start(g, bot.Demo); !s.Run(1) {
			t.Fatal("the search took more than a step")
		}
		return s.Move()
	})
	for name, aimAt := range map[string]func(step int) int{
		"the wall":   func(int) int { return 0 },
		"the middle": func(int) int { return 82 },
		"a sweep":    func(step int) int { return min(step/4%330, 330-step/4%330) },
	} {
		blind, lost := total(game.Avalanche, games, func(g *game.Game) bot.Move { return bot.Move{X: float32(aimAt(g.Steps()))} })
		if 10*reader < 13*blind || 2*lost < games {
			t.Errorf("%s scores %d to the reader's %d, and loses %d of %d", name, blind, reader, lost, games)
		}
	}
}
