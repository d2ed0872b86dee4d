package game

import "strconv"

// Follow takes the match a little further along a log, of which its own must be
// the start: it makes the next action if that is due, and otherwise runs toward
// it. After the last action it runs to the step end. It reports true, having
// done nothing, once it is there.
//
// Verifying, watching, resuming and catching up with another tab all call this.
// An error has the code [IllegalMove].
func (m *Match) Follow(log Log, end int) (done bool, err error) {
	n, now := len(m.log), m.Steps()
	if n >= len(log) {
		if now >= end {
			return true, nil
		}
		return false, m.runToward(end)
	}
	a := log[n]
	if a.Seat < 0 || a.Seat >= len(m.seats) {
		return false, Illegal(log, n, "is of a seat that the match does not have")
	}
	switch {
	case now < a.Step:
		return false, m.runToward(a.Step)
	case now > a.Step:
		return false, Illegal(log, n, "comes before the move before it")
	case !m.Do(a):
		return false, Illegal(log, n, m.whyRefused(a))
	case m.log[n] != a:
		return false, Illegal(log, n, "is aimed into a wall")
	}
	return false, nil
}

func (m *Match) runToward(step int) error {
	for seat, s := range m.seats {
		if g := s.game; g.MustDrop() {
			return &Error{IllegalMove, "at step " + strconv.Itoa(m.Steps()) + ", seat " + strconv.Itoa(seat) +
				" has not dropped within " + strconv.Itoa(g.mode.DropWithin) + " steps"}
		}
	}
	m.Run(step - m.Steps())
	return nil
}

func (m *Match) whyRefused(a Action) string {
	switch g := m.GameOf(a.Seat); {
	case a.Kind == Undo:
		return "is an undo with nothing to take back"
	case m.Over():
		return "comes after the end of the game"
	case m.BetweenRounds():
		return "comes after the end of a round"
	case a.Kind == Swap:
		return "has a swap that the mode does not allow"
	case g.Held() == NoTier:
		return "has no piece left to drop"
	case g.Cooldown() > 0:
		return "is a drop inside the cooldown"
	}
	return "is a drop after the time above the line ran out"
}

// Illegal refuses action n of a log. As players do, it counts a move for each drop.
func Illegal(log Log, n int, why string) error {
	move := 1
	for _, a := range log[:n] {
		if a.Kind == Drop {
			move++
		}
	}
	return &Error{IllegalMove, "move " + strconv.Itoa(move) + ", at step " + strconv.Itoa(log[n].Step) + ", " + why}
}
