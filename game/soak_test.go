package game_test

import (
	"flag"
	"strconv"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/soak"
)

var (
	soakGames = flag.Int("games", 6, "the number of games to soak")
	soakModes = flag.String("modes", "classic,grand,orbit", "the modes that they are of, by turns")
)

// TestSoak plays seeds 0, 1, 2 and so on, in each mode by turns. One
// game is run again by its seed: -games 1000 -run 'Soak/^417$'.
func TestSoak(t *testing.T) {
	names := strings.Split(*soakModes, ",")
	for seed := range *soakGames {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			mode, err := game.ModeNamed(names[seed%len(names)])
			if err != nil {
				t.Fatal(err)
			}
			if err := soak.New(game.New(mode, uint32(seed))).PlayRandomly(); err != nil {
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
