package game

import (
	"slices"

	"github.com/accrete-game/accrete/physics"
)

// overtimeSteps is how long a level's board may run on once nothing more can be dropped.
const overtimeSteps = 8 * physics.StepsPerSecond

// MaxStars is what the best win of a level earns.
const MaxStars = 3

// A Goal says when a game that is not lost ends. With the zero value it never does.
type Goal struct {
	DropLimit int // drops in a game; 0 for no limit
	TimeLimit int // steps from the first drop to the end; 0 for no limit

	Level *Level // nil unless the game is of a level
}

// A Level is what a scene's "level" adds to its mode, beside the limits and the aids.
type Level struct {
	Base   *Mode // the mode that it is played in
	Number int   // its place in the campaign, from 1; 0 if it has none

	Title  string
	Titles map[string]any // the title in other languages, as strings by their tags

	Pieces []Tier // to deal in order; nil if the seed deals
	Target Target
	Stars  [2]int // the most drops for two stars and for three; 0 if any win has three
	Seeded bool   // every attempt has the scene's seed
}

// A Target is what wins a level. The zero value is never met.
type Target struct {
	Kind TargetKind
	N    int
}

// A TargetKind is the key of a level's "goal".
type TargetKind string

// The kinds of [Target].
const (
	TierTarget  TargetKind = "tier"  // a piece of tier N has been on the board
	ScoreTarget TargetKind = "score" // the score is at least N
	LeftTarget  TargetKind = "left"  // at most N pieces are on the board
)

// Puzzle is the mode of the campaign. It is not among [Modes], since its games
// begin only from levels: see [Scene.Numbered].
var Puzzle = &Mode{Name: "puzzle", Replays: true, Rules: Grand.Rules}

// MenuModes lists all that a player can choose: [Modes], and then [Puzzle] and [Versus].
func MenuModes() []*Mode { return append(slices.Clip(Modes), Puzzle, Versus) }

// MenuModeNamed finds one of [MenuModes].
func MenuModeNamed(name string) (*Mode, error) { return modeAmong(MenuModes(), name) }

// BaseName is the name of the mode whose rules m has, be it a level of the campaign.
func (m *Mode) BaseName() string {
	if m.Level != nil {
		return m.Level.Base.Name
	}
	return m.Name
}

// Numbered returns a level's scene as that level of the campaign, whose mode is named as [Puzzle] is.
func (s Scene) Numbered(number int) *Scene {
	s.Mode = new(*s.Mode)
	s.Mode.Name, s.Mode.Level = Puzzle.Name, new(*s.Mode.Level)
	s.Mode.Level.Number = number
	return &s
}

// Attempt returns the scene with the seed of one game of it. That is random
// for a level which names none, and otherwise the scene's own.
func (s *Scene) Attempt(random uint32) *Scene {
	if level := s.Mode.Level; level == nil || level.Seeded {
		return s
	}
	attempt := *s
	attempt.Seed = random
	return &attempt
}

// Won reports whether the game is of a level, and has met its goal.
func (g *Game) Won() bool { return g.tally.Won }

// PiecesOnBoard counts the bodies that have a tier.
func (g *Game) PiecesOnBoard() (n int) {
	for i := range g.pieces {
		if g.pieces[i].Tier != NoTier {
			n++
		}
	}
	return n
}

// Progress is how far a level has come, in the terms of its target: the largest
// tier so far that is not beyond it, the score, or the pieces on the board.
func (g *Game) Progress() int {
	switch target := g.mode.Level.Target; target.Kind {
	case TierTarget:
		tier := target.N
		for tier >= 0 && g.tally.Stats.Reached&(1<<tier) == 0 {
			tier--
		}
		return tier
	case LeftTarget:
		return g.PiecesOnBoard()
	default:
		return g.tally.Score
	}
}

func (g *Game) targetMet() bool {
	switch target := g.mode.Level.Target; target.Kind {
	case "":
		return false
	case LeftTarget:
		return g.Progress() <= target.N
	default:
		return g.Progress() >= target.N
	}
}

// judgeLevel ends a step of a level, and reports whether that is won or has run out.
func (g *Game) judgeLevel() bool {
	t := &g.tally
	t.Won = t.Drops > 0 && g.targetMet()
	if g.Held() == NoTier {
		t.Overtime++
	}
	return t.Won || t.Overtime >= overtimeSteps || t.Overtime > 0 && g.world.Asleep()
}

// StarsFor is what a win in that many drops earns.
func (l *Level) StarsFor(drops int) int {
	stars := MaxStars
	for _, most := range l.Stars {
		if most > 0 && drops > most {
			stars--
		}
	}
	return stars
}

// Helped reports whether a hint, a script or the bot has had a hand in the match. An undo is no such help.
func (m *Match) Helped() bool {
	return !m.GameOf(0).Verified() || slices.ContainsFunc(m.log, func(a Action) bool { return a.Kind == Assist })
}

// StarsInReach is what the match's level would earn if it were won now. Help withholds the last star.
func (m *Match) StarsInReach() int {
	g := m.GameOf(0)
	stars := g.mode.Level.StarsFor(g.Drops())
	if m.Helped() {
		return min(stars, MaxStars-1)
	}
	return stars
}

// Stars is what the match has earned: 0 unless it is of a level, and won.
func (m *Match) Stars() int {
	if !m.GameOf(0).Won() {
		return 0
	}
	return m.StarsInReach()
}
