package physics

import "unsafe"

// A block holds width bodies, field by field. Flags and counts are floats
// too, so that a body is just a column of numbers.
type block struct {
	// Kept from step to step.
	x, y, r        lanes
	cos, sin       lanes
	maxX, maxY     lanes // the furthest that the centre may go
	left, bottom   lanes // with right and top, the area in which its neighbours are known
	right, top     lanes
	awake          lanes // 1 or 0
	landed         lanes // 1 once anything has pushed it
	load           lanes // the sum of its contacts' impulses in the last substep
	supports       lanes // what it touches, weighed so that firmSupport means "held"
	lean           lanes // the sum of the x of its contacts' normals
	spread         lanes // the sum of their sizes: near 0 in an upright column
	massAbove      lanes // the mass that it must stand up to, from what lies on it
	addedInertia   lanes // the inertia that its load calls for
	rollingImpulse lanes // what rolling resistance adds to roll in a substep
	restX          lanes // with restY, where it was at the last look for sleepers
	restY          lanes
	calm           lanes // looks in a row that found it still
	island         lanes // shared by bodies that fell asleep together
	vx, vy         lanes
	roll           lanes // spin × r: the speed of the rim

	// Worked out in each step.
	dx, dy                lanes // travel so far, in units/substepTime
	ax, ay, aRoll         lanes // what gravity and last substep's impulses add in a substep
	vx0, vy0, roll0       lanes // the velocity before this substep's corrections
	invMass, rollingLimit lanes
}

// A column is a block seen from one of its bodies, indexed by field. It stops
// at the last field so that it never reaches past the block.
type column [unsafe.Sizeof(block{})/4 - (width - 1)]float32

type field uintptr

const (
	fX         = field(unsafe.Offsetof(block{}.x) / 4)
	fY         = field(unsafe.Offsetof(block{}.y) / 4)
	fR         = field(unsafe.Offsetof(block{}.r) / 4)
	fCos       = field(unsafe.Offsetof(block{}.cos) / 4)
	fSin       = field(unsafe.Offsetof(block{}.sin) / 4)
	fMaxX      = field(unsafe.Offsetof(block{}.maxX) / 4)
	fMaxY      = field(unsafe.Offsetof(block{}.maxY) / 4)
	fLeft      = field(unsafe.Offsetof(block{}.left) / 4)
	fBottom    = field(unsafe.Offsetof(block{}.bottom) / 4)
	fRight     = field(unsafe.Offsetof(block{}.right) / 4)
	fTop       = field(unsafe.Offsetof(block{}.top) / 4)
	fAwake     = field(unsafe.Offsetof(block{}.awake) / 4)
	fLanded    = field(unsafe.Offsetof(block{}.landed) / 4)
	fLoad      = field(unsafe.Offsetof(block{}.load) / 4)
	fSupports  = field(unsafe.Offsetof(block{}.supports) / 4)
	fLean      = field(unsafe.Offsetof(block{}.lean) / 4)
	fSpread    = field(unsafe.Offsetof(block{}.spread) / 4)
	fMassAbove = field(unsafe.Offsetof(block{}.massAbove) / 4)
	fRestX     = field(unsafe.Offsetof(block{}.restX) / 4)
	fRestY     = field(unsafe.Offsetof(block{}.restY) / 4)
	fCalm      = field(unsafe.Offsetof(block{}.calm) / 4)
	fIsland    = field(unsafe.Offsetof(block{}.island) / 4)
	fVX        = field(unsafe.Offsetof(block{}.vx) / 4)
	fVY        = field(unsafe.Offsetof(block{}.vy) / 4)
	fRoll      = field(unsafe.Offsetof(block{}.roll) / 4)
	fDX        = field(unsafe.Offsetof(block{}.dx) / 4)
	fDY        = field(unsafe.Offsetof(block{}.dy) / 4)
	fAX        = field(unsafe.Offsetof(block{}.ax) / 4)
	fAY        = field(unsafe.Offsetof(block{}.ay) / 4)
	fARoll     = field(unsafe.Offsetof(block{}.aRoll) / 4)
	fInvMass   = field(unsafe.Offsetof(block{}.invMass) / 4)

	// keptFields counts the fields that outlive a step. In a column they are width apart.
	keptFields = fDX / width
)

// An id numbers the walls and then the bodies: body i has id i+walls. A wall
// is a body that cannot move, has no radius and lies on the wall's line.
type id = int32

const (
	floor id = iota
	ceiling
	leftWall
	rightWall
	walls
)

// wallNormals point into the box.
var wallNormals = [walls][2]float32{floor: {0, 1}, ceiling: {0, -1}, leftWall: {1, 0}, rightWall: {-1, 0}}

// offset is where a body's column starts, in bytes from the first block.
func offset(b id) uint32 {
	return uint32(b)/width*uint32(unsafe.Sizeof(block{})) + uint32(b)%width*4
}

func (w *World) base() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(w.blocks)) }

// at is the column of b, which must be in range: nothing checks it.
func (w *World) at(b id) *column { return (*column)(unsafe.Add(w.base(), offset(b))) }

// end is one past the last id.
func (w *World) end() id { return id(len(w.tags)) + walls }

// moving is every block but the walls'.
func (w *World) moving() []block { return w.blocks[walls/width:] }

// fitBlocks sizes the blocks to whole groups and blanks the spare columns,
// which then act as sleeping bodies that touch nothing.
func (w *World) fitBlocks() {
	padded := (w.end() + group - 1) / group * group
	for len(w.blocks) < int(padded/width) {
		w.blocks = append(w.blocks, block{})
	}
	w.blocks = w.blocks[:padded/width]
	for b := w.end(); b < padded; b++ {
		w.at(b).blank()
	}
}

func (c *column) blank() {
	for f := range keptFields {
		c[f*width] = 0
	}
	c[fR], c[fCos] = 1, 1
}
