package main

import (
	"math/rand/v2"

	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

const (
	// maxSamples is how many of its latest samples a trainer draws from.
	maxSamples = 150_000
	// hiddenShare of samples are trained on with some coming pieces out of view, as they are late in a plan.
	hiddenShare = 0.4
	// maxError caps the pull of any one sample.
	maxError = 2
)

// lossWeights weigh the errors of the forecasts against each other.
var lossWeights = judge.Forecast{judge.Risk: 4, judge.SoonWaste: 0.15, judge.LateWaste: 0.5}

// A trainer finds the gradient of the loss on samples drawn from the latest ones.
type trainer struct {
	net, transposed, gradient judge.Net

	samples []sample
	added   int
	judge   judge.Judge
}

func (t *trainer) add(s sample) {
	if len(t.samples) < maxSamples {
		t.samples = append(t.samples, s)
	} else {
		t.samples[t.added%maxSamples] = s
	}
	t.added++
}

func (t *trainer) findGradient(count int, random *rand.Rand) {
	t.transposed.Transpose(&t.net)
	t.gradient = judge.Net{}
	var board sketch.Board
	for range count {
		s := &t.samples[random.IntN(len(t.samples))]
		if board = s.board; random.Float32() < hiddenShare {
			board.Forget(2 + random.IntN(3))
		}
		by := chances(t.judge.Forecast(&t.net, &board))
		for k := range by {
			by[k] = lossWeights[k] * min(max(by[k]-s.target[k], -maxError), maxError) / float32(count)
		}
		t.judge.Backprop(&t.gradient, &t.transposed, by)
	}
}
