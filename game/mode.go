package game

import (
	"strings"
	"time"

	"github.com/accrete-game/accrete/game/tree"
	"github.com/accrete-game/accrete/physics"
)

// A Tier is a size of piece. Two pieces of a tier merge into one of the next.
type Tier int8

// NoTier is the tier of a plain ball, an empty hand and an empty reserve.
const NoTier Tier = -1

// A Mode is a way to play. Modes are shared, and must not be changed.
type Mode struct {
	Name string
	physics.Config

	Line  float32 // height of the danger line; 0 if nobody can lose
	HeldY float32 // height of the held piece's centre

	Radii []float32 // by tier
	// Points is the score for a pair, by tier. Tiers beyond it never merge,
	// and a pair that scores but has no next tier vanishes.
	Points []int

	DropTiers int     // tiers below this are dealt
	Cooldown  int     // steps between drops
	Row       int     // pieces that one drop lets go, side by side
	Toss      float32 // their downward speed, in units/s
	DropLimit int     // drops in a game; 0 for no limit
	TimeLimit int     // steps from the first drop to the end; 0 for no limit

	Pours bool // holding the button keeps dropping
	Dated bool // the seed is the date, see DateSeed

	// The aids on offer.
	Reserve, Undo, Hint, Replays bool

	opening []Placement
}

// The modes.
var (
	Classic = &Mode{
		Name: "classic", Config: box(100, 100, 250), Line: 80, HeldY: 90,
		Radii:     []float32{4, 5.25, 7, 9, 11.5, 14.5},
		Points:    pairPoints[:5],
		DropTiers: 3, Cooldown: 30, Row: 1,
		Reserve: true, Undo: true, Hint: true, Replays: true,
		opening: []Placement{{X: 30, Y: 70, Tier: 1}, {X: 50, Y: 60, Tier: 2}, {X: 70, Y: 75, Tier: 0}},
	}
	Grand = &Mode{
		Name: "grand", Config: box(100, 150, 320), Line: 126, HeldY: 138,
		Radii: grandRadii, Points: pairPoints,
		DropTiers: 5, Cooldown: 30, Row: 1,
		Reserve: true, Undo: true, Hint: true, Replays: true,
	}
	Daily = &Mode{
		Name: "daily", Config: Grand.Config, Line: Grand.Line, HeldY: Grand.HeldY,
		Radii: grandRadii, Points: pairPoints,
		DropTiers: 5, Cooldown: 30, Row: 1, DropLimit: 100, Dated: true,
		Reserve: true, Undo: true, Hint: true, Replays: true,
	}
	// Avalanche pours about as much as its box can hold. Its many droppable
	// tiers leave few equal neighbours, which is what keeps thousands alive.
	Avalanche = &Mode{
		Name: "avalanche", Config: box(260, 300, 150), Line: 264, HeldY: 288,
		Radii:     []float32{1.25, 1.4, 1.55, 1.75, 2, 2.25, 2.5, 3, 3.75, 5.25, 9},
		Points:    pairPoints,
		DropTiers: 7, Cooldown: 5, Row: 14, Toss: 80,
		TimeLimit: 90 * physics.StepsPerSecond, Pours: true,
	}

	// Modes lists every mode, the default first.
	Modes = []*Mode{Classic, Grand, Daily, Avalanche}

	grandRadii = []float32{3.75, 5, 6.75, 7.75, 10, 12.5, 14.5, 17.5, 20, 24.5, 29}
	pairPoints = []int{1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66}
)

func box(width, height, gravity float32) physics.Config {
	return physics.Config{Width: width, Height: height, Gravity: gravity, Restitution: 0.1, Friction: 0.3, Sleep: true}
}

// PlainName is the name of the mode of a plain scene, in which nothing is
// dropped and nobody loses.
const PlainName = "scene"

// plainMode gives a box Classic's merging, as far as the results fit in it.
func plainMode(c physics.Config) *Mode {
	m := &Mode{Name: PlainName, Config: c, Radii: Classic.Radii, Points: Classic.Points}
	for len(m.Points) > 0 && !m.Fits(m.Radii[len(m.Points)]) {
		m.Points = m.Points[:len(m.Points)-1]
	}
	return m
}

// Top is the mode's largest tier.
func (m *Mode) Top() Tier { return Tier(len(m.Radii) - 1) }

// Fits reports whether a body of this radius fits in the mode's box.
func (m *Mode) Fits(radius float32) bool { return 2*radius <= min(m.Width, m.Height) }

// Playable reports whether pieces are dropped in the mode.
func (m *Mode) Playable() bool { return m.DropTiers > 0 }

// Merges reports whether two touching pieces of a tier merge.
func (m *Mode) Merges(t Tier) bool { return t >= 0 && int(t) < len(m.Points) }

// ModeNamed finds one of [Modes].
func ModeNamed(name string) (*Mode, error) {
	var names []string
	for _, m := range Modes {
		if m.Name == name {
			return m, nil
		}
		names = append(names, m.Name)
	}
	return nil, &Error{BadMode, "mode: must be one of " + strings.Join(names, ", ") + ", got " + tree.Describe(name)}
}

// ReadSeed reads a seed from a parsed JSON value.
func ReadSeed(v any) (uint32, error) {
	var r tree.Reader
	seed := r.Value("seed", v).Integer(0, MaxSeed)
	if r.Problem != "" {
		return 0, &Error{BadSeed, r.Problem}
	}
	return uint32(seed), nil
}

// MaxSeed is the largest seed.
const MaxSeed = 1<<32 - 1

// DateSeed is the UTC date of an instant as a number: 20270102.
func DateSeed(unixMillis int64) uint32 {
	year, month, day := time.UnixMilli(unixMillis).UTC().Date()
	return uint32(year*10000 + int(month)*100 + day)
}
