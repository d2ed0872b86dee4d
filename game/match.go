package game

import (
	"cmp"
	"math"
	"slices"
)

const (
	// UndoDepth is how many drops in a row can be taken back.
	UndoDepth = 5

	// MaxUndoDepth bounds the further ones that can be while the pile is over the
	// line, which are as many as lead back under it.
	MaxUndoDepth = 20
)

// NoSeat is the winner of a match that nobody has won.
const NoSeat = -1

// stepOverhead is the fixed cost of a step that is not idle, in the units of
// [Game.Effort].
const stepOverhead = 100

// A Match is the games of one or two seats on one clock, with the log of all
// that the seats have done. Solo play is a match of one seat. Change its games
// only through the match.
type Match struct {
	seats  []seat
	log    Log
	rounds rounds
	effort int

	stepLimit int // of effort; 0 for none
	overran   bool
}

type seat struct {
	game   *Game
	undo   []*Game // the game before each of the latest drops, oldest first
	scores []int   // as each drop that stands was made
}

// NewMatch gives each of the mode's seats a copy of an opening game.
func NewMatch(opening *Game) *Match {
	m := &Match{seats: []seat{{game: opening}}}
	for len(m.seats) < opening.mode.Seats {
		m.seats = append(m.seats, seat{game: opening.clone()})
	}
	return m
}

func (g *Game) clone() *Game {
	c := new(Game)
	c.CopyFrom(g)
	return c
}

// Clone returns a match that runs on exactly as m does.
func (m *Match) Clone() *Match {
	c := &Match{log: m.Log(), rounds: m.rounds}
	c.rounds.winners = slices.Clip(m.rounds.winners)
	for _, s := range m.seats {
		copied := seat{game: s.game.clone(), scores: slices.Clone(s.scores)}
		for _, g := range s.undo {
			copied.undo = append(copied.undo, g.clone())
		}
		c.seats = append(c.seats, copied)
	}
	return c
}

// Seats counts the seats.
func (m *Match) Seats() int { return len(m.seats) }

// GameOf returns a seat's game, which is the same for the life of the match.
func (m *Match) GameOf(seat int) *Game { return m.seats[seat].game }

// Log returns the actions so far. Later ones do not change it.
func (m *Match) Log() Log { return slices.Clip(m.log) }

// Steps is the time on the match's clock.
func (m *Match) Steps() int { return m.GameOf(0).Steps() }

// Effort sums the cost of the steps that this value has run, see [Game.Effort].
func (m *Match) Effort() int { return m.effort }

// LimitSteps bounds the effort of each later step, for a board that a stranger
// has made. A clone has no limit.
func (m *Match) LimitSteps(effort int) { m.stepLimit = effort }

// Overran reports whether a step has passed that limit, and left the match of no use.
func (m *Match) Overran() bool { return m.overran }

// Over reports whether the match has ended. All its games end with it.
func (m *Match) Over() bool { return m.GameOf(0).Over() }

// Idle reports whether nothing will change before the next action.
func (m *Match) Idle() bool {
	return m.Over() || !m.RoundRuns() && !m.BetweenRounds() && !slices.ContainsFunc(m.seats, func(s seat) bool { return !s.game.Idle() })
}

// Step advances every game by one step.
func (m *Match) Step() { m.Run(1) }

// Run runs one step or, if the match is idle, all of that many at once. It
// returns how many it ran.
func (m *Match) Run(steps int) int {
	if m.Idle() {
		for _, s := range m.seats {
			s.game.Rest(steps)
		}
		return steps
	}
	for _, s := range m.seats {
		m.overran = !s.game.stepWithin(cmp.Or(m.stepLimit, math.MaxInt)) || m.overran
		m.effort += stepOverhead + s.game.Effort()
	}
	if len(m.seats) > 1 {
		m.referee()
	}
	return 1
}

// Do makes an action now, whatever its step, and logs it if the rules allow it.
// The seat's [Game.Events] then list what it did.
func (m *Match) Do(a Action) bool {
	if a.Seat < 0 || a.Seat >= len(m.seats) {
		return false
	}
	s := &m.seats[a.Seat]
	g := s.game
	a.Step, g.events = m.Steps(), g.events[:0]
	switch {
	case a.Kind == Assist:
		g.Assist()
	case a.Kind == Undo && m.CanUndo():
		s.takeBack()
	case m.Over():
		return false
	case a.Kind == Forfeit && len(m.seats) > 1:
		m.forfeit(a.Seat)
	case a.Kind == Swap && g.CanSwap():
		g.Swap()
	case a.Kind == Drop && g.CanDrop() && !math.IsNaN(float64(a.X)):
		if g.mode.Undo {
			s.remember()
		}
		if len(m.seats) > 1 && !m.RoundRuns() {
			m.beginRound()
		}
		g.Drop(a.X)
		a.X, s.scores = g.events[0].Aim, append(s.scores, g.Score())
	default:
		return false
	}
	m.log = append(m.log, a)
	return true
}

// CanUndo reports whether there is a drop to take back.
func (m *Match) CanUndo() bool { return len(m.seats[0].undo) > 0 }

// remember pushes the game on the undo stack, into the memory of an entry that
// was undone or is too old.
func (s *seat) remember() {
	underLine := func(g *Game) bool { return g.danger == 0 }
	for n := len(s.undo); n >= UndoDepth; n-- {
		if n < MaxUndoDepth && !underLine(s.game) && !slices.ContainsFunc(s.undo[1:], underLine) {
			break
		}
		oldest := s.undo[0]
		s.undo = append(slices.Delete(s.undo, 0, 1), oldest)[:n-1]
	}
	s.undo = slices.Grow(s.undo, 1)[:len(s.undo)+1]
	top := &s.undo[len(s.undo)-1]
	if *top == nil {
		*top = new(Game)
	}
	(*top).CopyFrom(s.game)
}

func (s *seat) takeBack() {
	top := len(s.undo) - 1
	s.game.CopyFrom(s.undo[top])
	s.game.Assist()
	s.undo, s.scores = s.undo[:top], s.scores[:len(s.scores)-1]
}

// ScoreAfter is the score that a seat's first drops had made by the time of its
// next one, or its present score if there has been no next one.
func (m *Match) ScoreAfter(seat, drops int) int {
	s := &m.seats[seat]
	// A game rebuilt from its board has no drops from before.
	if i := drops - (s.game.Drops() - len(s.scores)); i < len(s.scores) && len(s.scores) > 0 {
		return s.scores[max(i, 0)]
	}
	return s.game.Score()
}
