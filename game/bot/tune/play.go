package main

import (
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
	"github.com/accrete-game/accrete/game/record"
)

const (
	lostWaste = 14 // charged for each drop that a lost game falls short
	places    = 9  // tried across the box
)

// A part is a stretch of a game of Grand that has weights of its own.
type part struct {
	name    string
	weights *judge.Weights
	start   []game.Placement
	horizon int // drops: enough to finish it
}

var (
	mainPart    = part{name: "Main", weights: &judge.Main, horizon: 240}
	endgamePart = part{name: "Endgame", weights: &judge.Endgame, horizon: 110, start: []game.Placement{
		{X: 75.5, Y: 55.5, Tier: 9}, {X: 29, Y: 29, Tier: 10},
	}}
)

// An outcome's loss is the mean waste over the horizon. It ranks weights much
// as the score does, with far less noise.
type outcome struct{ loss, drops float64 }

// play runs the part in the engine, with the pieces that seed gives. Its moves
// are the best by sketch alone, which is fifty times as quick as the search.
func (p part) play(w *judge.Weights, seed uint32) outcome {
	var (
		pad          sketch.Pad
		referee      judge.Judge
		board, draft sketch.Board
		moves        []sketch.Move
		total        float64
	)
	choose := func(g *game.Game) (best bot.Move) {
		board.Look(g)
		total += waste(&board)
		least := float32(math.MaxFloat32)
		moves = board.Moves(moves[:0], places, true)
		for _, move := range moves {
			pad.Drop(&draft, &board, move)
			if cost := referee.Cost(&draft, w); cost < least {
				best, least = bot.Move(move), cost
			}
		}
		return best
	}
	session := record.SceneSession(&game.Scene{Mode: game.Grand, Seed: seed, Bodies: p.start})
	g := session.Game()
	for range p.horizon {
		bot.Turn(session, choose)
	}
	return outcome{(total + lostWaste*float64(p.horizon-g.Drops())) / float64(p.horizon), float64(g.Drops())}
}

// waste is the area of the pieces beyond what they would take if every pair were merged.
func waste(b *sketch.Board) float64 {
	count := make([]int, len(b.Mode.Radii)+1)
	for _, p := range b.Pieces {
		count[p.Tier]++
	}
	if b.Reserve != game.NoTier {
		count[b.Reserve]++
	}
	sum, made := 0.0, 0
	for tier, r := range b.Mode.Radii {
		merged := count[tier] + made
		sum += float64(count[tier]-merged%2) * float64(judge.Area(r))
		made = merged / 2
	}
	return sum
}
