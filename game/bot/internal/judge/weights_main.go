package judge

// Main is a rounded blend of tuning runs, with no weight below zero, in the
// order of the features. "go run ./game/bot/tune" writes this file anew.
var Main = Weights{
	1.800, 0.000, 0.500, 0.000, 0.000, 2.800, 1.600, 0.000,
	1.300, 1.600, 1.800, 1.200, 1.000, 1.000, 0.000, 1.500,
	0.000, 3.300, 5.000, 0.600, 0.000, 1.600, 1.600, 0.000,
	0.400, 1.000, 0.500, 0.600, 0.500, 1.300, 0.600, 0.600,
	3.000, 4.000, 3.000, 14.000, 0.000, 1.200, 0.000, 0.200,
}
