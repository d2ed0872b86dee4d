package game

import "github.com/accrete-game/accrete/physics"

// An EventKind says what happened.
type EventKind uint8

// The kinds of [Event], each with the fields that it sets.
const (
	Dropped EventKind = iota + 1 // Aim; X and Y, where that lets go; the Tier, ID and R of the (first) piece
	Swapped                      // Tier now held
	Merged                       // X, Y, Tier, ID and R of the piece made; A, B, Points, Chain, Multiplier, Vanished
	Hit                          // X, Y, Tier, ID and R of a piece; A, Obstacle, Speed
	Warned                       // a piece has stayed above the line
	Cleared                      // the warning is over
	Ended                        // Points is the final score

	// In a match of two seats:

	StonesSent      // X and Y of the merge; Stones
	StonesCancelled // X and Y of the merge; Stones, which have left the queue
	StonesQueued    // Stones, which have joined the queue
	StoneFell       // X, Y, ID and R of the stone
	Crumbled        // X, Y, ID and R of the stone
	RoundEnded      // see [Match.Rounds]
	RoundOpened     // the board is empty again
)

// An Event is something that a step or a move did.
type Event struct {
	Kind EventKind
	Tier Tier
	// Vanished marks the merge of a top pair, which makes no piece: ID is 0,
	// and Tier and R are the pair's.
	Vanished bool

	X, Y, R float32
	Aim     float32 // as it is logged
	Speed   float32 // closing speed, in units/s

	ID   uint32
	A, B uint32 // the pieces that merged; in a hit, A is the other piece, or 0 for what is fixed

	Obstacle *physics.Obstacle // the one of the arena's that was hit, or nil

	Points int
	Chain  int // 1, or one more than the merge that made a parent within the last second
	// Multiplier is what the pair's points were multiplied by: 1, unless chains pay.
	Multiplier int

	Stones int
}

// Events lists what the last call of Step, Drop or Swap did. It is valid until
// the next such call.
func (g *Game) Events() []Event { return g.events }

func (g *Game) emit(e Event) { g.events = append(g.events, e) }

// reportHits lists the step's hard bounces, each at the smaller piece.
func (g *Game) reportHits() {
	hits := 0
	for _, impact := range g.world.Impacts() {
		if impact.Speed < hitSpeed {
			continue
		}
		if hits++; hits > maxHits {
			return
		}
		i, other := int(impact.A), uint32(0)
		if j := int(impact.B); j >= 0 {
			if g.world.Body(j).R <= g.world.Body(i).R {
				i, j = j, i
			}
			other = g.pieces[j].ID
		}
		b, p := g.world.Body(i), g.pieces[i]
		g.emit(Event{
			Kind: Hit, X: b.X, Y: b.Y, R: b.R, Tier: p.Tier, ID: p.ID, A: other,
			Obstacle: g.mode.obstacleIn(impact), Speed: impact.Speed,
		})
	}
}
