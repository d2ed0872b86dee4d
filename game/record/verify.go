package record

import (
	"bytes"
	"strconv"

	"github.com/accrete-game/accrete/game"
)

// A Verdict is what replaying a record gave. Its figures are the replay's,
// never the record's claims, except with [game.OtherRules], when there can be
// no replay.
type Verdict struct {
	// Err is nil if the record is true. Its code is game.IllegalMove or
	// game.FalseClaim if it is false, and game.OtherRules or game.TooLarge if
	// nobody can say.
	Err error

	Score, Drops   int
	Assisted, Over bool
	Hash           uint64
	Stats          game.Stats
}

// Verify replays a record.
func Verify(r *Record) Verdict {
	c := newChecker(r)
	for !c.done {
		c.advance()
	}
	return c.verdict
}

// A checker replays a record a step at a time.
type checker struct {
	record  *Record
	session *Session
	budget  int // what is left of MaxWork
	verdict Verdict
	done    bool
}

func newChecker(r *Record) checker {
	c := checker{record: r, budget: MaxWork}
	if r.Rules != game.RulesVersion {
		c.session = r.rebuild()
		c.conclude(refusal(game.OtherRules,
			"the record was made under other rules, so it cannot be simulated again; its score is unverified"))
		c.verdict.Hash = r.Hash
		return c
	}
	if c.session = r.Begin(); r.Tally.Assisted {
		c.session.game.Assist()
	}
	return c
}

func (c *checker) advance() {
	g := c.session.game
	err := c.record.advance(c.session, g)
	if c.record.Scene != nil && !g.Idle() {
		c.budget -= g.Effort()
	}
	switch {
	case err != nil:
		c.conclude(err)
	case g.Steps() == c.record.Tally.Steps:
		c.conclude(c.record.compare(g))
	case c.budget < 0:
		c.conclude(tooLarge(c.record.Tally.Steps, g.Steps(), "steps of a custom board as busy as this"))
	}
}

func (c *checker) conclude(err error) {
	g := c.session.game
	c.done = true
	c.verdict = Verdict{
		Err: err, Score: g.Score(), Drops: g.Drops(), Assisted: g.Assisted(), Over: g.Over(),
		Hash: g.Hash(), Stats: g.Stats(),
	}
}

// A player makes moves in a game.
type player interface {
	Drop(x float32) bool
	Swap() bool
	Step()
}

// advance makes the moves that are due in g and runs a step. After the last
// step it makes that step's moves too.
func (r *Record) advance(p player, g *game.Game) error {
	if g.Steps() < r.Tally.Steps {
		if err := r.playDue(p, g); err != nil {
			return err
		}
		p.Step()
	}
	if g.Steps() < r.Tally.Steps {
		return nil
	}
	return r.playDue(p, g)
}

// playDue makes each swap as early as it can be made: after the drop before it.
func (r *Record) playDue(p player, g *game.Game) error {
	for n := g.Drops(); ; n++ {
		move := Move{Step: -1, Swap: r.Tally.Swapped}
		if n < len(r.Moves) {
			move = r.Moves[n]
		}
		if move.Swap && !g.Tally().Swapped && !p.Swap() {
			return illegal(n, g.Steps(), "has a swap that the mode does not allow")
		}
		switch {
		case move.Step != g.Steps():
			return nil
		case !p.Drop(move.X):
			return illegal(n, move.Step, whyRefused(g))
		case g.Events()[0].X != move.X:
			return illegal(n, move.Step, "is aimed into a wall")
		}
	}
}

func whyRefused(g *game.Game) string {
	switch {
	case g.Over():
		return "comes after the end of the game"
	case g.Held() == game.NoTier:
		return "has no piece left to drop"
	case g.Cooldown() > 0:
		return "is a drop inside the cooldown"
	}
	return "is a drop after the time above the line ran out"
}

func illegal(n, step int, why string) error {
	return refusal(game.IllegalMove, "move "+strconv.Itoa(n+1)+", at step "+strconv.Itoa(step)+", "+why)
}

// compare holds the record's claims against the game that its moves gave.
func (r *Record) compare(g *game.Game) error {
	if n := g.Drops(); n < len(r.Moves) {
		return illegal(n, r.Moves[n].Step, "comes after the end of the record")
	}
	if g.Score() != r.Tally.Score {
		return refusal(game.FalseClaim,
			"the record claims a score of "+strconv.Itoa(r.Tally.Score)+", but its moves give "+strconv.Itoa(g.Score()))
	}
	var truth Record
	truth.depict(g)
	truth.Hash = r.Hash // format 1 claims a hash of the solver's memory
	if !bytes.Equal(truth.appendClaim(nil), r.appendClaim(nil)) {
		return refusal(game.FalseClaim, "the record's moves give its score, but not the board that it claims")
	}
	return nil
}
