package live

// A round is counted in from three, in beats of beatSeconds.
const (
	beats       = 3
	beatSeconds = 0.7
)

// start is what holds the clock back until the players are ready. None of it is
// in the rules, or in a record.
type start struct {
	waiting bool    // for a press
	vacant  bool    // a seat has no player
	left    float32 // seconds of the countdown
	waived  bool    // a script plays, which neither joins nor counts
}

// WaitForPlayer holds a match whose time is running until someone acts, or [Match.GoOn].
func (m *Match) WaitForPlayer() {
	g := m.Game()
	m.start.waiting = (m.Seats() > 1 || g.StepsLeft() > 0 && g.Drops() > 0) && !m.Over() && m.replay == nil
	m.countIn()
}

// Waiting reports whether the clock waits for a player.
func (m *Match) Waiting() bool {
	s := &m.start
	return m.room == nil && (s.waiting || s.vacant && !s.waived && !m.Over())
}

// GoOn ends the wait for a press.
func (m *Match) GoOn() { m.start.waiting = false }

// Resume comes after a pause. Two players are counted in again.
func (m *Match) Resume() {
	if m.countIn(); m.Seats() == 1 {
		m.GoOn()
	}
}

// SetVacant says whether a seat lacks its player. The countdown begins when the last has come.
func (m *Match) SetVacant(vacant bool) {
	if m.start.vacant && !vacant && !m.start.waived {
		m.countIn()
		m.GoOn()
	}
	m.start.vacant = vacant
}

// Waive lets the match run from now on with no joining and no countdown.
func (m *Match) Waive() {
	if m.Seats() > 1 {
		m.start = start{vacant: m.start.vacant, waived: true}
	}
}

func (m *Match) countIn() {
	if m.Seats() > 1 && !m.start.waived && m.replay == nil && !m.Over() && !m.BetweenRounds() {
		m.start.left = beats * beatSeconds
	}
}

// Count is the number that the countdown shows, or 0.
func (m *Match) Count() int {
	if m.room != nil && m.room.counting { // the room's word ends it, which may take a moment longer
		return min(int(max(m.start.left, 0)/beatSeconds)+1, beats)
	}
	if m.room != nil || m.Waiting() || m.start.left <= 0 {
		return 0
	}
	return min(int(m.start.left/beatSeconds)+1, beats)
}

// held reports whether the match has yet to be let go.
func (m *Match) held() bool {
	if m.room != nil {
		return !m.room.CanMove()
	}
	return m.Waiting() || m.start.left > 0
}
