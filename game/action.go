package game

import "slices"

// An ActionKind says what a seat does. The numbers are stored.
type ActionKind uint8

// The kinds of [Action].
const (
	Undo    ActionKind = iota // go back to the moment before the last drop
	Swap                      // trade the held piece for the reserve
	Assist                    // take help: a hint, a script's steps, or the bot's play
	Drop                      // let go of the held piece at X
	Forfeit                   // give up a match of two seats
)

// An Action is one thing that a seat does. A device, a bot, a replay and a
// script all play through these.
type Action struct {
	Step int // steps run before it
	Seat int
	Kind ActionKind
	X    float32 // the aim of a drop
}

// A Log is all that has been done in a match, in order. It only grows: an undo
// is one more action, after which the steps go on from those of the undone drop.
type Log []Action

// Common counts the actions at the start of l that other has too.
func (l Log) Common(other Log) int {
	n := 0
	for n < len(l) && n < len(other) && l[n] == other[n] {
		n++
	}
	return n
}

// Before returns the actions made before a step, of a log that has no undo.
func (l Log) Before(step int) Log {
	n, _ := slices.BinarySearchFunc(l, step, func(a Action, step int) int { return a.Step - step })
	return l[:n]
}
