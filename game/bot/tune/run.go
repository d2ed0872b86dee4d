package main

import (
	"math/rand/v2"
	"sync"

	"github.com/accrete-game/accrete/game/bot/internal/judge"
)

const (
	// In a round, a worker plays roundMoves and then trains on roundSamples for one step.
	roundMoves, roundSamples = 64, 512
	// leastSamples are gathered before the first step.
	leastSamples = 1000
	// Over a run, lambda falls from the first to the last, and the rate to lastRate of its first.
	firstLambda, lastLambda, lastRate = 0.75, 0.4, 0.03
	// reports is how often a run reports.
	reports = 20
)

// A run is a net that several workers train at once.
type run struct {
	moves  int
	rate   float64
	lift   float32
	seed   uint64
	report func(played int, since results, net *judge.Net)

	sync.Mutex
	optimiser
	played, reported int
	results          results
}

// train starts from a net, and returns when the moves have been played.
func (r *run) train(start *judge.Net, workers int) {
	r.net, r.average = *start, *start
	var group sync.WaitGroup
	for i := range workers {
		group.Go(func() { r.work(rand.New(rand.NewPCG(r.seed, uint64(i+1)))) })
	}
	group.Wait()
}

func (r *run) work(random *rand.Rand) {
	t, p := new(trainer), &selfPlay{player: player{net: new(judge.Net), random: random}, lift: r.lift}
	for r.handOut(t, p) {
		for n := 0; n < roundMoves || len(t.samples) < leastSamples; n++ {
			p.move(t.add)
		}
		t.findGradient(roundSamples, random)
		r.takeIn(t, p)
	}
}

func (r *run) progress() float64 { return min(float64(r.played)/float64(r.moves), 1) }

// handOut gives a worker the latest weights, and reports whether there is another round.
func (r *run) handOut(t *trainer, p *selfPlay) bool {
	r.Lock()
	defer r.Unlock()
	t.net, *p.net, p.lambda = r.net, r.average, float32(firstLambda+(lastLambda-firstLambda)*r.progress())
	return r.played < r.moves
}

func (r *run) takeIn(t *trainer, p *selfPlay) {
	r.Lock()
	defer r.Unlock()
	r.step(&t.gradient, r.rate*(1-(1-lastRate)*r.progress()))
	r.played += roundMoves
	r.results.games += p.results.games
	r.results.drops += p.results.drops
	r.results.clearings += p.results.clearings
	p.results = results{}
	if due := int(reports * r.progress()); due > r.reported {
		r.report(r.played, r.results, &r.average)
		r.reported, r.results = due, results{}
	}
}
