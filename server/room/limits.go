package room

import (
	"time"

	"github.com/accrete-game/accrete/physics"
)

// The limits that docs/api.md states. Those of an address let a school of a
// thousand play at once, and all connect again together when its network comes back.
const (
	maxRooms                 = 4000
	maxRoomsOfAddress        = 600
	maxConnectionsOfAddress  = 1500
	connectionsPerSecond     = 50 // of an address, after a burst of as many as it may hold
	maxMessageBytes          = 512
	messagesPerSecond, burst = 40, 120 // of a connection; play sends 10 a second

	helloTimeout = 10 * time.Second
	pingEvery    = 15 * time.Second // and as long for the answer
	closeTimeout = 2 * time.Second  // to pass on a refusal

	idleTimeout  = 30 * time.Minute // with no match on
	emptyTimeout = 2 * time.Minute  // after a match, with nobody connected

	// maxStillSteps is how long a round waits for its first drop.
	maxStillSteps = 2 * 60 * physics.StepsPerSecond
)

// The room's clock.
const (
	stepTime = time.Second / physics.StepsPerSecond

	// allowance is how long a seat may hold up a match, in all.
	allowance = 30 * time.Second

	// slack is how far the clock runs ahead of the confirmed steps before it waits, and a seat is
	// late. It covers the round trip, and finding the room again after a cut of a whole allowance.
	slack = 3 * time.Second

	// headStart is how far ahead of the clock a step may be confirmed.
	headStart = time.Second / 2

	// excuse is how long a seat that was kept waiting may take to get going again.
	excuse = 2 * time.Second

	// countdown is as long as on one screen, to the nearest tick.
	countdown = 2 * time.Second

	tickEvery = 250 * time.Millisecond

	// heartbeat is the longest that a seat hears nothing, so that it can tell when its connection is dead.
	heartbeat = 2 * time.Second

	// judgeSlice is the steps and actions that a room simulates in one turn: a millisecond or two.
	judgeSlice = 64
)
