package game

// A Lead is one seat's board, run ahead of its match until the other seat has
// been heard from. No stone crosses in under [StoneFlight] steps, so for that
// long the board needs nothing of the other, and goes exactly as the match will.
//
// A lead serves for one round. Its actions must also be made in the match, which
// refuses those that come after the round was decided.
type Lead struct {
	match *Match
	seat  int
	game  *Game
	heard int // the step in which the latest volley that it knows of joins
}

// Lead copies a seat's board, to run ahead.
func (m *Match) Lead(seat int) *Lead {
	return &Lead{match: m, seat: seat, game: m.GameOf(seat).clone(), heard: m.Steps() + StoneFlight}
}

// Game returns the board, to read.
func (l *Lead) Game() *Game { return l.game }

// CanStep reports whether the board is still in play, and may run further ahead.
func (l *Lead) CanStep() bool {
	return !l.game.Over() && !l.match.GameOf(l.seat).duel.halted && l.game.Steps() < l.match.Steps()+StoneFlight
}

// Step runs a step, which CanStep must allow. The match may not run past the lead.
func (l *Lead) Step() {
	known, own := &l.match.GameOf(l.seat).duel, &l.game.duel
	for _, v := range known.volleys {
		if v.Joins > l.heard {
			own.volleys, l.heard = append(own.volleys, v), v.Joins
		}
	}
	if own.dropBy == 0 {
		own.dropBy = known.dropBy
	}
	l.game.Step()
}

// Do makes a drop or a swap if the rules allow it, and returns it as the match will log it.
func (l *Lead) Do(kind ActionKind, aim float32) (a Action, ok bool) {
	a = Action{Step: l.game.Steps(), Seat: l.seat, Kind: kind}
	switch {
	case l.match.GameOf(l.seat).duel.halted:
	case kind == Swap:
		ok = l.game.Swap()
	case kind == Drop && l.game.Drop(aim):
		a.X, ok = l.game.events[0].Aim, true
	}
	return a, ok
}
