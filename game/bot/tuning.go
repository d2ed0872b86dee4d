package bot

// The ways to search.
var (
	// Hint suggests an x for the held piece, quickly enough for a browser.
	Hint = Options{Budget: 2000}
	// Demo plays in a browser, a search to each drop.
	Demo = Options{Budget: 3000, Swap: true}
	// Full plays for a high score.
	Full = Options{Budget: 4000, Swap: true}
)

var (
	trialPercent         = 50
	usualTrial           = 65
	maxPlaces            = 40
	sketchSteps          = 2
	maxDepth             = 3
	maxWidth             = 64
	planPlaces           = 9
	memory       float32 = 0.5
	alike        float32 = 0.03
	lostCost     float32 = 1000
	trialSteps           = 110
	mergeSteps           = 40
	calmSteps            = 4
	calmSpeed    float32 = 6
	patience             = 120
	urgent       float32 = 0.3
	sweepSteps           = 300
)
