package main

import (
	"math/rand/v2"
	"sync"

	"github.com/accrete-game/accrete/game/bot/internal/judge"
)

const (
	// In a round, a worker plays roundMoves and then studies roundLessons for one step.
	roundMoves, roundLessons = 64, 512
	// leastLessons are gathered before the first step.
	leastLessons = 1000
	// Over a run, trust falls from the first to the last, and the rate to lastRate of its first.
	firstTrust, lastTrust, lastRate = 0.75, 0.4, 0.03
	// reports is how often a run reports.
	reports = 20
)

// A run is a net that several workers teach at once.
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

// teach starts from a net, and returns when the moves have been played.
func (r *run) teach(start *judge.Net, workers int) {
	r.net, r.average = *start, *start
	var group sync.WaitGroup
	for i := range workers {
		group.Go(func() { r.work(rand.New(rand.NewPCG(r.seed, uint64(i+1)))) })
	}
	group.Wait()
}

func (r *run) work(random *rand.Rand) {
	s, p := new(student), &practice{player: player{net: new(judge.Net), random: random}, lift: r.lift}
	for r.handOut(s, p) {
		for n := 0; n < roundMoves || len(s.lessons) < leastLessons; n++ {
			p.move(s.learn)
		}
		s.study(roundLessons, random)
		r.takeIn(s, p)
	}
}

func (r *run) progress() float64 { return min(float64(r.played)/float64(r.moves), 1) }

// handOut gives a worker the latest weights, and reports whether there is another round.
func (r *run) handOut(s *student, p *practice) bool {
	r.Lock()
	defer r.Unlock()
	s.net, *p.net, p.trust = r.net, r.average, float32(firstTrust+(lastTrust-firstTrust)*r.progress())
	return r.played < r.moves
}

func (r *run) takeIn(s *student, p *practice) {
	r.Lock()
	defer r.Unlock()
	r.step(&s.slope, r.rate*(1-(1-lastRate)*r.progress()))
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
