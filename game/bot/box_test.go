package bot_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/record"
)

// The sums are of the moves of release 0.1.0, and the steps that each took.
func TestReleasedModesArePlayedAsInTheFirstRelease(t *testing.T) {
	for mode, c := range map[*game.Mode]struct {
		options bot.Options
		sum     uint32
	}{game.Classic: {bot.Hint, 0xf66ca849}, game.Grand: {bot.Demo, 0x526ef771}, game.Daily: {bot.Full, 0xcd5b678}} {
		var search bot.Search
		session, moves := record.NewSession(mode, 3), crc32.NewIEEE()
		for range 40 {
			bot.Turn(session, func(g *game.Game) bot.Move {
				move := search.Choose(g, c.options)
				fmt.Fprint(moves, move.X, move.Swap, search.Spent())
				return move
			})
		}
		if got := moves.Sum32(); got != c.sum {
			t.Errorf("%s: the moves sum to %#x, want %#x", mode.Name, got, c.sum)
		}
	}
}
