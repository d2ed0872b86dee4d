package bot

// The ways to search. A trial of one drop takes about 70 steps.
var (
	// Hint suggests an x for the held piece, quickly enough for a browser.
	Hint = Options{Budget: 1200}
	// Demo plays in a browser, a search to each drop.
	Demo = Options{Budget: 2000, Swap: true}
	// Full plays for a high score.
	Full = Options{Budget: 3000, Swap: true}
)

var (
	explorePercent         = 75
	maxSpread              = 256
	sameAim        float32 = 1
	doubt          float32 = 0.3
	trialSteps             = 110
	mergeSteps             = 40
	calmSteps              = 4
	calmSpeed      float32 = 6
	patience               = 120
	sweepSteps             = 300
)
