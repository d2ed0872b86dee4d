package physics

import "unsafe"

// A block holds width bodies. Flags and counts are floats too, so that a body
// is just a column of numbers.
//
// Its fields come in lines of four, and the gaps between them hold the same lines
// of the other blocks in its chunk. So a pass over the bodies reads only the lines
// that it needs, one after another. A block must therefore never be copied.
type block struct {
	// What contacts read and write.
	velocity     tuple // vx, vy and roll, which is spin × r: the speed of the rim
	_            gap
	travel       tuple // so far in this step, in units/substepTime
	_            gap
	place        tuple // x, y, r and, for this step, the inverse of its inertia
	_            gap
	loads        tuple // fLoad to fSpread
	_            gap
	bearing      tuple // fMassAbove to fWallY
	_            gap
	acceleration tuple // what gravity and last substep's impulses add to velocity in a substep
	_            gap

	awake          lanes // 1 or 0
	landed         lanes // 1 once anything has pushed it
	neighbours     lanes // how many other bodies it touches
	addedInertia   lanes // the inertia that its load calls for
	_              gap
	cos, sin       lanes
	maxX, maxY     lanes // the furthest that the centre may go
	_              gap
	left, bottom   lanes // with right and top, its bounds: the area in which its neighbours are known
	right, top     lanes
	_              gap
	restX, restY   lanes // where it was at the last look for sleepers
	calm           lanes // looks in a row that found it still
	island         lanes // shared by bodies that fell asleep together
	_              gap
	startX, startY lanes // where it was before it last moved
	_              [2]lanes
	_              gap

	// What each substep uses.
	ax, ay, aRoll   lanes // acceleration, while the substeps run
	rollingImpulse  lanes // what rolling resistance adds to roll in a substep
	_               gap
	vx0, vy0, roll0 lanes // the velocity before this substep's corrections
	rollingLimit    lanes
}

type (
	gap   [chunkBodies/width - 1]tuple
	chunk struct {
		_ gap
		_ block
	}
)

// A field is the place of one of a body's numbers, counted from its first.
type field uintptr

// The fields of the tuples.
const (
	fX       = field(unsafe.Offsetof(block{}.place) / 4)
	fY       = fX + 1
	fR       = fY + 1
	fInvMass = fR + 1

	fLoad     = field(unsafe.Offsetof(block{}.loads) / 4) // the sum of its contacts' impulses in the last substep
	fSupports = fLoad + 1                                 // what it touches, counted so that firmSupport means "held"
	fLean     = fSupports + 1                             // the sum of the level parts of its contacts' normals
	fSpread   = fLean + 1                                 // the sum of their sizes: near 0 in an upright column

	fMassAbove = field(unsafe.Offsetof(block{}.bearing) / 4) // the mass that it must stand up to
	fOnSlope   = fMassAbove + 1                              // above 0 if it lies on a fixed slope

	fWallX = fOnSlope + 1 // with fWallY, the normal of a wall
	fWallY = fWallX + 1

	fAX   = field(unsafe.Offsetof(block{}.acceleration) / 4)
	fVX   = field(unsafe.Offsetof(block{}.velocity) / 4)
	fVY   = fVX + 1
	fRoll = fVY + 1
	fDX   = field(unsafe.Offsetof(block{}.travel) / 4)
	fDY   = fDX + 1

	tupleFields = field(unsafe.Offsetof(block{}.awake) / 4)
)

// The other fields.
const (
	fRollingImpulse = field(unsafe.Offsetof(block{}.rollingImpulse) / 4)
	fAwake          = field(unsafe.Offsetof(block{}.awake) / 4)
	fLanded         = field(unsafe.Offsetof(block{}.landed) / 4)
	fNeighbours     = field(unsafe.Offsetof(block{}.neighbours) / 4)
	fAddedInertia   = field(unsafe.Offsetof(block{}.addedInertia) / 4)
	fCos            = field(unsafe.Offsetof(block{}.cos) / 4)
	fSin            = field(unsafe.Offsetof(block{}.sin) / 4)
	fMaxX           = field(unsafe.Offsetof(block{}.maxX) / 4)
	fMaxY           = field(unsafe.Offsetof(block{}.maxY) / 4)
	fLeft           = field(unsafe.Offsetof(block{}.left) / 4)
	fBottom         = field(unsafe.Offsetof(block{}.bottom) / 4)
	fRight          = field(unsafe.Offsetof(block{}.right) / 4)
	fTop            = field(unsafe.Offsetof(block{}.top) / 4)
	fStartX         = field(unsafe.Offsetof(block{}.startX) / 4)
	fStartY         = field(unsafe.Offsetof(block{}.startY) / 4)
	fRestX          = field(unsafe.Offsetof(block{}.restX) / 4)
	fRestY          = field(unsafe.Offsetof(block{}.restY) / 4)
	fCalm           = field(unsafe.Offsetof(block{}.calm) / 4)
	fIsland         = field(unsafe.Offsetof(block{}.island) / 4)
)

