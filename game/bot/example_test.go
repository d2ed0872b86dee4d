package bot_test

import (
	"fmt"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
)

func ExampleSearch() {
	g := game.New(game.Grand, 7)
	var search bot.Search
	search.Start(g, bot.Hint)
	for !search.Run(100) {
		_ = g // draw a frame here
	}
	fmt.Println(g.Drop(search.Move().X))
	// Output: true
}
