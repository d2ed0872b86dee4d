package view

import "github.com/accrete-game/accrete/game"

// Around two boards, in units of marks:
const (
	boardGap   = 10 // between them
	trayHeight = 12
	trayGap    = 3 // under a tray, for the board's rim
	// The strip that holds the inset, over the player's own board, and the inset's share of full size.
	stripHeight, insetScale = 48, .25
)

// A Rect is a part of the canvas, measured from its top left.
type Rect struct{ X, Y, W, H float32 }

var wholeCanvas = Rect{0, 0, 1, 1}

// A Place is where a board lies in the camera's space, from its bottom left.
type Place struct{ X, Y, W, H, Scale float32 }

// Arrange returns the shape that the canvas should have, and where each seat's board lies on it, in the
// units of the box. The seat mine is on the left or, with the rival's as an inset, at full size.
// The inset lies over no part of it.
func Arrange(mode *game.Mode, inset bool, mine int) (width, height float32, boards [2]Rect) {
	w, h, u := mode.Width, mode.Height, unit(mode)
	switch {
	case mode.Seats < 2:
		return w, h, [2]Rect{{0, 0, w, h}}
	case inset:
		boards[mine] = Rect{0, stripHeight * u, w, h}
		boards[1-mine] = Rect{w - w*insetScale, (stripHeight-trayGap)*u - h*insetScale, w * insetScale, h * insetScale}
		return w, h + stripHeight*u, boards
	default:
		top := (trayHeight + trayGap) * u
		boards[mine], boards[1-mine] = Rect{0, top, w, h}, Rect{w + boardGap*u, top, w, h}
		return 2*w + boardGap*u, h + top, boards
	}
}

// at converts from the board's units to the camera's.
func (p *Place) at(x, y float32) (cameraX, cameraY float32) { return p.X + x*p.Scale, p.Y + y*p.Scale }