// keptFields are those that outlive a step.
var keptFields = [...]field{
	fX, fY, fR, fVX, fVY, fRoll, fCos, fSin, fMaxX, fMaxY, fLeft, fBottom, fRight, fTop,
	fAwake, fLanded, fLoad, fSupports, fLean, fSpread, fMassAbove, fOnSlope, fNeighbours,
	fAddedInertia, fRollingImpulse, fRestX, fRestY, fCalm, fIsland,
}

// numbers is the tuples of a block, seen from one of its bodies.
type numbers [tupleFields]float32

// A column is one body of a block.
type column struct {
	block unsafe.Pointer
	lane  field
}

func (c column) at(f field) *float32 {
	if f < tupleFields {
		c.lane *= rowSize / 4
	}
	return (*float32)(unsafe.Add(c.block, (f+c.lane)*4))
}

func (c column) get(f field) float32    { return *c.at(f) }
func (c column) set(f field, v float32) { *c.at(f) = v }

func (c column) awake() bool { return c.get(fAwake) != 0 }

func (c column) centre() vec { return vec{float64(c.get(fX)), float64(c.get(fY))} }

func (c column) velocity() vec { return vec{float64(c.get(fVX)), float64(c.get(fVY))} }

func (c column) radius() float64 { return float64(c.get(fR)) }

func (c column) bounds() bounds {
	n := (*[3*width + 1]float32)(unsafe.Add(c.block, (fLeft+c.lane)*4))
	return bounds{n[0], n[width], n[2*width], n[3*width]}
}

func (c column) blank() {
	for _, f := range &keptFields {
		c.set(f, 0)
	}
	c.set(fR, 1)
	c.set(fCos, 1)
}

// An id numbers the walls and then the bodies: body i has id i+walls. A wall
// is a body that cannot move, has no radius and lies on the wall's line. The
// segments of obstacles have ids below zero, see segmentID.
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

// The sizes in bytes of a chunk, and of a body's row in a tuple.
const chunkSize, rowSize = uint32(unsafe.Sizeof(chunk{})), 16

// offset is where a body's numbers start, in bytes from the first chunk.
func offset(b id) uint32 { return uint32(b)/chunkBodies*chunkSize + uint32(b)%chunkBodies*rowSize }

func (w *World) base() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(w.chunks)) }

// at is the column of b, which must be in range: nothing checks it.
func (w *World) at(b id) column {
	return column{unsafe.Add(w.base(), offset(b&^(width-1))), field(uint32(b) % width)}
}

// blockOf is the block that holds b, which must be in range.
func (w *World) blockOf(b id) *block { return (*block)(w.at(b).block) }

// tuples is the quicker way to the tuples of b, which must be in range.
func (w *World) tuples(b id) *numbers { return (*numbers)(unsafe.Add(w.base(), offset(b))) }

// firstOf is the id of a block's first body.
func (w *World) firstOf(b *block) id {
	at := uint32(uintptr(unsafe.Pointer(b)) - uintptr(w.base()))
	return id(at/chunkSize*chunkBodies + at%chunkSize/rowSize)
}

// end is one past the last id.
func (w *World) end() id { return id(len(w.tags)) + walls }

// paddedEnd is end, rounded up to a whole group.
func (w *World) paddedEnd() id { return (w.end() + group - 1) / group * group }

// fitBlocks sizes the chunks and blanks the spare columns of the last group,
// which then act as sleeping bodies that touch nothing.
func (w *World) fitBlocks() {
	padded := w.paddedEnd()
	chunks := int(padded+chunkBodies-1) / chunkBodies
	for len(w.chunks) < chunks {
		w.chunks = append(w.chunks, chunk{})
	}
	w.chunks = w.chunks[:chunks]
	for b := w.end(); b < padded; b++ {
		w.at(b).blank()
	}
}
