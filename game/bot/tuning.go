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
	screenPercent, trialPercent = 8, 22
	// The fewest and the most first moves that are sketched, and the most that are tried.
	leastScreened, maxScreened, maxTrials = 12, 96, 32
	// usualTrial is the length of a trial, in steps.
	usualTrial = 72
	// sketchSteps take about as long as sketching a drop and judging the board.
	sketchSteps = 7
	// planTries are the drops that are sketched on each line, for both pieces in hand.
	planTries = 16
	// maxWidth is the most lines that the beam keeps.
	maxWidth = 64
)

// How lines are ranked, in the judge's units of cost.
const (
	// lineRaise raises the line, in units, for the judge. It learnt from a player who
	// looks one drop ahead, and gives up on boards that a plan can still save.
	lineRaise = 6
	// parentShare is the share of a line's cost that it keeps after another drop.
	// The first board is the only sure one, so it must go on counting.
	parentShare = 0.3
	// alike is the distance, in units, within which two boards count as one.
	alike = 1.5
	// A board over the true line costs overCost more, and leaves overPenalty on those after it.
	overCost, overPenalty = 1.5, 0.3
	// Each drop over it uses dropDanger of the line's timer, and running out costs lostPenalty.
	dropDanger, lostPenalty = 0.2, 20
)

// How the engine planner searches.
const (
	// maxAims is the most that are tried with each piece in hand.
	maxAims = 65
	// releasePoints stand for all the places where a piece can be let go.
	releasePoints = 17
)

// What the engine planner counts against a board.
const (
	// Each piece costs pieceCost, and areaCost for each unit of its squared radius, so merging pays.
	pieceCost, areaCost = 0.5, 1
	// shallowCost is for a piece that reaches the launcher, and dangerCost for the whole of the line's timer.
	shallowCost, dangerCost = 6, 30
	// buriedCost is for a piece right under a larger one. It halves at a gap of 1/buriedFalloff.
	buriedCost, buriedFalloff = 1.5, 2
	// aloneCost is for a piece with no twin or slightly larger piece near it.
	aloneCost = 1.5
	// stoneCost is for a stone in the queue, and is what one that is sent earns. On the board it costs as any body does.
	stoneCost = 0.5
)

// nearnessByTiers is the share of aloneCost that touching a piece saves, by how many tiers larger that is.
var nearnessByTiers = [...]float32{1, 0.6, 0.2}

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

// How the pour planner rates a place to land.
const (
	pourAims = 33
	// pourHeightCost is for landing at the line, and pourSideCost for landing a whole
	// width from where the tier belongs: the small on the left, the large on the right.
	pourHeightCost, pourSideCost = 5, 1
	// pourReach is the gap, in radii of the largest dealt piece, at which a neighbour stops counting.
	pourReach = 1.5
)

// pourWorthByTiers is for touching a piece, from two tiers smaller than the held one upward.
var pourWorthByTiers = [...]float32{-0.85, -0.3, 1.4, 0.9, 0.25, 0.1, -0.2}
