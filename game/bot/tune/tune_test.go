package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

func TestBoardInheritsTheNextOnesForecastUnlessItLoses(t *testing.T) {
	next := judge.Forecast{judge.Risk: 0.5, judge.SoonWaste: 10, judge.LateWaste: 10}
	for top, want := range map[float32]judge.Forecast{
		126: {judge.Risk: 0.498, judge.SoonWaste: 9, judge.LateWaste: 9.8},
		133: {judge.Risk: 0.7992, judge.SoonWaste: 10.8, judge.LateWaste: 11.12},
		140: {judge.Risk: 1, judge.SoonWaste: lostWaste, judge.LateWaste: lostWaste},
	} {
		b := sketch.Board{Mode: game.Grand, Line: 126, Pieces: []sketch.Piece{{X: 50, Y: top - 10, R: 10, Tier: 4}}}
		for k, got := range backUp(&b, next) {
			if math.Abs(float64(got-want[k])) > 1e-4 {
				t.Errorf("with its top at %v, forecast %d is %v, want %v", top, k, got, want[k])
			}
		}
	}
}

func TestOrthogonalisedGradientIsAboutAsSteepInEveryDirection(t *testing.T) {
	gradient := make([]judge.Row, 100)
	for i := range judge.Units {
		gradient[2*i][i] = float32(1 + i)
	}
	orthogonalise(gradient)
	least, most := gradient[0][0], gradient[0][0]
	for i := range judge.Units {
		least, most = min(least, gradient[2*i][i]), max(most, gradient[2*i][i])
	}
	if least <= 0 || most > 2*least {
		t.Errorf("gradients from 1 to %d became %v to %v", judge.Units, least, most)
	}
}

func TestTrainingBringsForecastsToTheirTargets(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	s, o := new(trainer), new(optimiser)
	o.net.Randomise(random.NormFloat64)
	for i, x := range []float32{10, 50} {
		board := sketch.Board{Mode: game.Grand, Line: 126, Pieces: []sketch.Piece{{X: x, Y: 10, R: 10, Tier: 4}}}
		s.add(sample{board, judge.Forecast{0.2 + 0.6*float32(i), 1 + float32(i), 2 - float32(i)}})
	}
	for range 150 {
		s.net = o.net
		s.findGradient(16, random)
		o.step(&s.gradient, 0.01)
	}
	for _, l := range s.samples {
		for k, got := range chances(s.judge.Forecast(&o.net, &l.board)) {
			if math.Abs(float64(got-l.target[k])) > 0.25 {
				t.Errorf("forecast %d is %v, want %v", k, got, l.target[k])
			}
		}
	}
}
