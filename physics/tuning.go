package physics

// StepsPerSecond is the fixed rate of the simulation.
const StepsPerSecond = 60

// Time.
const (
	stepTime float32 = 1.0 / StepsPerSecond
	// substeps are the solver's passes in a step. Fewer are faster, but a hard
	// blow then dents a pile for a frame.
	substeps    = 8
	substepTime = stepTime / substeps
	// fastSpeed, in units/s, is above any in play. A body that is faster, and
	// moves more than its diameter in a step, has contacts found every substep.
	fastSpeed = 600
	// maxSpeed, in units/s, is above that of a fall through the largest box.
	maxSpeed = 20_000
)

// What a contact does.
const (
	// restingSpeed is the closing speed, in units/s, below which a contact
	// absorbs instead of bouncing. Without it a body under gravity never stops.
	restingSpeed = 3.0
	// dustSpeed, in units/s, is what rounding leaves on a body that is held.
	dustSpeed = 0.05
	// touchGap, in units, is the gap that still looks like touching.
	touchGap = 0.1
	// snapGap, in units, and snapSpeed, in units/s, are the rounding error
	// within which a pushed body counts as exactly against a wall.
	snapGap   = 0.001
	snapSpeed = 0.001
	// energyAllowance is how far the world's energy may rise above its start:
	// room for rounding, and for the little that contacts store.
	energyAllowance = 1.005
	// settledAllowance is the same above its lowest, for a settled pile on ice.
	settledAllowance = 1.00002
)

// Bouncing true.
const (
	// livelyRestitution is that from which a blow is passed from ball to ball.
	// Below it a blow dies within a ball or two, and sharing it is as good.
	livelyRestitution = 0.5
	// relayPasses is the most passes over the contacts that a step spends on it.
	relayPasses = 16
	// relaySteps is the steps of gravity that a blow must also outrun, in full
	// if it slants by relaySlope or more. A slower one may be just a pile's
	// weight, and would never die down.
	relaySteps = 6
	relaySlope = 0.05
	// maxFlightLag, in units, is the most that a step lifts a falling body back
	// onto its parabola. More could press it into what is above.
	maxFlightLag = 0.02
)

// Obstacles.
const (
	// obstacleSlop, in units, is how far a body may be inside an obstacle, and
	// grazeDepth how far its path may be and still count as passing by.
	obstacleSlop = 0.002
	grazeDepth   = 0.004
	// stuckSlop is the rounding, as a share of its distance from the axis, by
	// which a body that has no room may sink further into a segment.
	stuckSlop = 1e-4
	// axisMargin, in units, is the nearest that a new body's centre is moved to an axis.
	axisMargin = 0.05
	// maxCovers is the most of a body's other segments that are asked whether they hide one.
	maxCovers = 32
	// pathSlop is the share by which a straight move may cut a corner. So no body
	// passes a gap that is narrower than itself by more.
	pathSlop = 0.01
	// segmentLookAhead is the steps over which a normal is aimed. With just one,
	// a body that speeds up would reach a plane that was not meant for it.
	segmentLookAhead = 2
	// A normal that is more than roundSlope from square to a segment is on its
	// round end. Up to flatSlope, that end still holds a body as its side does.
	roundSlope = 1e-6
	flatSlope  = 1e-3
	// floorSlope is the steepest on which a lone body comes to rest.
	floorSlope = 0.02
	// skimSlope is the steepest approach that counts as following a rail.
	skimSlope = 0.3
	// A move that ends in an obstacle gets pushOutPasses to leave it, and is
	// then halved, up to keepOutTries times. A new body gets placingPasses.
	pushOutPasses = 4
	keepOutTries  = 8
	placingPasses = 32
)

// The spring between two bodies. Walls are rigid.
const (
	// pushRate is the share of an overlap that a substep pushes out, and leak
	// the share of its impulse that a contact forgets. Their ratio is the
	// stiffness; above 2, the slowest sway of a deep pile grows.
	pushRate = 0.06
	leak     = 0.035
	// maxPush, in units/s, is the fastest that a spring parts two bodies.
	maxPush = 20
)

// Bearing a load. A spring's stiffness goes with the mass on its ends, so a
// slow body that is held in a pile gets more inertia, but no more weight.
const (
	// loadPerMass, in units/s², is the most load that one unit of inertia
	// bears. It caps the overlap near 0.01 units however deep the pile is.
	loadPerMass = 4000
	// inertiaRate is how much of the way inertia follows the load in a step, and
	// maxInertia its limit, in multiples of the body's mass.
	inertiaRate = 0.2
	maxInertia  = 64
	// massRatio is the most by which a body outweighs the inertia of the one
	// that it lands on. Unlike the load, this is known before the blow.
	massRatio = 4
	// inertiaSpeed, in units/s, is the speed from which a body has just its own
	// mass, so that nothing hits harder than it should.
	inertiaSpeed = 30
	// squareSlope is how far from upright a blow is square even on ice. Friction adds to it.
	squareSlope = 0.02
	// A buried body loses buriedDrag of its speed in a step, up to maxDrag
	// units/s. That ends the sway of a deep pile, and barely slows a collapse.
	buriedDrag = 0.2
	maxDrag    = 0.5
)

