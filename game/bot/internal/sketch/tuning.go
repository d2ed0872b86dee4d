package sketch

// Time passes in ticks, and lengths are the game's. The values in this block
// were fitted so that the judge rates a sketch as it does the engine's board.
const (
	// Gravity, in units/tick². Contacts are soft, so a pile at rest is given
	// little of it: under its full weight it would sag and merge.
	restingPull = 0.0044
	shakenPull  = 0.011 // after a merge, which may have taken a support away
	loosePull   = 0.019 // on a loose piece: the one that was dropped or made

	impact = 0.006 // turns the speed of a fall, in units/s, into that of its landing, in units/tick
	drag   = 0.992 // the share of its speed that a piece keeps from tick to tick
	rise   = 0.235 // the fastest that a piece is pushed upward, in units/tick

	// The speed, in units/tick, that friction takes in a tick.
	floorGrip = 0.01
	pileGrip  = 0.09 // from a piece that is held and not loose

	dropTicks  = 270 // the longest that a drop is followed
	mergeTicks = 60  // the least that may still pass after a merge
	tickPasses = 2   // over the contacts
	roomPasses = 40  // to make room for a new piece, without giving speed

	// A board is at rest after calmTicks with nothing over calmSpeed, in units/tick.
	calmTicks = 4
	calmSpeed = 0.022
)

const (
	// touchGap, in units, is the gap at which equal pieces merge.
	touchGap = 0.1
	// hair keeps a length that is divided by from being zero.
	hair = 0.0001
	// skin is the gap, in units, within which two pieces are watched as a pair.
	skin = 4
	// maxPieces bounds the work on a custom board, which grows with its square.
	maxPieces = 48
)
