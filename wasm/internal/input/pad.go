package input

// Buttons has a bit for each button that is down, in the order of the
// browser's standard gamepad mapping.
type Buttons uint32

// The buttons that the game reads.
const (
	ButtonA      Buttons = 1 << 0
	ButtonB      Buttons = 1 << 1
	ButtonX      Buttons = 1 << 2
	ButtonY      Buttons = 1 << 3
	ButtonSelect Buttons = 1 << 8
	ButtonStart  Buttons = 1 << 9
	ButtonUp     Buttons = 1 << 12
	ButtonDown   Buttons = 1 << 13
	ButtonLeft   Buttons = 1 << 14
	ButtonRight  Buttons = 1 << 15
)

const (
	deadZone   = 0.2 // of a stick's travel; worn sticks rest this far off centre
	flick      = 0.6 // of a stick's travel that counts as a direction
	stickSpeed = 1.1 // board widths a second at full tilt
	crossSpeed = 0.5 // board widths a second on the directional pad

	// doubleTapMillis is how long after a press in a menu a second one is the rest
	// of a double tap, and not meant for the board that has appeared.
	doubleTapMillis = 450
)

var bindings = [...]struct {
	button     Buttons
	play, menu Kind
}{
	{ButtonA, Drop, Accept},
	{ButtonB, Undo, Back},
	{ButtonX, Swap, none},
	{ButtonY, Hint, none},
	{ButtonSelect, Restart, Restart},
	{ButtonStart, Pause, Pause},
	{ButtonUp, Swap, Up},
	{ButtonDown, none, Down},
	{ButtonLeft, none, Left},
	{ButtonRight, none, Right},
}

type pad struct {
	buttons Buttons // with the stick's flicks as directions
	holding bool
	steer   float32 // board widths a second

	quietUntil float64 // A drops nothing before this time
}

// Pad reads a gamepad: its left stick, from -1 to 1 rightward and downward,
// and its buttons, at a steady time in milliseconds.
func (r *Reader) Pad(x, y float32, buttons Buttons, now float64) {
	p := &r.pad
	all := withFlicks(x, y, buttons)
	pressed := all &^ p.buttons
	p.buttons = all
	if r.menu && pressed&ButtonA != 0 {
		p.quietUntil = now + doubleTapMillis
	}
	if !r.menu {
		if pressed &= buttons; now < p.quietUntil {
			pressed &^= ButtonA
		}
		if r.Round {
			if x*x+y*y > flick*flick { // so that the aim stays when the stick springs back
				r.aim(AimAlong, x, -y)
			}
			x = 0
		}
		p.steer = steering(x, buttons)
		p.holding = buttons&ButtonA != 0 && (p.holding || pressed&ButtonA != 0)
	}
	for _, b := range bindings {
		kind := b.play
		if r.menu {
			kind = b.menu
		}
		if pressed&b.button == 0 || kind == none {
			continue
		}
		if kind == Drop {
			r.push(Grab, 0)
		}
		r.push(kind, 0)
	}
}

func withFlicks(x, y float32, buttons Buttons) Buttons {
	return buttons | flicked(x, ButtonLeft, ButtonRight) | flicked(y, ButtonUp, ButtonDown)
}

func flicked(axis float32, negative, positive Buttons) Buttons {
	switch {
	case axis < -flick:
		return negative
	case axis > flick:
		return positive
	}
	return 0
}

// steering squares the stick's tilt, which leaves room for fine aim.
func steering(x float32, buttons Buttons) float32 {
	switch buttons & (ButtonLeft | ButtonRight) {
	case ButtonLeft:
		return -crossSpeed
	case ButtonRight:
		return crossSpeed
	}
	tilt := max(0, max(x, -x)-deadZone) / (1 - deadZone)
	if x < 0 {
		return -stickSpeed * tilt * tilt
	}
	return stickSpeed * tilt * tilt
}
