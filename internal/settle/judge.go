package settle

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

const (
	// touchGap is the widest gap, in world units, across which one thing still holds up another.
	// It is what the rules call touching.
	touchGap = 0.1
	// rounding is the share of the box's side by which float32 may misplace an edge.
	rounding = 1.0 / (1 << 22)
)

// Verdict is what a trace shows.
type Verdict struct {
	Conditions []Condition
	Bodies     []Rest // those of the last frame
}

// Condition is one thing that must hold.
type Condition struct {
	Name  string
	Fault string // empty if it holds
}

// Rest is how one body ended.
type Rest struct {
	Disc
	Since  float64 // seconds into the watch at which it took its last position
	Still  bool    // it had the same bits over the last two seconds
	Jitter float64 // the furthest that it was from its last position in that time, in world units
}

// Judge applies the conditions of the check to a trace.
func Judge(t Trace) Verdict {
	bodies := t.rests()
	var unseen string
	if !slices.ContainsFunc(t.Frames, func(f Frame) bool { return len(f.Bodies) > 0 }) {
		unseen = "the game drew no body"
	}
	return Verdict{Bodies: bodies, Conditions: []Condition{
		{"a body was seen", unseen},
		{"no edge left the box", t.escape()},
		{"nothing moved in the last two seconds", t.motion(bodies)},
		{"every body ended on the floor or on another", t.hovering(bodies)},
	}}
}

// Faults lists why the check does not hold. It is empty when it does.
func (v Verdict) Faults() []string {
	var faults []string
	for _, c := range v.Conditions {
		if c.Fault != "" {
			faults = append(faults, c.Fault)
		}
	}
	return faults
}

func (t Trace) escape() string {
	width, height := float64(t.World.Width), float64(t.World.Height)
	for _, frame := range t.Frames {
		for i, d := range frame.Bodies {
			x, y, r := float64(d.X), float64(d.Y), float64(d.R)
			past := max(r-x, x+r-width, r-y, y+r-height)
			if past > max(width, height)*rounding || math.IsNaN(past) {
				return fmt.Sprintf("body %d was %.3g outside the box at %.2f s", i, past, frame.Time)
			}
		}
	}
	return ""
}

// lastSeconds returns the frames that were on screen in the last two seconds.
func (t Trace) lastSeconds() []Frame {
	first := len(t.Frames) - 1
	for first > 0 && t.Frames[first].Time > t.Seconds-StillSeconds {
		first--
	}
	return t.Frames[max(first, 0):]
}

// bits is a disc in a form that tells 0 from -0.
type bits [3]uint32

func (d Disc) bits() bits {
	return bits{math.Float32bits(d.X), math.Float32bits(d.Y), math.Float32bits(d.R)}
}

// rests follows each body of the last frame backward to the frame in which it last moved.
func (t Trace) rests() []Rest {
	if len(t.Frames) == 0 {
		return nil
	}
	last := t.Frames[len(t.Frames)-1].Bodies
	rests := make([]Rest, len(last))
	unmoved := make([]int, len(last))
	for i, d := range last {
		rests[i], unmoved[i] = Rest{Disc: d}, i
	}
	window := t.lastSeconds()
	for f, frame := range slices.Backward(t.Frames) {
		has := frame.holder(len(last))
		unmoved = slices.DeleteFunc(unmoved, func(i int) bool { return !has(i, last[i]) })
		for _, i := range unmoved {
			rests[i].Since = frame.Time
			rests[i].Still = f <= len(t.Frames)-len(window)
		}
	}
	for _, frame := range window {
		if len(frame.Bodies) != len(last) {
			continue
		}
		for i, d := range frame.Bodies {
			rests[i].Jitter = max(rests[i].Jitter, distance(d, last[i]))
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

// hovering finds a body from which no chain of touching bodies leads to the floor.
func (t Trace) hovering(rests []Rest) string {
	if t.World.Gravity == 0 {
		return ""
	}
	held := make([]bool, len(rests))
	var reached []int
	for i, r := range rests {
		if r.Y-r.R <= touchGap {
			held[i], reached = true, append(reached, i)
		}
	}
	touches := touching(rests)
	for next := 0; next < len(reached); next++ {
		for _, i := range touches[reached[next]] {
			if !held[i] {
				held[i], reached = true, append(reached, i)
			}
		}
	}
	if i := slices.Index(held, false); i >= 0 {
		return fmt.Sprintf("%d of %d ended in mid-air, body %d with its centre at height %g",
			len(rests)-len(reached), len(rests), i, rests[i].Y)
	}
	return ""
}

// touching lists each body's neighbours, by a sweep from left to right.
func touching(rests []Rest) [][]int {
	order := make([]int, len(rests))
	for i := range order {
		order[i] = i
	}
	left := func(i int) float32 { return rests[i].X - rests[i].R }
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(left(a), left(b)) })
	touches := make([][]int, len(rests))
	for n, a := range order {
		for _, b := range order[n+1:] {
			if left(b) > rests[a].X+rests[a].R+touchGap {
				break
			}
			if distance(rests[a].Disc, rests[b].Disc) <= float64(rests[a].R+rests[b].R+touchGap) {
				touches[a], touches[b] = append(touches[a], b), append(touches[b], a)
			}
		}
	}
	return touches
}

func distance(a, b Disc) float64 {
	return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))
}