// Rolling and tipping.
const (
	// rollingResistance is the lever of a body's load, as a share of its radius.
	rollingResistance = 0.08
	// fullGrip is the friction below which rolling resistance fades, to none on ice.
	fullGrip = 0.1
	// fullLoss is the same for what restitution lacks of 1.
	fullLoss = 0.05
	// tilt is the least slope that a body feels on top of another.
	tilt = 0.12
	// supportGap, in units, is the gap within which a neighbour counts as a
	// support, and firmSupport the number of supports that hold a body.
	supportGap  = 0.01
	firmSupport = 2
)

// Making room for a new body.
const (
	nudgePasses = 4
	// maxNudge, in units/s, is the fastest that a body is moved aside.
	maxNudge = 42
	// minStartOverlap, in units, is the overlap that is left to the spring.
	minStartOverlap = 0.01
	// minBlowOverlap is the same among lively balls, which a spring would set moving.
	minBlowOverlap = 0.0005
	// jamOverlap, in units, is more than any load at rest presses in.
	jamOverlap = 0.025
	// upwardBias is the extra share of a nudge that the upper body takes. It
	// carries overlap to the surface, where an even split would only spread it.
	upwardBias = 0.4
	// A pair whose normal is within levelSlope of level, and that parted by
	// less than stuckShare of what was due, is buckled by buckleShare of that.
	levelSlope  = 0.2
	stuckShare  = 0.1
	buckleShare = 0.3
	// Nudging gives up after nudgePatience seconds in which the overlap did
	// not fall to nudgeProgress of its least.
	nudgePatience = 1.5
	nudgeProgress = 0.98
)

// Coming to rest.
const (
	// sleepInterval is the steps between looks for sleepers. A body is calm if
	// it moved less than restDrift units and is slower than restSpeed units/s,
	// and may sleep after calmLooks such looks in a row.
	sleepInterval = 10
	calmLooks     = 2
	restDrift     = 0.02
	restSpeed     = 0.5
	// iceStrictness is the share of restDrift that is left without friction, to a
	// body whose load is less than unladen times its weight.
	iceStrictness = 0.1
	unladen       = 1.05
	// From settleFrom steps after the last arrival, and over settleSteps more,
	// a world settles: rolling resistance and tilt grow by these amounts, and
	// the measures of calm, and the worth of one look, by this share. Most drops have played out before
	// then, and the rest no longer go on for seconds.
	settleFrom        = 84
	settleSteps       = 54
	settledResistance = 0.5
	settledTilt       = 0.2
	settledLeeway     = 3
	// brakingSpeed, in units/s, is the speed at which even a body that rolls
	// down another meets a settled world's full resistance.
	brakingSpeed = 60
)

// Finding contacts.
const (
	// contactMargin, in units, is the gap within which any pair is a contact.
	contactMargin = 0.2
	// maxFallMargin, in units, is the most that gravity adds to it all round.
	maxFallMargin = 0.1
	// A body's area covers lookAhead steps of its path, and a skin of skinShare
	// of its radius, up to maxSkin units. More means rarer but dearer searches.
	lookAhead = 2
	skinShare = 0.25
	maxSkin   = 0.4
	// From straysFrom bodies, a search is only around the strays if there is under
	// one to bodiesPerStray. Bounds then cover up to farLookAhead steps, or farRun units.
	straysFrom     = 150
	bodiesPerStray = 5
	farLookAhead   = 8
	farRun         = 4
	// From sortedFrom bodies, which outgrow a processor's cache, contacts are
	// dealt in the order of their bodies, taken sortedRun at a time.
	sortedFrom = 10_000
	sortedRun  = 64
	// spacedFrom is the number of bodies from which there are enough contacts to fill the gaps that spacing leaves.
	spacedFrom = 150
	// The grid over the obstacles has cellsPerSegment cells for each, of at least
	// minCell units. It is dropped if they list a segment maxCellsPerSegment times.
	cellsPerSegment    = 4
	minCell            = 4
	maxCellsPerSegment = 64
	// stripWidth is that of the sweep's strips, in mean widths of a body's bounds.
	// It sets the order of contacts, and so an arcade world's must stay as it is.
	stripWidth       = 4
	arcadeStripWidth = 2
	// The search looks less far ahead when it finds more than pairsPerBody for
	// each body and sparePairs, and never lists more than maxPairs.
	pairsPerBody = 24
	sparePairs   = 4096
	maxPairs     = 1_000_000
	// A world may begin with heapedPerBody pairs that overlap for each body, which
	// is twice what a dense pile has, and spareHeaped more: 150 bodies on one spot.
	heapedPerBody = 8
	spareHeaped   = 10_000
	// segmentEffort is the cost of looking at a segment, against that of a contact.
	segmentEffort = 3
)
