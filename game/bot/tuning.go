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

// How the budget is spent, in steps.
const (
	// ampleSteps is the most that is spent before the endgame, where most games are lost.
	ampleSteps = 6000
	// roundSteps is the least that makes one more round worth having.
	roundSteps = 700
	// sketchSteps takes about as long as sketching a drop and judging the board.
	sketchSteps = 2
	// lineSteps, five usual trials, are what a round needs for each line that it extends.
	lineSteps = 350
	// firstPercent of the budget goes to the first round, whose move is the one made.
	firstPercent = 30
)

// What is searched.
const (
	// Places are sketched across the box, for each piece in hand.
	firstPlaces, laterPlaces = 24, 12
	maxLines                 = 12

	// memory is the share of a line's cost that it keeps after another drop: a
	// gain counts for more the sooner it comes, since plans go astray.
	memory = 0.5
	// lostCost outweighs any board.
	lostCost = 1000

	// Two tried lines whose costs differ by less than alikeBoard count as one.
	// So do two ideas within both alikeSketch and alikeAim, which is in units.
	alikeBoard  = 0.3
	alikeSketch = 1.5
	alikeAim    = 9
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
