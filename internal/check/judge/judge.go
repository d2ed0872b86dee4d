// Package judge decides, from recorded positions alone, whether a board behaved: whether its bodies
// stayed in the box, came to rest on something, and were drawn where the game had them.
package judge

import (
	"fmt"
	"math"
	"slices"
)

// rounding is the share of the box's side by which float32 may misplace an edge.
const rounding = 1.0 / (1 << 22)

// Condition is one thing that must hold.
type Condition struct {
	Name  string
	Fault string // empty if it holds
	Note  string // what was seen, if it holds
}

// Faults lists why conditions do not hold. It is empty when they do.
func Faults(conditions []Condition) []string {
	var faults []string
	for _, c := range conditions {
		if c.Fault != "" {
			faults = append(faults, c.Fault)
		}
	}
	return faults
}

// Settling judges what was drawn in a watch.
func Settling(world World, drawn Trace) []Condition {
	rests := drawn.Rests()
	var unseen string
	if !slices.ContainsFunc(drawn, func(f Frame) bool { return len(f.Bodies) > 0 }) {
		unseen = "the game drew no body"
	}
	return []Condition{
		{Name: "a body was seen", Fault: unseen},
		{Name: "no edge left the box", Fault: escape(world, drawn)},
		{Name: "nothing moved in the last two seconds", Fault: drawn.motion(rests)},
		{Name: "every body ended on the floor or on another", Fault: world.hovering(drawn.Last().Bodies)},
	}
}

func escape(world World, drawn Trace) string {
	width, height := float64(world.Width), float64(world.Height)
	for _, frame := range drawn {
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

// Drawing holds each frame that was drawn against the path that the same scene took with the clock
// stopped.
func Drawing(drawn, path Trace) Condition {
	return Condition{Name: "the frames follow the simulation", Fault: misdrawn(drawn, path)}
}

func misdrawn(drawn, path Trace) string {
	for n, frame := range drawn {
		if frame.Step > WatchSteps {
			break
		}
		from, to := path.At(max(frame.Step-1, 0)), path.At(frame.Step)
		if n == len(drawn)-1 && frame.Step < WatchSteps && frame.Step >= path.Last().Step {
			from = to // a game that stops drawing must leave the true state on the screen
		}
		if len(frame.Bodies) != len(to) {
			return fmt.Sprintf("at step %d, %d bodies were drawn, but the game has %d", frame.Step, len(frame.Bodies), len(to))
		}
		if len(from) != len(to) {
			continue // a merge has shifted the indices
		}
		for i, d := range frame.Bodies {
			if !between(d.X, from[i].X, to[i].X) || !between(d.Y, from[i].Y, to[i].Y) || d.R != to[i].R || d.Board != to[i].Board {
				return fmt.Sprintf("at step %d, body %d was drawn at (%g, %g) with radius %g, but the game has it at (%g, %g) with radius %g",
					frame.Step, i, d.X, d.Y, d.R, to[i].X, to[i].Y, to[i].R)
			}
		}
	}
	return ""
}

func between(x, a, b float32) bool { return x >= min(a, b) && x <= max(a, b) }
