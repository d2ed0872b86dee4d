package game

import (
	"strings"

	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/physics"
)

// A Mode is a name for a set of rules. Modes are shared, and must not be changed.
type Mode struct {
	Name string
	Rules

	Dated   bool // the seed is the date, see DateSeed
	Replays bool // its games are light enough to be watched and shared as links

	// Earlier is the mode under its previous rules, if games that began under
	// those can still be finished.
	Earlier *Mode
}

// The modes. Stored games rely on the rules of each version for ever.
var (
	Classic = &Mode{Name: "classic", Replays: true, Rules: Rules{
		Version: 1, Seats: 1,
		Arena:    Arena{Config: box(100, 100, 250), Line: 80},
		Launcher: Launcher{HeldY: 90, DropTiers: 3, Cooldown: 30, Row: 1},
		Ladder:   Ladder{Radii: []float32{4, 5.25, 7, 9, 11.5, 14.5}, Points: pairPoints[:5]},
		Aids:     allAids,
		opening:  []Placement{{X: 30, Y: 70, Tier: 1}, {X: 50, Y: 60, Tier: 2}, {X: 70, Y: 75, Tier: 0}},
	}}
	Grand = &Mode{Name: "grand", Replays: true, Rules: Rules{
		Version: 1, Seats: 1,
		Arena:    Arena{Config: box(100, 150, 320), Line: 126},
		Launcher: Launcher{HeldY: 138, DropTiers: 5, Cooldown: 30, Row: 1},
		Ladder:   Ladder{Radii: []float32{3.75, 5, 6.75, 7.75, 10, 12.5, 14.5, 17.5, 20, 24.5, 29}, Points: pairPoints},
		Aids:     allAids,
	}}
	Daily = &Mode{Name: "daily", Dated: true, Replays: true, Rules: Rules{
		Version: 1, Seats: 1,
		Arena: Grand.Arena, Launcher: Grand.Launcher, Ladder: Grand.Ladder,
		Goal: Goal{DropLimit: 100},
		Aids: allAids,
	}}
	// Orbit's ring clears a sun that lies on the core by less than the smallest piece.
	Orbit = &Mode{Name: "orbit", Replays: true, Rules: Rules{
		Version: 1, Seats: 1,
		Arena:    Arena{Config: space(200, 320), Core: 8, Line: 70},
		Launcher: Launcher{HeldY: 80, DropTiers: 5, Cooldown: 30, Row: 1},
		Ladder:   Ladder{Radii: Grand.Radii, Points: pairPoints, ChainsPay: true},
		Aids:     allAids,
	}}
	// Avalanche pours more than its box can hold, unless each run of equal
	// pieces goes where it can merge on. A run is odd, so that it always leaves
	// a piece that wants a twin.
	Avalanche = &Mode{Name: "avalanche", Earlier: firstAvalanche, Rules: Rules{
		Version: 2, Seats: 1,
		Arena:    Arena{Config: box(165, 150, 250), Line: 112},
		Launcher: Launcher{HeldY: 131, DropTiers: 6, Cooldown: 12, Row: 1, Run: 3, Toss: 62, Repeats: true},
		Ladder:   Ladder{Radii: []float32{3, 3.75, 4.5, 5.5, 6.75, 8.25, 10, 12.25, 15, 18.25, 22.5}, Points: pairPoints},
		Goal:     Goal{TimeLimit: 90 * physics.StepsPerSecond},
	}}
	firstAvalanche = &Mode{Name: "avalanche", Rules: Rules{
		Version: 1, Seats: 1,
		Arena:    Arena{Config: box(260, 300, 150), Line: 264},
		Launcher: Launcher{HeldY: 288, DropTiers: 7, Cooldown: 5, Row: 14, Toss: 80, Repeats: true},
		Ladder:   Ladder{Radii: []float32{1.25, 1.4, 1.55, 1.75, 2, 2.25, 2.5, 3, 3.75, 5.25, 9}, Points: pairPoints},
		Goal:     Goal{TimeLimit: 90 * physics.StepsPerSecond},
	}}

	// Modes lists every mode, the default first.
	Modes = []*Mode{Classic, Grand, Orbit, Daily, Avalanche}

	allAids    = Aids{Reserve: true, Undo: true, Hint: true}
	pairPoints = []int{1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66}
)

func box(width, height, gravity float32) physics.Config {
	return physics.Config{Width: width, Height: height, Gravity: gravity, Restitution: 0.1, Friction: 0.3, Sleep: true, Arcade: true}
}

// space is a square box whose gravity points at its middle.
func space(side, gravity float32) physics.Config {
	c := box(side, side, gravity)
	c.Attracts, c.Attractor = true, physics.Point{X: side / 2, Y: side / 2}
	return c
}

// PlainName is the name of the mode of a plain scene, in which nothing is
// dropped and nobody loses.
const PlainName = "scene"

// PlainVersion is the rules version of plain scenes.
const PlainVersion = 3

// plainMode gives a box Classic's merging, as far as the results fit in it.
func plainMode(c physics.Config) *Mode {
	c.Arcade = false
	m := &Mode{Name: PlainName, Rules: Rules{Version: PlainVersion, Seats: 1, Arena: Arena{Config: c}, Ladder: Classic.Ladder}}
	for len(m.Points) > 0 && !m.Fits(m.Radii[len(m.Points)]) {
		m.Points = m.Points[:len(m.Points)-1]
	}
	return m
}

// ModeNamed finds one of [Modes].
func ModeNamed(name string) (*Mode, error) { return modeAmong(Modes, name) }

func modeAmong(modes []*Mode, name string) (*Mode, error) {
	var names []string
	for _, m := range modes {
		if m.Name == name {
			return m, nil
		}
		names = append(names, m.Name)
	}
	return nil, &Error{BadMode, "mode: must be one of " + strings.Join(names, ", ") + ", got " + jsonlite.Describe(name)}
}

// Under returns the mode under a version of its rules, or m if this release has no such.
func (m *Mode) Under(version int) *Mode {
	for was := m.Earlier; was != nil; was = was.Earlier {
		if was.Version == version {
			return was
		}
	}
	return m
}

// ReadSeed reads a seed from a parsed JSON value.
func ReadSeed(v any) (uint32, error) {
	var r jsonlite.Reader
	seed := r.Value("seed", v).Integer(0, MaxSeed)
	if r.Problem != "" {
		return 0, &Error{BadSeed, r.Problem}
	}
	return uint32(seed), nil
}

// MaxSeed is the largest seed.
const MaxSeed = 1<<32 - 1
