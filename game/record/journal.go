package record

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/wire"
)

// An entry of the log is a step and one of these.
const (
	undoAction = iota
	swapAction
	firstDrop // plus the aim, in sixteenths
)

// pictureLimit is the largest board that a journal carries a picture of. A
// larger one would make it too slow to write after every move.
const pictureLimit = 300

// A journal is the tail of the log of all that the player has done. A place in
// the log is named by a mark, its offset, and vouched for by the checksum of
// the log up to there.
type journal struct {
	base int // the mark at which the tail begins
	sum  uint32
	tail []byte
}

func (j *journal) note(step, action int) { j.tail = wire.AppendCounts(j.tail, step, action) }

func (j *journal) end() int { return j.base + len(j.tail) }

func (j *journal) holds(mark int) bool { return j.base <= mark && mark <= j.end() }

func (j *journal) sumAt(mark int) uint32 {
	return crc32.Update(j.sum, crc32.IEEETable, j.tail[:mark-j.base])
}

// Journal appends the small half of a save: the moves since the last stored
// checkpoint, and the present step. Once a first checkpoint is stored, write it
// over the previous journal after every move, in a store that is written at once.
func (s *Session) Journal(dst []byte) []byte {
	j := &s.journal
	return journalKind.seal(dst, func(dst []byte) []byte {
		// The picture is for a release with other rules, in which the moves
		// would not give the same board.
		pictured := len(s.game.Pieces()) <= pictureLimit
		flags := wire.Flags(s.game.Assisted(), pictured)
		dst = wire.AppendCounts(dst, game.RulesVersion, flags, s.game.Steps(), j.base)
		dst = binary.LittleEndian.AppendUint32(dst, j.sum)
		dst = append(wire.AppendCounts(dst, len(j.tail)), j.tail...)
		if pictured {
			dst = s.record(nil).append(dst)
		}
		return dst
	})
}

// A storedJournal is what Session.Journal wrote.
type storedJournal struct {
	journal
	rules, step int
	assisted    bool
	picture     *Record // without moves; nil for a large board
}

func readJournal(data []byte) (*storedJournal, error) {
	payload, err := journalKind.open(data)
	if err != nil {
		return nil, err
	}
	in := &wire.Reader{Data: payload}
	j := &storedJournal{rules: in.Count(wire.MaxCount)}
	if j.rules > game.RulesVersion {
		return nil, journalKind.newer()
	}
	var pictured bool
	in.Flags(&j.assisted, &pictured)
	j.step, j.base, j.sum = in.Count(wire.MaxCount), in.Count(wire.MaxCount/2), in.Uint32()
	j.tail = in.Bytes(in.Count(len(payload)))
	if in.Bad {
		return nil, journalKind.altered()
	}
	if pictured {
		j.picture, err = journalKind.decode(in.Data)
	}
	return j, err
}

// replayOn plays the entries from the session's own mark on, and then runs to
// the journal's step. It reports whether the rules allowed all of them.
func (j *storedJournal) replayOn(s *Session) bool {
	in := &wire.Reader{Data: j.tail[s.journal.end()-j.base:]}
	budget := MaxSteps
	runTo := func(step int) {
		budget -= max(step-s.game.Steps(), 0)
		for in.Require(budget >= 0); !in.Bad && s.game.Steps() < step; {
			s.Step()
		}
	}
	for len(in.Data) > 0 {
		step, action := in.Count(wire.MaxCount), in.Count(wire.MaxCount)
		runTo(step)
		switch in.Require(s.game.Steps() == step); {
		case in.Bad:
		case action == undoAction:
			in.Require(s.Undo())
		case action == swapAction:
			in.Require(s.Swap())
		default:
			in.Require(s.Drop(float32(action-firstDrop) / game.AimsPerUnit))
		}
	}
	runTo(j.step)
	if j.assisted {
		s.game.Assist()
	}
	return !in.Bad
}
