package game

import "github.com/accrete-game/accrete/physics"

const (
	// DangerSteps is how long a piece may keep its top above the line.
	DangerSteps = 3 * physics.StepsPerSecond

	// warningSteps is how long a piece is above the line before the player is
	// warned, so that one that merely bounces over it raises no alarm.
	warningSteps = physics.StepsPerSecond / 2

	// chainSteps is the longest pause between two merges of one chain.
	chainSteps = physics.StepsPerSecond

	// AimsPerUnit is the number of places to drop from in one unit of width.
	AimsPerUnit = 16

	// A dropped piece is offset sideways by this much, in units, so that
	// pieces dropped on one spot tumble instead of stacking.
	minOffset, maxOffset = 0.1, 0.3

	// rowGap is the room, in units, between the largest pieces of a poured
	// row. It outlasts two offsets, so that a row does not merge in the hand.
	rowGap = 0.75

	// hitSpeed is the closing speed, in units/s, from which a bounce is worth
	// a sound.
	hitSpeed = 12

	// maxHits caps the bounces reported in a step: an avalanche has hundreds.
	maxHits = 16
)

// How stones pass between two boards.
const (
	// StoneFlight is the steps from a merge until its stones join the rival's
	// queue, and so how far a board can run ahead of the other: see [Lead].
	StoneFlight = physics.StepsPerSecond

	// StoneWait is the steps for which they then wait, and can be cancelled.
	StoneWait = 2 * physics.StepsPerSecond

	// Stones fall stoneGapSteps apart, at stoneToss units/s.
	stoneGapSteps, stoneToss = 6, 60

	// After stoneBurst of them in quick succession, they fall floodGapSteps apart.
	// Otherwise mashing the button would bury the rival before its own box overflowed.
	stoneBurst, floodGapSteps = 10, 50

	// crumbleGap is how near, in units, a stone must lie to a merge to crumble.
	crumbleGap = 1

	// Each round has drawsPerRound numbers of the seed's streams to itself. The
	// places of stones take theirs from stoneDraws on.
	drawsPerRound, stoneDraws = 1 << 16, 1 << 29
)
