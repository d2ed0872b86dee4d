//go:build wide

package game_test

import (
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/soak"
)

func TestSoakOfDailyAndAvalanche(t *testing.T) {
	for _, m := range []*game.Mode{game.Daily, game.Avalanche} {
		if err := soak.New(game.New(m, 20270102)).PlayRandomly(); err != nil {
			t.Error(err)
		}
	}
}

func TestAvalancheHasTwoThousandPiecesAlive(t *testing.T) {
	g := game.New(game.Avalanche, 1)
	for len(g.Pieces()) < 2000 {
		if pour(g); g.Steps() > 60*second {
			t.Fatalf("only %d pieces after a minute", len(g.Pieces()))
		}
	}
}
