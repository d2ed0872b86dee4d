package game_test

import (
	"flag"
	"strconv"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/soak"
)

var soakGames = flag.Int("games", 6, "the number of games to soak")

// TestSoak plays seeds 0, 1, 2 and so on, in Classic and Grand by turns. One
// game is run again by its seed: -games 1000 -run 'Soak/^417$'.
func TestSoak(t *testing.T) {
	for seed := range *soakGames {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			g := game.New([]*game.Mode{game.Classic, game.Grand}[seed%2], uint32(seed))
			if err := soak.New(g).PlayRandomly(); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestSoakNoticesABoardThatNeverRests(t *testing.T) {
	g := load(t, `{"restitution": 1, "bodies": [{"x": 50, "y": 50, "r": 5}]}`)
	if soak.New(g).Settle() == nil {
		t.Error("a ball that bounces for ever passed")
	}
}
