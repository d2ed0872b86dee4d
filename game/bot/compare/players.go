package main

import (
	"math/rand/v2"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
)

type player = func(*game.Game) bot.Move

// players makes a player for the game with a given seed.
var players = map[string]func(seed uint32) player{
	"random": random,
	"greedy": greedy,
	"engine": searching(bot.Options{Budget: bot.Demo.Budget, Swap: true, EngineOnly: true}),
	"hint":   searching(bot.Hint),
	"full":   searching(bot.Full),
}

func random(seed uint32) player {
	source := rand.New(rand.NewPCG(uint64(seed), 0))
	return func(g *game.Game) bot.Move { return bot.Move{X: source.Float32() * g.Mode().AimRange()} }
}

// greedy simulates drops across the box, and takes the one that scores most at
// once, or among equals the one that lands lowest.
func greedy(uint32) player {
	const places, steps = 16, 90
	var trial game.Game
	return func(g *game.Game) bot.Move {
		var best, lowest float32
		m, most := g.Mode(), -1
		for i := range places {
			aim := g.Place(m.AimRange() * float32(i) / (places - 1))
			touch := g.Aim(aim)
			height := m.Altitude(touch.X, touch.Y)
			trial.CopyVisible(g, 0)
			trial.Drop(aim)
			for range steps {
				trial.Step()
			}
			if score := trial.Score(); score > most || score == most && height < lowest {
				best, lowest, most = aim, height, score
			}
		}
		return bot.Move{X: best}
	}
}

func searching(o bot.Options) func(uint32) player {
	return func(uint32) player {
		var search bot.Search
		return func(g *game.Game) bot.Move { return search.Choose(g, o) }
	}
}
