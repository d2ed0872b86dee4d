package record

import (
	"hash/crc32"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
)

// ReadSaveV1 reads a save of format 1, which has two halves: a checkpoint with
// the moves up to some moment, and a journal of what was done since. The
// solver's state in the checkpoint is passed over, since the moves rebuild it.
//
// Where the moves do not reach back to the start, as when the checkpoint is
// lost, the game goes on from the latest board that the save holds.
func ReadSaveV1(checkpoint, journal []byte) (*Record, error) {
	j, err := readJournalV1(journal)
	if err != nil {
		return nil, err
	}
	r, mark, err := readCheckpointV1(checkpoint)
	sameGame := err == nil && (j.latest == nil || j.latest.Mode.Name == r.Mode.Name && j.latest.Seed == r.Seed)
	switch {
	case sameGame && r.Replayable() && j.leadsOnFrom(mark):
		return j.extend(r, j.tail[mark.length-j.base.length:])
	case sameGame && (j.latest == nil || mark.length > j.base.length+len(j.tail)):
		// The journal could not be written, so the checkpoint is the later half.
	case j.latest != nil:
		r = j.latest
		r.Rules = noRules
	default:
		return nil, err
	}
	if r.Replayable() {
		return r, nil
	}
	if r.crowded(r.Mode) {
		return nil, checkpointKind.altered()
	}
	return r.FromBoard().Record(), nil
}

// A markV1 is a place in the bytes of a format 1 log, with their checksum so far.
type markV1 struct {
	length int
	sum    uint32
}

func readMarkV1(in *wire.Reader) markV1 { return markV1{in.Count(wire.MaxCount / 2), in.Uint32()} }

func readCheckpointV1(data []byte) (*Record, markV1, error) {
	payload, _, err := checkpointKind.open(data)
	if err != nil {
		return nil, markV1{}, err
	}
	in := &wire.Reader{Data: payload}
	r, err := checkpointKind.decode(in.Block())
	in.Count(wire.MaxCount) // the rules version of the solver's state
	return r, readMarkV1(in), err
}

type journalV1 struct {
	assisted bool
	step     int
	base     markV1
	tail     []byte
	latest   *Record // without moves; nil for a large board
}

func readJournalV1(data []byte) (*journalV1, error) {
	payload, _, err := journalKind.open(data)
	if err != nil {
		return nil, err
	}
	in, j := &wire.Reader{Data: payload}, new(journalV1)
	in.Count(wire.MaxCount) // the rules version, which the records give too
	var hasBoard bool
	in.Flags(&j.assisted, &hasBoard)
	j.step, j.base = in.Count(wire.MaxCount), readMarkV1(in)
	if j.tail = in.Bytes(in.Count(len(payload))); in.Bad {
		return nil, journalKind.altered()
	}
	if hasBoard {
		j.latest, err = journalKind.decode(in.Data)
	}
	return j, err
}

func (j *journalV1) leadsOnFrom(mark markV1) bool {
	n := mark.length - j.base.length
	return 0 <= n && n <= len(j.tail) && crc32.Update(j.base.sum, crc32.IEEETable, j.tail[:n]) == mark.sum
}

// extend adds the journal's entries to the checkpoint's record. The result
// keeps only the moves that stand, as a checkpoint does, so that a later copy of
// the same game has a log that begins with this one.
func (j *journalV1) extend(r *Record, entries []byte) (*Record, error) {
	const undo, swap, firstDrop = 0, 1, 2
	in := &wire.Reader{Data: entries}
	for len(in.Data) > 0 {
		a := game.Action{Step: in.Count(wire.MaxCount), Kind: game.Drop}
		switch code := in.Count(wire.MaxCount); code {
		case undo:
			a.Kind = game.Undo
		case swap:
			a.Kind = game.Swap
		default:
			a.X = float32(code-firstDrop) / game.AimsPerUnit
		}
		r.Log = append(r.Log, a)
	}
	if in.Bad {
		return nil, journalKind.altered()
	}
	if j.latest != nil {
		r.Snapshot = j.latest.Snapshot
	}
	moves, swapLast := movesOf(r.Log)
	r.Log = logOf(moves, swapLast)
	r.Tally.Steps, r.Tally.Drops, r.Tally.Assisted = j.step, len(moves), r.Tally.Assisted || j.assisted
	return r, nil
}
