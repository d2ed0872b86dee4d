package report

import (
	"cmp"
	"slices"

	"github.com/accrete-game/accrete/internal/check"
	"github.com/accrete-game/accrete/internal/check/judge"
)

// mostLines keeps the plot of a large pile readable: beyond it, only every nth body is drawn.
const mostLines = 100

// colours tell the featured bodies apart, for most kinds of colour blindness too.
var colours = []string{"#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"}

const grey = "#c4c1d0"

// A sample is a body at a time.
type sample struct {
	judge.Disc
	time float64
}

// A line follows a body for as long as no merge shifts the indices.
type line struct {
	colour  string
	samples []sample
	ends    bool // it reaches the end of the watch
}

// features picks the bodies that get a colour, by their indices at a step. That is the step at which
// the scene left its baseline, so that the plot and the fault name the same body, or else the last.
func features(result check.Result) (bodies []int, step int) {
	rests := result.Drawn.Rests()
	step = result.Drawn.Last().Step
	if d := result.Difference; d != nil {
		if step = d.Step; len(result.Path.At(step)) != len(rests) {
			rests = make([]judge.Rest, len(result.Path.At(step))) // a merge has yet to shift the indices
		}
	}
	for i := range rests {
		bodies = append(bodies, i)
	}
	// Those that moved most at the end come first, and then those that moved for longest.
	slices.SortStableFunc(bodies, func(a, b int) int {
		return cmp.Or(cmp.Compare(rests[b].Jitter, rests[a].Jitter), cmp.Compare(rests[b].Since, rests[a].Since))
	})
	if d := result.Difference; d != nil && d.Body >= 0 && d.Body < len(rests) {
		bodies = slices.Insert(slices.DeleteFunc(bodies, func(i int) bool { return i == d.Body }), 0, d.Body)
	}
	return slices.Sorted(slices.Values(bodies[:min(len(bodies), len(colours))])), step
}

// A stretch is frames between merges, and the indices that the featured bodies have in them.
type stretch struct {
	frames   judge.Trace
	featured []int
}

// stretches cuts a trace at its merges. Across one, a featured body goes on as the body nearest to it.
func stretches(trace judge.Trace, featured []int, step int) []stretch {
	var all []stretch
	anchor := 0
	for i, frame := range trace {
		if i == 0 || len(frame.Bodies) != len(trace[i-1].Bodies) {
			all = append(all, stretch{featured: featured})
		}
		last := &all[len(all)-1]
		if last.frames = append(last.frames, frame); frame.Step <= step {
			anchor = len(all) - 1
		}
	}
	for i := anchor - 1; i >= 0; i-- {
		all[i].featured = carry(all[i+1].featured, all[i+1].frames[0], all[i].frames.Last())
	}
	for i := anchor + 1; i < len(all); i++ {
		all[i].featured = carry(all[i-1].featured, all[i-1].frames.Last(), all[i].frames[0])
	}
	return all
}

func carry(indices []int, from, to judge.Frame) []int {
	carried := slices.Clone(indices)
	for rank, i := range indices {
		if i >= 0 && i < len(from.Bodies) {
			carried[rank] = nearest(to.Bodies, from.Bodies[i])
		}
	}
	return carried
}

// lines traces the bodies, the grey ones first.
func lines(trace judge.Trace, featured []int, step int) []line {
	var plain, coloured []line
	all := stretches(trace, featured, step)
	for n, s := range all {
		last, until := s.frames.Last().Bodies, float64(judge.WatchSeconds)
		if n+1 < len(all) {
			until = all[n+1].frames[0].Time
		}
		for i := range last {
			rank := slices.Index(s.featured, i)
			if rank < 0 && i%((len(last)+mostLines-1)/mostLines) != 0 {
				continue
			}
			l := line{colour: grey, ends: n == len(all)-1}
			for _, frame := range s.frames {
				l.samples = append(l.samples, sample{frame.Bodies[i], frame.Time})
			}
			if l.samples = append(l.samples, sample{last[i], until}); rank < 0 {
				plain = append(plain, l)
			} else {
				l.colour = colours[rank]
				coloured = append(coloured, l)
			}
		}
	}
	return append(plain, coloured...)
}

func nearest(bodies []judge.Disc, to judge.Disc) int {
	best := -1
	for i, d := range bodies {
		if d.Board == to.Board && (best < 0 || judge.Distance(d, to) < judge.Distance(bodies[best], to)) {
			best = i
		}
	}
	return best
}
