package judge

import (
	"math"
	"sort"

	"github.com/accrete-game/accrete/physics"
)

const (
	// WatchSeconds is how long a board is watched.
	WatchSeconds = 8
	// WatchSteps is the same in steps.
	WatchSteps = WatchSeconds * physics.StepsPerSecond
	// StillSeconds is the end of the watch, in which nothing may move.
	StillSeconds = 2
)

// Disc is a body's place and size, in world units.
type Disc struct {
	X, Y, R float32
	Board   int32 // 0, or 1 on the second seat's board
}

// Frame is the bodies at one moment, board by board, each in the order of the game's state.
type Frame struct {
	Time   float64 // seconds into the watch
	Step   int     // steps run by then
	Bodies []Disc
}

// Trace is how the bodies went. Each frame stands until the next.
//
// A trace of what was drawn has a frame for each drawing, which lies between its step and the one
// before. A path has a frame for the start, and for each step in which something moved.
type Trace []Frame

// StepFrame returns a frame of a path.
func StepFrame(step int, bodies []Disc) Frame {
	return Frame{float64(step) / physics.StepsPerSecond, step, bodies}
}

// At returns the bodies that stood at a step.
func (t Trace) At(step int) []Disc {
	return t[:sort.Search(len(t), func(i int) bool { return t[i].Step > step })].Last().Bodies
}

// Last returns the last frame, or an empty one.
func (t Trace) Last() Frame {
	if len(t) == 0 {
		return Frame{}
	}
	return t[len(t)-1]
}

// Distance is that between the centres of two discs.
func Distance(a, b Disc) float64 {
	return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))
}
