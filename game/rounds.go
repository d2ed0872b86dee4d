package game

// rounds is how a match of two seats stands.
type rounds struct {
	winners   []int // of each decided round
	running   bool  // this round has had a drop, and is not decided
	began     int   // the step of that drop
	next      int   // the step in which fresh boards come; 0 unless a break is on
	forfeited [2]bool
}

// Rounds lists the winner of each round so far, or [NoSeat] for a draw. It is read-only.
func (m *Match) Rounds() []int { return m.rounds.winners }

// RoundRuns reports whether a round has had its first drop, and is not decided.
func (m *Match) RoundRuns() bool { return m.rounds.running }

// BetweenRounds reports whether the boards show a decided round, and another is to come.
func (m *Match) BetweenRounds() bool { return m.rounds.next > 0 }

// RoundStepsLeft counts the steps until the higher score takes the round, or is
// -1 if the rules have no such limit or the round is decided.
func (m *Match) RoundStepsLeft() int {
	switch limit := m.GameOf(0).mode.RoundSteps; {
	case m.rounds.running:
		return left(limit, m.Steps()-m.rounds.began)
	case m.Over() || m.BetweenRounds():
		return -1
	default:
		return left(limit, 0)
	}
}

// Wins counts the rounds that a seat has won.
func (m *Match) Wins(seat int) (wins int) {
	for _, winner := range m.rounds.winners {
		if winner == seat {
			wins++
		}
	}
	return wins
}

// Forfeited reports whether a seat has given up the match.
func (m *Match) Forfeited(seat int) bool { return m.rounds.forfeited[seat] }

// Winner is the seat that has taken the match. It is [NoSeat] until then, and in solo play.
func (m *Match) Winner() int {
	for seat := range m.seats {
		if len(m.seats) > 1 && (m.Wins(seat) == m.GameOf(seat).mode.Wins || m.Forfeited(1-seat)) {
			return seat
		}
	}
	return NoSeat
}

// beginRound starts the clocks of both seats, at the round's first drop.
func (m *Match) beginRound() {
	m.rounds.running, m.rounds.began = true, m.Steps()
	for _, s := range m.seats {
		s.game.restartDropTimer()
	}
}

// referee ends a step of two seats.
func (m *Match) referee() {
	a, b := m.GameOf(0), m.GameOf(1)
	a.sendTo(b)
	b.sendTo(a)
	switch timed := a.mode.RoundSteps > 0; {
	case m.rounds.next == m.Steps():
		m.rounds.next = 0
		for i := range m.seats {
			m.seats[i].scores = m.seats[i].scores[:0]
			m.seats[i].game.clear(len(m.rounds.winners))
		}
	case a.Over() != b.Over():
		m.endRound(seatIf(b.Over(), a.Over()))
	case a.Over() || m.RoundStepsLeft() == 0:
		m.endRound(seatIf(timed && a.Score() > b.Score(), timed && b.Score() > a.Score()))
	}
}

func seatIf(first, second bool) int {
	switch {
	case first:
		return 0
	case second:
		return 1
	}
	return NoSeat
}

func (g *Game) sendTo(rival *Game) {
	if d := &g.duel; d.sent > d.passed {
		rival.duel.volleys = append(rival.duel.volleys, Volley{Joins: g.tally.Steps + StoneFlight, Stones: d.sent - d.passed})
		d.passed = d.sent
	}
}

func (m *Match) endRound(winner int) {
	m.rounds.winners = append(m.rounds.winners, winner)
	for _, s := range m.seats {
		if g := s.game; g.Over() { // a lost board ends its round, and not yet the match
			g.tally.Over, g.events = false, g.events[:len(g.events)-1]
		}
		s.game.emit(Event{Kind: RoundEnded})
	}
	m.halt()
}

// halt stops both boards: for good if the match is won, and otherwise for a break.
func (m *Match) halt() {
	won := m.Winner() != NoSeat
	if m.rounds.running, m.rounds.next = false, 0; !won {
		m.rounds.next = m.Steps() + m.GameOf(0).mode.Break
	}
	for _, s := range m.seats {
		if s.game.duel.halted = true; won {
			s.game.end()
		}
	}
}

func (m *Match) forfeit(seat int) {
	m.rounds.forfeited[seat] = true
	rival := m.GameOf(1 - seat)
	rival.events = rival.events[:0]
	m.halt()
}

// clear gives the game the empty board of a round, which has pieces and stones of its own.
func (g *Game) clear(round int) {
	was := *g
	*g = *New(g.mode, g.seed)
	g.lastID, g.rebuilt = was.lastID, was.rebuilt
	t := &g.tally
	t.Steps, t.Assisted, t.Stats = was.tally.Steps, was.tally.Assisted, was.tally.Stats
	t.Dealt = round * drawsPerRound % stoneDraws
	g.duel.fallen = t.Dealt
	g.fillHand()
	g.emit(Event{Kind: RoundOpened})
}
