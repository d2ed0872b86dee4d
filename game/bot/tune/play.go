package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

const (
	lostWaste = 14 // charged for each drop that a lost game falls short
	places    = 9  // tried across the box
	wobble    = 1  // units by which a drop may miss, so that no fluke of the sketch is relied on
)

// A part is a stretch of a game of Grand that has weights of its own.
type part struct {
	name    string
	weights *judge.Weights
	start   []sketch.Piece
	horizon int // drops: enough to finish it
}

var (
	mainPart    = part{name: "Main", weights: &judge.Main, horizon: 280}
	endgamePart = part{name: "Endgame", weights: &judge.Endgame, horizon: 110, start: []sketch.Piece{
		{X: 75.5, Y: 55.5, R: 24.5, Tier: 9}, {X: 29, Y: 29, R: 29, Tier: 10},
	}}
)

// An outcome's loss is the mean waste over the horizon. It ranks weights much
// as the score does, with far less noise.
type outcome struct{ loss, drops float64 }

// play sketches the part, with the pieces that seed gives.
func (p part) play(w *judge.Weights, seed uint64) outcome {
	var (
		random       = rand.New(rand.NewPCG(seed, 0))
		pad          sketch.Pad
		referee      judge.Judge
		board, after sketch.Board
		moves        []sketch.Move
		total        float64
		drops        int
	)
	board.Look(game.New(game.Grand, random.Uint32()))
	board.Pieces = append(board.Pieces, p.start...)
	for warned := false; drops < p.horizon; drops++ {
		var best sketch.Move
		least := float32(math.MaxFloat32)
		moves = board.Moves(moves[:0], places, true)
		for _, move := range moves {
			pad.Drop(&after, &board, move)
			if cost := referee.Cost(&after, w); cost < least {
				best, least = move, cost
			}
		}
		best.X += wobble * (random.Float32() - 0.5)
		pad.Drop(&after, &board, best)
		board, after = after, board
		for i, tier := range board.Next {
			if tier == game.NoTier {
				board.Next[i] = game.Tier(random.IntN(board.Mode.DropTiers))
			}
		}

		// The line's timer leaves room for a drop that saves the game.
		over := slices.ContainsFunc(board.Pieces, func(q sketch.Piece) bool { return q.Y+q.R > board.Mode.Line })
		if over && warned {
			break
		}
		warned = over
		total += waste(&board)
	}
	return outcome{(total + lostWaste*float64(p.horizon-drops)) / float64(p.horizon), float64(drops)}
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
