package main

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// discounts, for each drop, set how far the forecasts look ahead.
var discounts = judge.Forecast{judge.Risk: 0.996, judge.SoonWaste: 0.9, judge.LateWaste: 0.98}

// lostWaste is the least waste of a board that loses, so that losing is never the cheaper way.
const lostWaste = 12

// A sample is a board and what should be forecast of it, with the risk as a chance.
type sample struct {
	board  sketch.Board
	target judge.Forecast
}

// newSample copies an option, with its own forecast as the target.
func newSample(o option) sample {
	s := sample{*o.board, chances(o.forecast)}
	s.board.Pieces = slices.Clone(s.board.Pieces)
	return s
}

// backUp is what to forecast of a board, given what is of the next one.
func backUp(b *sketch.Board, next judge.Forecast) (target judge.Forecast) {
	risk, waste, lost := hazard(b), judge.Waste(b), losing(b)
	for k, discount := range discounts {
		if target[k] = discount * next[k]; k != judge.Risk {
			target[k] += (1 - discount) * waste
		}
		target[k] += risk * (lost[k] - target[k])
	}
	return target
}

func losing(b *sketch.Board) judge.Forecast {
	waste := max(judge.Waste(b), lostWaste)
	return judge.Forecast{judge.Risk: 1, judge.SoonWaste: waste, judge.LateWaste: waste}
}

// chances turns a forecast's risk from log odds into a chance.
func chances(f judge.Forecast) judge.Forecast {
	f[judge.Risk] = float32(1 / (1 + math.Exp(-float64(f[judge.Risk]))))
	return f
}

// hazard is the chance that a board loses the game at once. One that is over
// the line has three seconds, which is a few more drops, to be saved.
func hazard(b *sketch.Board) float32 {
	const least, reach = 0.2, 14
	if over := b.Top() - b.Line; over > 0 {
		return min(least+(1-least)*over/reach, 1)
	}
	return 0
}
