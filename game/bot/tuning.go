package bot

import "github.com/accrete-game/accrete/physics"

// The ways to search.
var (
	// Hint suggests an x for the held piece, quickly enough for a browser.
	Hint = Options{Budget: 2000}
	// Demo plays in a browser.
	Demo = Options{Budget: 3000, Swap: true}
	// Full plays for a high score.
	Full = Options{Budget: 8000, Swap: true}
)

// How the budget is spent.
const (
	// It is for a board of up to usualBodies, and shrinks in proportion up to mostBodies.
	usualBodies, mostBodies = 12, 72
	// maxBudget is more than any search spends.
	maxBudget = 1_000_000
	// These shares of it go to sketching first moves, and to trying the best in the engine.
	scoutPercent, trialPercent = 8, 22
	// The fewest and the most first moves that are sketched, and the most that are tried.
	leastScouts, maxScouts, maxTrials = 12, 96, 32
	// usualTrial is the length of a trial, in steps.
	usualTrial = 72
	// sketchSteps take about as long as sketching a drop and judging the board.
	sketchSteps = 7
	// planTries are the drops that are sketched on each line, for both pieces in hand.
	planTries = 16
	// maxWidth is the most lines that a plan keeps.
	maxWidth = 64
)

// How lines are ranked, in the judge's units of cost.
const (
	// lift raises the line, in units, for the judge. It learnt from a player who
	// looks one drop ahead, and gives up on boards that a plan can still save.
	lift = 6
	// memory is the share of a line's cost that it keeps after another drop.
	// The first board is the only sure one, so it must go on counting.
	memory = 0.3
	// alike is the distance, in units, within which two boards count as one.
	alike = 1.5
	// A board over the true line costs overCost more, and leaves overPenalty on those after it.
	overCost, overPenalty = 1.5, 0.3
	// Each drop over it uses dropDanger of the line's timer, and running out costs lostPenalty.
	dropDanger, lostPenalty = 0.2, 20
)

// When a drop has played out.
const (
	// patience is the longest, in steps, that the bot watches a drop or a merge.
	patience = 2 * physics.StepsPerSecond
	// mergeSteps is the least that a trial may still run after a merge.
	mergeSteps = 40
	// A trial ends after calmSteps with nothing over calmSpeed, in units/s.
	calmSteps = 4
	calmSpeed = 4
	// urgent is the share of the line's timer after which the bot stops waiting.
	urgent = 0.07
)

// sweepSteps is how long a poured stream takes to cross the box and come back.
const sweepSteps = 5 * physics.StepsPerSecond
