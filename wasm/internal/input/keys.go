package input

import (
	"slices"
	"strings"
)

// Distances are shares of the board's width.
const (
	nudge      = 0.02 // one tap of an arrow
	glideDelay = 0.15 // seconds before a held arrow starts to glide, so that a tap is exact
	glideSpeed = 0.8  // a second
	fineShare  = 0.25 // of either, with Shift
)

// menuKeys are those that still count while a menu is open. The menu itself has the arrows and Escape.
var menuKeys = []Kind{Pause, Mute, Restart, Undo}

// Key is one keyboard event.
type Key struct {
	Name, Code   string // KeyboardEvent's key and code
	Down, Repeat bool
	Shift        bool
	OnControl    bool // the focus is on a button, which Space and Enter belong to
}

type keys struct {
	left, right, drop bool
	fine              bool
	direction         float32 // -1, 0 or 1
	held              float32 // seconds in this direction
}

// meaning maps a key to what it does. Letters go by the character that they
// type, and by their place on layouts that type no Latin letter.
func (k Key) meaning() Kind {
	name := k.Name
	if letter, ok := strings.CutPrefix(k.Code, "Key"); ok && len(name) != 1 {
		name = letter
	}
	switch name {
	case "ArrowLeft", "a", "A":
		return Left
	case "ArrowRight", "d", "D":
		return Right
	case " ", "Enter":
		if k.OnControl && k.Down {
			return none
		}
		return Drop
	case "ArrowDown", "s", "S":
		return Drop
	case "ArrowUp", "w", "W", "c", "C":
		return Swap
	case "Backspace", "z", "Z", "u", "U":
		return Undo
	case "h", "H":
		return Hint
	case "Escape", "p", "P":
		return Pause
	case "r", "R":
		return Restart
	case "m", "M":
		return Mute
	}
	return none
}

// Key reads k and reports whether the game takes it from the page.
func (r *Reader) Key(k Key) bool {
	r.keys.fine = k.Shift
	kind := k.meaning()
	if kind == none || r.menu && (k.Name == "Escape" || !slices.Contains(menuKeys, kind)) {
		return false
	}
	switch {
	case k.Repeat:
	case kind == Left:
		r.keys.left = k.Down
		r.turn(-1, k.Down)
	case kind == Right:
		r.keys.right = k.Down
		r.turn(1, k.Down)
	case kind == Drop:
		r.keys.drop = k.Down
		if k.Down {
			r.push(Grab, 0)
			r.push(Drop, 0)
		}
	case k.Down:
		r.push(kind, 0)
	}
	return k.Down
}

// turn follows the arrow pressed last, or the one left down.
func (r *Reader) turn(direction float32, down bool) {
	k := &r.keys
	switch {
	case down:
		k.direction, k.held = direction, 0
		r.push(AimBy, k.scale(nudge))
	case k.left:
		k.direction = -1
	case k.right:
		k.direction = 1
	default:
		k.direction = 0
	}
}

// travel returns how far a held arrow glides in the next seconds.
func (k *keys) travel(seconds float32) float32 {
	k.held += seconds
	return k.scale(glideSpeed * min(seconds, max(0, k.held-glideDelay)))
}

func (k *keys) scale(distance float32) float32 {
	if k.fine {
		distance *= fineShare
	}
	return k.direction * distance
}
