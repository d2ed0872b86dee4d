package baseline

import (
	"fmt"
	"slices"

	"github.com/accrete-game/accrete/internal/check/judge"
)

// Difference is where a run first departs from its baseline.
type Difference struct {
	Step int
	Body int // its index at Step, or -1 if no one body is known to differ
	Text string
}

// Compare returns the first difference of a path and a score from the baseline, or nil.
func (b *Baseline) Compare(path judge.Trace, score int) *Difference {
	if d := b.comparePath(path); d != nil {
		return d
	}
	for i, now := range rests(path) {
		if was := b.Rest[i]; now != was {
			return &Difference{now.Settled, i, fmt.Sprintf("body %d rests %s, but %s in the baseline", i, now, was)}
		}
	}
	if score != b.Score {
		return &Difference{b.Settled, -1, fmt.Sprintf("the score is %d, but %d in the baseline", score, b.Score)}
	}
	return nil
}

func (r Rest) String() string {
	return fmt.Sprintf("at (%g, %g) with radius %g from step %d", r.X, r.Y, r.R, r.Settled)
}

func (b *Baseline) comparePath(path judge.Trace) *Difference {
	rows := slices.Clone(b.Path)
	for step := b.Settled + 1; step <= path.Last().Step; step++ {
		rows = append(rows, Row{step, b.Path[len(b.Path)-1].Bodies})
	}
	var shown *Difference
	for i := 0; i < len(rows) && shown == nil; i++ {
		shown = rows[i].compare(path.At(rows[i].Step))
	}
	// A step that the file leaves out may differ sooner.
	for step, sum := range b.Checksums {
		if shown != nil && step >= shown.Step {
			break
		}
		if sum == checksum(path.At(step)) {
			continue
		}
		if shown == nil {
			return &Difference{step, -1, fmt.Sprintf("step %d is the first that differs", step)}
		}
		return &Difference{step, shown.Body, fmt.Sprintf("step %d is the first that differs; %s", step, shown.Text)}
	}
	return shown
}

func (r Row) compare(bodies []judge.Disc) *Difference {
	for i, d := range bodies[:min(len(bodies), len(r.Bodies))] {
		if was := r.Bodies[i]; d.X != was[0] || d.Y != was[1] {
			return &Difference{r.Step, i, fmt.Sprintf("at step %d, body %d is at (%g, %g), but at (%g, %g) in the baseline%s",
				r.Step, i, d.X, d.Y, was[0], was[1], r.counts(bodies))}
		}
	}
	if first := min(len(bodies), len(r.Bodies)); len(bodies) != len(r.Bodies) {
		return &Difference{r.Step, -1, fmt.Sprintf("at step %d, body %d is in only one of the run and the baseline%s",
			r.Step, first, r.counts(bodies))}
	}
	return nil
}

// counts tells of a merge that only one side has made.
func (r Row) counts(bodies []judge.Disc) string {
	if len(bodies) == len(r.Bodies) {
		return ""
	}
	return fmt.Sprintf(", which has %d bodies and not %d", len(r.Bodies), len(bodies))
}
