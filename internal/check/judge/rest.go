package judge

import (
	"fmt"
	"math"
	"slices"
)

// Rest is how one body ended.
type Rest struct {
	Disc
	Since  float64 // seconds into the watch at which it took its last position
	Step   int     // the steps run by then
	Still  bool    // it had the same bits over the last two seconds
	Jitter float64 // the furthest that it was from its last position in that time, in world units
}

// lastSeconds returns the frames that were on screen in the last two seconds.
func (t Trace) lastSeconds() Trace {
	first := len(t) - 1
	for first > 0 && t[first].Time > WatchSeconds-StillSeconds {
		first--
	}
	return t[max(first, 0):]
}

// bits is a disc in a form that tells 0 from -0.
type bits [4]uint32

func (d Disc) bits() bits {
	return bits{math.Float32bits(d.X), math.Float32bits(d.Y), math.Float32bits(d.R), uint32(d.Board)}
}

// Rests follows each body of the last frame backward to the frame in which it last moved.
func (t Trace) Rests() []Rest {
	if len(t) == 0 {
		return nil
	}
	last := t[len(t)-1].Bodies
	rests := make([]Rest, len(last))
	unmoved := make([]int, len(last))
	for i, d := range last {
		rests[i], unmoved[i] = Rest{Disc: d}, i
	}
	window := t.lastSeconds()
	for f, frame := range slices.Backward(t) {
		has := frame.holder(len(last))
		unmoved = slices.DeleteFunc(unmoved, func(i int) bool { return !has(i, last[i]) })
		for _, i := range unmoved {
			rests[i].Since, rests[i].Step = frame.Time, frame.Step
			rests[i].Still = f <= len(t)-len(window)
		}
	}
	for _, frame := range window {
		if len(frame.Bodies) != len(last) {
			continue
		}
		for i, d := range frame.Bodies {
			rests[i].Jitter = max(rests[i].Jitter, Distance(d, last[i]))
		}
	}
	return rests
}

// holder returns a test of whether the frame has body i of a board of count bodies in the same
// place. Across a drop or a merge the indices shift, so then any index will do.
func (f Frame) holder(count int) func(i int, d Disc) bool {
	if len(f.Bodies) == count {
		return func(i int, d Disc) bool { return f.Bodies[i].bits() == d.bits() }
	}
	present := make(map[bits]bool, len(f.Bodies))
	for _, d := range f.Bodies {
		present[d.bits()] = true
	}
	return func(_ int, d Disc) bool { return present[d.bits()] }
}

func (t Trace) motion(rests []Rest) string {
	for _, frame := range t.lastSeconds() {
		if len(frame.Bodies) != len(rests) {
			return fmt.Sprintf("the number of bodies changed from %d to %d in the last two seconds", len(frame.Bodies), len(rests))
		}
	}
	moving, worst := 0, -1
	for i, r := range rests {
		if !r.Still {
			moving++
			if worst < 0 || r.Jitter > rests[worst].Jitter {
				worst = i
			}
		}
	}
	if moving == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d still moved in the last two seconds, body %d by %.3g",
		moving, len(rests), worst, rests[worst].Jitter)
}
