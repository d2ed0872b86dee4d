//go:build wide

package game_test

import (
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/soak"
)

func TestSoakOfDailyAndAvalanche(t *testing.T) {
	for _, m := range []*game.Mode{game.Daily, game.Avalanche, game.Avalanche.Earlier} {
		if err := soak.New(game.New(m, 20270102)).PlayRandomly(); err != nil {
			t.Error(err)
		}
	}
}
