package record

import (
	"encoding/binary"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/wire"
)

const (
	// checkpointWork is the most that a resume should have to simulate, in
	// bodies times steps: under a tenth of a second.
	checkpointWork = 100_000

	// stepOverhead is the fixed cost of a step that is not idle, in bodies.
	stepOverhead = 10
)

// CheckpointDue reports whether the game has no checkpoint yet, or so much has
// been simulated since the last that resuming from it would be slow.
func (s *Session) CheckpointDue() bool { return !s.checkpointed || s.work >= checkpointWork }

// Checkpoint appends the large half of a save: the record, the solver's state
// and what undo needs. It may be stored at leisure. Once it is, pass the mark
// to [Session.Stored].
func (s *Session) Checkpoint(dst []byte) (data []byte, mark int) {
	s.work, s.checkpointed, mark = 0, true, s.journal.end()
	return checkpointKind.seal(dst, func(dst []byte) []byte {
		dst = wire.AppendBlock(dst, s.record(s.moves).append)
		dst = wire.AppendCounts(dst, game.RulesVersion, mark)
		dst = binary.LittleEndian.AppendUint32(dst, s.journal.sumAt(mark))
		dst = wire.AppendCounts(wire.AppendCounts(dst, s.scores...), len(s.undo))
		for _, g := range s.undo {
			dst = wire.AppendBlock(dst, g.AppendExact)
		}
		return wire.AppendBlock(dst, s.game.AppendExact)
	}), mark
}

// Stored lets the journal forget what the checkpoint with this mark covers.
func (s *Session) Stored(mark int) {
	if j := &s.journal; j.holds(mark) {
		*j = journal{base: mark, sum: j.sumAt(mark), tail: slices.Delete(j.tail, 0, mark-j.base)}
	}
}

// Resume goes on from the two halves of one game's save, bit for bit. The
// journal may be empty, or older than the checkpoint.
//
// If the save is of older rules, or the checkpoint that the journal builds on
// is gone, the game goes on from the latest picture of its board, as
// unverified. A save of newer rules is refused, so that it stays whole.
func Resume(checkpoint, journal []byte) (*Session, error) {
	if len(journal) == 0 {
		return readCheckpoint(checkpoint)
	}
	j, err := readJournal(journal)
	if err != nil {
		return nil, err
	}
	if len(checkpoint) > 0 {
		s, err := readCheckpoint(checkpoint)
		switch {
		case err != nil:
			return nil, err
		case j.leadsOnFrom(s):
			if !j.replayOn(s) {
				return nil, journalKind.altered()
			}
			return s, nil
		case j.picture == nil || j.isBehind(s):
			return s, nil
		}
	}
	if j.picture == nil || j.picture.crowded() {
		return nil, checkpointKind.cutShort()
	}
	return j.picture.rebuild(), nil
}

// leadsOnFrom reports whether playing the journal on s gives the saved game.
func (j *storedJournal) leadsOnFrom(s *Session) bool {
	mark := s.journal.end()
	return j.rules == game.RulesVersion && s.checkpointed && j.describes(s) && j.holds(mark) && j.sumAt(mark) == s.journal.sum
}

// isBehind reports whether s has moves that the journal failed to be told of.
func (j *storedJournal) isBehind(s *Session) bool {
	return j.describes(s) && s.journal.end() > j.end()
}

func (j *storedJournal) describes(s *Session) bool {
	return j.picture == nil || j.picture.Mode.Name == s.game.Mode().Name && j.picture.Seed == s.game.Seed()
}

func readCheckpoint(data []byte) (*Session, error) {
	payload, err := checkpointKind.open(data)
	if err != nil {
		return nil, err
	}
	in := &wire.Reader{Data: payload}
	r, err := checkpointKind.decode(in.Block())
	if err != nil {
		return nil, err
	}
	rules := in.Count(wire.MaxCount)
	if rules > game.RulesVersion {
		return nil, checkpointKind.newer()
	}
	log := journal{base: in.Count(wire.MaxCount / 2), sum: in.Uint32()}
	if rules < game.RulesVersion {
		if in.Bad || r.crowded() {
			return nil, checkpointKind.altered()
		}
		s := r.rebuild()
		s.journal = log
		return s, nil
	}

	s := &Session{scene: r.Scene, rules: r.Rules, moves: r.Moves, journal: log, checkpointed: true}
	for range s.moves {
		s.scores = append(s.scores, in.Count(wire.MaxCount))
	}
	restore := func() *game.Game {
		g := new(game.Game)
		in.Require(g.Restore(r.Mode, r.Seed, in.Block()) == nil)
		return g
	}
	for range in.Count(min(UndoDepth, len(s.moves))) {
		s.undo = append(s.undo, restore())
	}
	if s.game = restore(); !in.Done() {
		return nil, checkpointKind.altered()
	}
	return s, nil
}
