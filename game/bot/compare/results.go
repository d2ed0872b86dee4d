package main

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// results sum up one player's games.
type results struct {
	scores                              []float64
	tops, cleared, drops, lost, stopped int
	thought                             time.Duration
}

func (r *results) add(p played) {
	g := p.game
	r.scores = append(r.scores, float64(g.Score()))
	r.drops += g.Drops()
	r.thought += p.thought
	if g.Stats().Largest == g.Mode().Top() {
		r.tops++
	}
	// Each piece that was dropped is on the board or went in a merge, and a pair that vanishes takes one more.
	if g.Stats().Merges+len(g.Pieces()) < g.Drops() {
		r.cleared++
	}
	if g.Over() && g.Danger() >= 1 {
		r.lost++
	}
	if !g.Over() {
		r.stopped++
	}
}

func (r *results) row() string {
	n := len(r.scores)
	var mean, variance float64
	for _, score := range r.scores {
		mean += score / float64(n)
	}
	for _, score := range r.scores {
		variance += (score - mean) * (score - mean) / float64(n-1)
	}
	slices.Sort(r.scores)
	return fmt.Sprintf("%.0f | %.0f | %.0f | %d of %d | %d | %d | %d | %d | %.1f",
		mean, math.Sqrt(variance/float64(n)), (r.scores[(n-1)/2]+r.scores[n/2])/2,
		r.tops, n, r.cleared, r.drops/n, r.lost, r.stopped, r.thought.Seconds()*1000/float64(r.drops))
}
