package main

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/physics"
)

type player = func(*game.Game) bot.Move

// players makes a player for the game with a given seed.
var players = map[string]func(seed uint32) player{
	"random": random,
	"greedy": greedy,
	"twin":   twin,
	"engine": searching(bot.Options{Budget: bot.Demo.Budget, Swap: true, EngineOnly: true}),
	"hint":   searching(bot.Hint),
	"full":   searching(bot.Full),
}

// playerNamed also knows the blind players: spot:P drops P percent of the way
// through the aims, and sweep:S goes there and back in S seconds.
func playerNamed(name string) (newPlayer func(seed uint32) player, ok bool) {
	kind, text, _ := strings.Cut(name, ":")
	n, err := strconv.Atoi(text)
	switch {
	case kind == "spot" && err == nil:
		return blind(func(int) float32 { return float32(n) / 100 }), true
	case kind == "sweep" && n > 0:
		period := n * physics.StepsPerSecond
		return blind(func(step int) float32 { return float32(2*min(step%period, period-step%period)) / float32(period) }), true
	}
	newPlayer, ok = players[name]
	return newPlayer, ok
}

func blind(shareAt func(step int) float32) func(uint32) player {
	return func(uint32) player {
		return func(g *game.Game) bot.Move { return bot.Move{X: shareAt(g.Steps()) * g.Mode().AimRange()} }
	}
}

// twin drops on a piece of the held tier if the guide finds one, and otherwise as low as it can.
func twin(uint32) player {
	const places = 31
	return func(g *game.Game) (best bot.Move) {
		m, least := g.Mode(), float32(math.MaxFloat32)
		for i := range places {
			aim := m.AimRange() * float32(i) / (places - 1)
			touch := g.Aim(aim)
			cost := m.Altitude(touch.X, touch.Y)
			if touch.Tier != g.Held() {
				cost += m.Height
			}
			if cost < least {
				best.X, least = aim, cost
			}
		}
		return best
	}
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
