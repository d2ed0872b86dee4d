package record

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
	"github.com/accrete-game/accrete/physics"
)

// CheckpointEffort is the most that a resume should have to simulate, in the
// units of [game.Match.Effort]: under a tenth of a second in a browser.
const CheckpointEffort = 600_000

// Checkpoint appends the solver's exact state and what undo needs. It holds
// nothing that the log cannot rebuild, and only makes [Resume] quick.
func (s *Session) Checkpoint(dst []byte) []byte {
	return checkpointKind.seal(dst, formatVersion, func(dst []byte) []byte {
		log := s.Log()
		dst = wire.AppendCounts(dst, physics.StateVersion, len(log))
		return s.AppendExact(binary.LittleEndian.AppendUint32(dst, s.origin.sum(log)), game.MaxUndoDepth)
	})
}

// sum tells the start of one game from that of any other.
func (o *Origin) sum(log game.Log) uint32 { return crc32.ChecksumIEEE(o.appendLog(o.append(nil), log)) }

// restore returns the session that a checkpoint holds, or nil unless that is a
// moment of the saved game which this release can read.
func (r *Record) restore(checkpoint []byte) *Session {
	payload, _, err := checkpointKind.open(checkpoint)
	in := &wire.Reader{Data: payload, Bad: err != nil}
	in.Require(in.Count(wire.MaxCount) == physics.StateVersion)
	log := r.Log[:in.Count(len(r.Log))]
	if in.Require(in.Uint32() == r.sum(log)); in.Bad {
		return nil
	}
	// Another tab may have let the board run on past the moment of the next action.
	until := r.Tally.Steps
	if len(log) < len(r.Log) {
		until = r.Log[len(log)].Step
	}
	s := r.Begin()
	if s.Restore(log, in.Data) != nil || s.Steps() > until {
		return nil
	}
	return s
}

// A Resumption brings a saved game back, in slices.
type Resumption struct {
	save    *Record
	session *Session
}

// Resume prepares to go on from a save, bit for bit. The checkpoint may be
// missing, old, damaged or another game's: the log is replayed from wherever it
// has to be.
//
// If today's rules cannot replay the log, or not within [MaxEffort], the game
// goes on from its stored board instead, and has another [Origin].
func Resume(save *Record, checkpoint []byte) *Resumption {
	r := &Resumption{save: save}
	if !save.Replayable() {
		r.giveUp()
	} else if r.session = save.restore(checkpoint); r.session == nil {
		r.session = save.Begin()
	}
	return r
}

func (r *Resumption) giveUp() {
	if r.save.crowded(r.save.Mode) {
		r.session = r.save.Begin()
	} else {
		r.session = r.save.FromBoard()
	}
	r.save = r.session.Record()
}

// Run does up to that many steps and actions. It returns the session once it
// stands where the save does, and until then nil.
func (r *Resumption) Run(steps int) *Session {
	for range steps {
		done, err := r.session.Follow(r.save.Log, r.save.Tally.Steps)
		if err != nil || r.session.exhausted(MaxEffort) {
			r.giveUp()
		} else if done {
			if r.save.Tally.Assisted {
				r.session.Game().Assist()
			}
			return r.session
		}
	}
	return nil
}
