// Package input turns the readings of a pointer, a keyboard and a gamepad
// into intents, so that nothing behind it knows which device is in use.
//
// Hand a [Reader] each reading as it comes, and take the intents with
// [Reader.Intents]. A [Desk] has a reader for each of two players.
package input

// Kind says what the player wants.
type Kind uint8

// The kinds of intent. Those from Pause on are for the menus.
const (
	none     Kind = iota
	AimAt         // X and Y are shares of the canvas from its top left, and may lie outside it
	AimBy         // X is a signed share of the canvas's width
	AimAlong      // X and Y are a direction, rightward and upward
	Grab          // a drop control went down; it stays down while Reader.Holding
	Drop          // let go of the held piece
	Swap          // exchange it with the reserve
	Undo          // take back the last drop
	Hint          // ask for a suggestion
	Pause         // open or close the pause menu
	Restart       // ask for a new game
	Mute          // toggle the sound
	Up            // move the focus in a menu
	Down
	Left
	Right
	Accept
	Back
)

// ForMenu reports whether the menus act on k, rather than the game.
func (k Kind) ForMenu() bool { return k >= Pause }

// Intent is one wish of the player.
type Intent struct {
	Kind Kind
	X, Y float32
}

// Reader remembers what is held down. The zero value is ready to use.
type Reader struct {
	// Round says that the aim is an angle, so a stick points instead of steering.
	Round bool

	menu    bool
	pointer pointer
	keys    keys
	pad     pad
	queue   []Intent
	taken   []Intent
}

// SetMenu says whether a menu is open. While one is, nothing aims or drops,
// and the gamepad steers the menu.
func (r *Reader) SetMenu(open bool) {
	if r.menu != open {
		r.menu = open
		r.Release()
	}
}

// Release lets go of everything without dropping, as when the focus is lost
// and the matching releases will never be seen.
func (r *Reader) Release() {
	r.pointer = pointer{}
	r.keys = keys{}
	r.pad.holding = false
	r.pad.steer = 0
}

// Holding reports whether a drop control is down.
func (r *Reader) Holding() bool { return r.pointer.down || r.keys.drop || r.pad.holding }

// Steering reports whether the aim moves with time alone.
func (r *Reader) Steering() bool { return r.keys.direction != 0 || r.pad.steer != 0 }

// Advance lets time pass for the controls that are held down.
func (r *Reader) Advance(seconds float32) {
	if by := r.keys.travel(seconds) + r.pad.steer*seconds; by != 0 {
		r.push(AimBy, by)
	}
}

// Intents returns what has been asked since the last call, valid until the next.
func (r *Reader) Intents() []Intent {
	r.taken, r.queue = r.queue, r.taken[:0]
	return r.taken
}

func (r *Reader) push(kind Kind, x float32) { r.queue = append(r.queue, Intent{Kind: kind, X: x}) }

func (r *Reader) aim(kind Kind, x, y float32) { r.queue = append(r.queue, Intent{kind, x, y}) }
