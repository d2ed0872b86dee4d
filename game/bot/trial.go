package bot

import "github.com/accrete-game/accrete/game"

// A trial plays an idea on a copy of the game, until its outcome is plain.
type trial struct {
	idea
	line *line // that it makes; nil between trials
	left int   // steps until it is cut short
	calm int   // steps on end with nothing moving fast
}

// try runs one step of a trial, or ends the round if no more can be started.
func (s *Search) try() {
	t := &s.trial
	if t.line == nil {
		if s.tried == len(s.ideas) || s.spent >= s.deadline {
			s.endRound()
			return
		}
		t.start(s.ideas[s.tried], s.newLine())
		s.tried++
	}
	if !t.step() {
		return
	}
	l, g := t.line, &t.line.game
	if l.first = t.from.first; s.round == 0 {
		l.first = t.move
	}
	l.board.Look(g)
	l.board.Forget(g.Tally().Dealt - s.dealt)
	if l.cost = s.costAfter(t.from, &l.board); g.Danger() == 1 {
		l.cost += lostCost
	}
	s.offer(l)
	t.line = nil
}

func (t *trial) start(i idea, l *line) {
	*t = trial{idea: i, line: l, left: patience}
	l.game.CopyFrom(&i.from.game)
	if i.move.Swap {
		l.game.Swap()
	}
	l.game.Drop(i.move.X)
}

// step reports whether the trial is at its end.
func (t *trial) step() bool {
	g := &t.line.game
	score := g.Score()
	g.Step()
	t.left--
	t.calm++
	if g.Score() != score {
		t.left, t.calm = max(t.left, mergeSteps), 0
	} else if stirring(g) {
		t.calm = 0
	}
	return g.Over() || g.Cooldown() == 0 && (t.left <= 0 || t.calm >= calmSteps || pressed(g))
}

// stirring looks from the newest body, which is the likeliest to move.
func stirring(g *game.Game) bool {
	bodies := g.Bodies()
	for i := len(bodies) - 1; i >= 0; i-- {
		if b := &bodies[i]; !g.Pieces()[i].Landed || float32(b.VX*b.VX)+float32(b.VY*b.VY) > calmSpeed*calmSpeed {
			return true
		}
	}
	return false
}
