package physics

// StepsPerSecond is the fixed rate of the simulation.
const StepsPerSecond = 60

const stepTime float32 = 1.0 / StepsPerSecond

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
)

var (
	substeps                  = 8
	substepTime               = stepTime / 8
	pushRate          float32 = 0.06
	leak              float32 = 0.035
	maxPush           float32 = 20
	rollingResistance float32 = 0.08
	massRatio         float32 = 4
	contactMargin     float32 = 0.2
	skin              float32 = 0.4
	lookAhead         float32 = 2
	stripWidth        float32 = 2
	nudgePasses               = 4
	maxNudge          float32 = 0.6
	leastSlack        float32 = 0.01
	restDrift         float32 = 0.02
	restSpeed         float32 = 0.5
	spread                    = true
)

const (
	supportGap      = 0.01
	firmSupport     = 2
	tilt            = 0.07
	maxSpeed        = 20000
	energyAllowance = 1.005
	sleepInterval   = 12
	calmLooks       = 2
	pairsPerBody    = 24
	sparePairs      = 4096
	maxPairs        = 1_000_000
)
