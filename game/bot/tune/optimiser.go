package main

import (
	"math"

	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/lanes"
)

const (
	// The share that a step keeps of the mean gradient, of its mean square, and of the average net.
	momentum, squareMemory, smoothing = 0.9, 0.998, 0.99
	// weightDecay is the share of each weight that is lost, at a rate of 1.
	weightDecay = 0.02
	// warmUp is the steps over which the rate rises from nothing.
	warmUp = 200
	// tiny keeps what decays from becoming denormal, which is slow.
	tiny = 1e-18
)

// An optimiser moves a net down its gradient: the hidden layers by Muon, and the
// forecast's by Adam. It keeps a running average, which plays better than the net itself.
type optimiser struct {
	net, average judge.Net
	mean, square judge.Net
	steps        float64
}

// step uses up gradient.
func (o *optimiser) step(gradient *judge.Net, rate float64) {
	o.steps++
	for i := range gradient {
		for k, g := range &gradient[i] {
			o.mean[i][k] = momentum*o.mean[i][k] + (1-momentum)*g + tiny
			gradient[i][k] = momentum*o.mean[i][k] + (1-momentum)*g
		}
	}
	layers := gradient.Layers()
	for _, layer := range layers[:len(layers)-1] {
		orthogonalise(layer)
	}
	o.scale(layers[len(layers)-1])

	size := float32(rate * min(o.steps/warmUp, 1))
	for i := range gradient {
		for k, g := range &gradient[i] {
			w := &o.net[i][k]
			*w -= size * (g + weightDecay**w)
			o.average[i][k] += (1 - smoothing) * (*w - o.average[i][k])
		}
	}
}

// scale divides each gradient of the forecasts by its usual size.
func (o *optimiser) scale(gradient []judge.Row) {
	seen := 1 - math.Pow(squareMemory, o.steps)
	for i := range gradient {
		for k, g := range gradient[i][:judge.Forecasts] {
			square := &o.square[i][k]
			*square = squareMemory**square + (1-squareMemory)*g*g + tiny
			gradient[i][k] = 0.2 * g / float32(math.Sqrt(float64(*square)/seen))
		}
		clear(gradient[i][judge.Forecasts:])
	}
}

// orthogonalise makes a layer's gradient about equally steep in every direction, by
// Newton-Schulz iteration, so that what is rare is learnt as fast as what is common.
func orthogonalise(x []judge.Row) {
	a, b, c := float32(3.4445), float32(-4.775), float32(2.0315)
	resize(x, 1)
	for range 5 {
		var gram, factor [judge.Units]judge.Row
		for r := range x {
			for i := range gram {
				judge.AddTimes(gram[i][:], x[r][:], &x[r][i])
			}
		}
		lanes.Done()
		for i := range factor {
			factor[i][i] = a
		}
		for i := range factor {
			var square judge.Row
			for k := range gram {
				judge.AddTimes(square[:], gram[k][:], &gram[i][k])
			}
			judge.AddTimes(factor[i][:], gram[i][:], &b)
			judge.AddTimes(factor[i][:], square[:], &c)
			lanes.Done()
		}
		for r := range x {
			old := x[r]
			x[r] = judge.Row{}
			for i := range factor {
				judge.AddTimes(x[r][:], factor[i][:], &old[i])
			}
			lanes.Done()
		}
	}
	resize(x, 0.2*math.Sqrt(float64(len(x)*judge.Units)))
}

// resize scales x to that root of its sum of squares.
func resize(x []judge.Row, size float64) {
	sum := 1e-30
	for r := range x {
		for _, v := range &x[r] {
			sum += float64(v) * float64(v)
		}
	}
	by := float32(size / math.Sqrt(sum))
	for r := range x {
		for i := range x[r] {
			x[r][i] *= by
		}
	}
}
