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
	Won            bool // a level's goal was met
	Winner         int  // of a match of two seats, or game.NoSeat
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

// A checker replays a record a step or an action at a time.
type checker struct {
	record  *Record
	log     game.Log // the moves that stand, as the record's link has them
	session *Session
	budget  int // of effort
	verdict Verdict
	done    bool
}

func newChecker(r *Record) checker {
	c := checker{record: r, log: r.standing(), budget: MaxEffort}
	if !r.Replayable() || r.From != nil {
		c.log, c.session = nil, r.FromBoard()
		c.conclude(refusal(game.OtherRules,
			"the record was made under other rules, so it cannot be simulated again; its score is unverified"))
		c.verdict.Hash = r.Hash
		return c
	}
	if c.session = r.Begin(); r.Tally.Assisted {
		c.session.Game().Assist()
	}
	if r.Scene != nil {
		c.session.LimitSteps(MaxStepEffort)
	}
	return c
}

func (c *checker) advance() {
	r, s := c.record, c.session
	log := c.log.Before(r.Tally.Steps + 1)
	switch done, err := s.Follow(log, r.Tally.Steps); {
	case err != nil:
		c.conclude(err)
	case s.exhausted(c.budget):
		c.conclude(refusal(game.TooLarge,
			"the record is too large: its board is so busy that replaying it was given up at step "+strconv.Itoa(s.Steps())))
	case done && len(log) < len(c.log):
		c.conclude(game.Illegal(c.log, len(log), "comes after the end of the record"))
	case done:
		c.conclude(r.compare(s.Match))
	}
}

func (c *checker) conclude(err error) {
	g := c.session.Game()
	c.done = true
	c.verdict = Verdict{
		Err: err, Score: g.Score(), Drops: g.Drops(), Assisted: g.Assisted(), Over: g.Over(), Won: g.Won(), Winner: c.session.Winner(),
		Hash: g.Hash(), Stats: g.Stats(),
	}
}

// compare holds the record's claims against the game that its moves gave.
func (r *Record) compare(m *game.Match) error {
	g := m.GameOf(0)
	if g.Score() != r.Tally.Score {
		return refusal(game.FalseClaim,
			"the record claims a score of "+strconv.Itoa(r.Tally.Score)+", but its moves give "+strconv.Itoa(g.Score()))
	}
	truth := snapshotOf(g)
	if !bytes.Equal(truth.append(nil, 0), r.Snapshot.append(nil, 0)) || !r.solverHash && r.Hash != m.Hash() {
		return refusal(game.FalseClaim, "the record's moves give its score, but not the board that it claims")
	}
	return nil
}
