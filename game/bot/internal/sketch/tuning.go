package sketch

// Time passes in ticks, and lengths are the game's. The values in this block
// were fitted to where the engine leaves the pieces in games of Grand.
const (
	// Gravity, in units/tick². Contacts are soft, so a pile at rest is given
	// little of it: under its full weight it would sag and merge.
	restingPull = 0.004
	shakenPull  = 0.016 // after a merge, which may have taken a support away
	loosePull   = 0.032 // on the piece that was dropped or made

	impact = 0.0032 // turns the speed of a fall, in units/s, into that of its landing, in units/tick
	drag   = 0.963  // the share of its speed that a piece keeps from tick to tick
	grip   = 0.05   // the speed that the floor takes in a tick, in units/tick
	rise   = 0.3    // the fastest that a piece is pushed upward, in units/tick

	dropTicks  = 70 // the longest that a drop is followed
	mergeTicks = 40 // the same, after a merge
	roomPasses = 14 // to make room for a new piece, without giving speed

	// A board is at rest after calmTicks with nothing over calmSpeed, in units/tick.
	calmTicks = 4
	calmSpeed = 0.11
)

const (
	// touchGap, in units, is the gap at which equal pieces merge.
	touchGap = 0.1
	// skin is the gap, in units, within which two pieces are watched as a pair.
	skin = 4
	// maxPieces bounds the work on a custom board, which grows with its square.
	maxPieces = 48
)
