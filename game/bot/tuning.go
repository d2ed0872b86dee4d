package bot

import "github.com/accrete-game/accrete/physics"

// The ways to search.
var (
	// Hint suggests an x for the held piece, quickly enough for a browser.
	Hint = Options{Budget: 3000}
	// Demo plays in a browser.
	Demo = Options{Budget: 3000, Swap: true}
	// Full plays for a high score.
	Full = Options{Budget: 10_000, Swap: true}
)

// How the budget is spent.
const (
	// trialPercent of it goes to trying first moves in the engine.
	trialPercent = 60
	// usualTrial is the length of a trial, in steps.
	usualTrial = 72
	// sketchSteps take about as long as sketching a drop and judging the board.
	sketchSteps = 3

	// Places across the box for each piece in hand: the most that are tried, and those sketched.
	maxPlaces, planPlaces = 48, 9
	// maxWidth is the most lines that a plan keeps.
	maxWidth = 64
)

// How lines are ranked, in the judge's units of cost.
const (
	// memory is the share of a line's cost that it keeps after another drop.
	// The first board is the only sure one, so it must go on counting.
	memory = 0.9
	// alike is the difference under which two lines count as one.
	alike = 0.1
	// dangerCost is for a first move that leaves a piece over the line, and
	// lostCost for one that loses the game.
	dangerCost, lostCost = 20, 1000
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
	urgent = 0.3
)

// sweepSteps is how long a poured stream takes to cross the box and come back.
const sweepSteps = 5 * physics.StepsPerSecond
