package message

// Versus is how a match of two seats stands.
type Versus struct {
	// "attack" or "timed".
	Rule string
	// The player's own seat.
	Mine int
	// Two people play at this screen.
	Shared bool
	Sides  [2]Side
	// The rounds that take the match.
	ToWin int
	// The one on the boards, from 1.
	Round int
	// The countdown, or 0.
	Count       int
	SecondsLeft Optional[int]
	// The round on the boards has ended. A drawn one has no winner.
	Decided             bool
	RoundWinner, Winner Optional[int]
	// The page picks one, by giving the canvas its shape.
	Beside, Inset Arrangement
}

// Arrangement is a shape of the canvas, and where each seat's board lies on it.
type Arrangement struct {
	Width, Height float32
	Boards        [2]Rect
}

// Rect is measured from the top left.
type Rect struct {
	X, Y, W, H float32
}

// Side is one seat of a match.
type Side struct {
	// "local", "online", or the name of a bot.
	Player string
	// What has the seat, if the screen is shared.
	Device Device
	// Queued counts the stones that wait to fall.
	Score, Wins, Queued int
	Danger              float32
	Next                [3]Optional[int]
	Reserve             Optional[int]
	CanSwap             bool
}

// Device is what a player has joined with.
type Device string

// The devices.
const (
	DeviceNone    Device = "none"
	DeviceLetters Device = "letters"
	DeviceArrows  Device = "arrows"
	DeviceMouse   Device = "mouse"
	DeviceTouch   Device = "touch"
	DevicePad     Device = "pad"
)

// Deed is what stones do.
type Deed string

// The deeds.
const (
	DeedSent      Deed = "sent"
	DeedCancelled Deed = "cancelled"
	DeedQueued    Deed = "queued"
	DeedFell      Deed = "fell"
	DeedCrumbled  Deed = "crumbled"
)

// Rivals is the rival and the rule of the player's last match, and how all have ended.
type Rivals struct {
	Rival, Rule string
	Tallies     []Tally
}

// Tally counts the matches against one rival.
type Tally struct {
	Rival        string
	Wins, Losses int
}
