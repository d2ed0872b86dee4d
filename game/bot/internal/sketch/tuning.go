package sketch

// The sketch is the engine's scheme at a fifth of its rate. Lengths are the
// game's, and times are in seconds. BenchmarkDrop shows what a change costs in
// time and in likeness to the engine.

// Time.
const (
	substepRate = 90
	// A tick is up to maxSubsteps on one set of contacts, in which no disc goes further than maxTravel.
	maxSubsteps = 6
	maxTravel   = 2.9

	// A drop is followed until it is followTime old, and for leastFollowTime after it lands or anything merges.
	followTime, leastFollowTime = 2, 0.8
	// It ends sooner after calmTime with every disc held and under calmSpeed.
	calmTime, calmSpeed = 0.05, 4
)

// Finding contacts, by the gap between two discs.
const (
	searchGap  = 2.5  // it is looked at in every tick
	margin     = 0.5  // it is a contact, even if it is not closing
	touchGap   = 0.08 // twins merge, and an impact is passed on
	restingGap = 0.05 // it may bear a load when the board is loaded
)

// The spring between two discs. Walls are rigid.
const (
	// spring is the share of an overlap that a substep pushes out, and leak
	// the share of its impulse that a contact forgets.
	spring, leak = 0.15, 0.03
	// Overlap beyond slop is nudged out, until less than tolerance of it is left.
	slop, tolerance = 0.25, 0.05
	// Each of nudgePasses parts a pair at up to nudgeSpeed. The upper disc takes upwardBias more than half.
	nudgePasses, nudgeSpeed, upwardBias = 2, 25, 0.4

	restingTicks, restingSubsteps = 6, 4 // to find the forces in a pile
	impactPasses                  = 6    // to pass on the impact of a landing
)

// What the engine does to a disc that is held, see physics/tuning.go.
const (
	loadPerMass, maxInertia = 10_000, 30
	buriedDrag              = 1 // the share of its speed that it loses in a second
	tilt                    = 0.19
	// Rolling resistance grows by settling each second from settleFrom.
	resistance, settleFrom, settling = 0.16, 1.4, 1.1
)

const (
	// wallOffset is how far from a wall the game lets go of a piece, on average.
	wallOffset = 0.2
	// epsilon keeps a length that is divided by from being zero.
	epsilon = 0.0001
	// far is well outside any box, and maxSkip is the furthest that a link goes unchecked.
	far, maxSkip = 1000, 100
	// maxPieces bounds the work on a custom board, which grows with its square.
	maxPieces = 48
)
