package game

import "github.com/accrete-game/accrete/physics"

// A Tier is a size of piece. Two pieces of a tier merge into one of the next.
type Tier int8

// NoTier is the tier of a plain ball, an empty hand and an empty reserve.
const NoTier Tier = -1

// Rules are all that decides how a game goes, as data.
type Rules struct {
	// Version names these rules in stored games. It rises with any release in
	// which the same moves can give other positions.
	Version int

	Arena
	Launcher
	Ladder
	Goal
	Aids
	Duel

	// Seats is the number of boards in a match.
	Seats int

	opening []Placement
}

// An Arena is where the pieces fall. If it has an attractor, all its heights are
// distances from that, so the line is a ring and the launcher flies in a circle.
type Arena struct {
	physics.Config
	Obstacles []physics.Obstacle

	Core float32 // radius of a fixed disc on the attractor; 0 for none
	Line float32 // height of the danger line; 0 if nobody can lose
}

// A Launcher deals pieces and lets them go. The zero value deals none.
type Launcher struct {
	HeldY     float32 // height of the held piece's centre
	DropTiers int     // tiers below this are dealt
	Cooldown  int     // steps between drops
	Row       int     // pieces that one drop lets go, side by side
	Run       int     // drops in a row that are of one tier; 0 counts as 1
	Toss      float32 // their downward speed, in units/s
	Repeats   bool    // it drops for as long as the button is held, instead of once at its release
}

// A Ladder is the tiers that pieces merge through.
type Ladder struct {
	Radii []float32 // by tier
	// Points is the score for a pair, by tier. Tiers beyond it never merge,
	// and a pair that scores but has no next tier vanishes.
	Points []int
	// ChainsPay multiplies those points by the merge's place in its chain.
	ChainsPay bool
}

// Aids are the help on offer.
type Aids struct {
	Reserve, Undo, Hint bool
}

// Fits reports whether a body of this radius fits in the arena.
func (a *Arena) Fits(radius float32) bool { return 2*radius <= min(a.Width, a.Height) }

// Deals reports whether there are pieces to drop.
func (l *Launcher) Deals() bool { return l.DropTiers > 0 }

// Top is the largest tier.
func (l *Ladder) Top() Tier { return Tier(len(l.Radii) - 1) }

// Merges reports whether two touching pieces of a tier merge.
func (l *Ladder) Merges(t Tier) bool { return t >= 0 && int(t) < len(l.Points) }
