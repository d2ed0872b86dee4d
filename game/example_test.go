package game_test

import (
	"fmt"

	"github.com/accrete-game/accrete/game"
)

func Example() {
	scene := game.Scene{Mode: game.Classic, Bodies: []game.Placement{{X: 50, Y: 7, Tier: 2}, {X: 52, Y: 60, Tier: 2}}}
	g := scene.Start()
	for !g.Idle() {
		g.Step()
		for _, e := range g.Events() {
			if e.Kind == game.Merged {
				fmt.Println("made tier", e.Tier, "for", e.Points, "points")
			}
		}
	}
	fmt.Println("it rests at", g.Bodies()[0].Y)
	// Output:
	// made tier 3 for 6 points
	// it rests at 9
}
