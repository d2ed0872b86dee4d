package input

// Phase is what a mouse, pen or finger has just done.
type Phase uint8

// The phases of a pointer.
const (
	Moved Phase = iota
	Pressed
	Released
	Cancelled
)

type pointer struct {
	down bool
	id   int32
}

// Pointer reads pointer id at x and y, which are shares of the canvas. A piece
// drops on release, so that a finger can slide to its aim first. While one pointer
// is down the others are ignored.
func (r *Reader) Pointer(phase Phase, id int32, x, y float32) {
	p := &r.pointer
	if r.menu || p.down && p.id != id {
		return
	}
	switch phase {
	case Moved:
		r.aim(AimAt, x, y)
	case Pressed:
		*p = pointer{down: true, id: id}
		r.aim(AimAt, x, y)
		r.push(Grab, 0)
	case Released:
		if p.down {
			r.aim(AimAt, x, y)
			r.push(Drop, 0)
		}
		p.down = false
	case Cancelled:
		p.down = false
	}
}
