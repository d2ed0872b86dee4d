// Package record stores games. The simulation gives the same bits everywhere,
// so a whole game is a mode, a seed and a log of actions, and that serves for
// saves, replays and links.
//
// A [Session] is a match that knows how it began:
//
//	s := record.NewSession(game.Grand, 7)
//	s.Drop(50)
//	s.Step()
//	link := "index.html#r=" + s.Record().Text()
//
// [Parse] reads such text or a link, [Verify] replays it, and a [Replay] does
// the same in slices and can then be watched. A session is kept across restarts
// by [Record.AppendSave], [ReadSave] and [Resume].
//
// Every error is a [game.Error]. docs/formats.md sets out each layout.
package record

import (
	"encoding/binary"
	"strconv"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
	"github.com/accrete-game/accrete/physics"
)

// The limits of a record from outside. A player's own save has none.
const (
	MaxBytes = 4 << 20 // of text
	MaxMoves = 100_000
	MaxSteps = 12 * 60 * 60 * physics.StepsPerSecond

	// MaxEffort bounds the replay of a record or a save, in the units of
	// [game.Match.Effort]: about two seconds.
	MaxEffort = 25_000_000

	// MaxStepEffort bounds one step of a custom board, so that replaying it never
	// holds a page. A pile of MaxBodies takes a quarter of it.
	MaxStepEffort = 150_000

	// MaxBodies bounds a custom or stored board, at well over an Avalanche's most.
	MaxBodies = 6000

	// EffortPerPiece is what each dropped piece adds to that, and far more than a
	// board takes to come to rest. So only a custom board, which may be huge and
	// never rest, can run out.
	EffortPerPiece = 250_000
)

// A Record is a stored game: how it began, what was done, and where it claims
// that this led.
type Record struct {
	Origin
	Log game.Log
	Snapshot
	Hash uint64

	// solverHash marks a record of format 1, whose hash covers the memory of the
	// solver of its day. It names the record, but proves nothing.
	solverHash bool
}

// append writes the record as a link holds it, with only the moves that stand.
func (r *Record) append(dst []byte) []byte {
	origin, log := r.Origin, r.Log
	if origin.From != nil {
		origin.Rules, log = noRules, nil
	}
	if dst = origin.append(dst); r.Mode.Seats > 1 {
		dst = appendDuelLog(dst, r.Mode, log)
	} else {
		moves, _ := movesOf(log)
		dst = appendMoves(dst, r.Mode, moves)
	}
	return r.Snapshot.append(dst, r.Hash)
}

// decode reads what Record.append wrote, as a part of k. Memory grows with the
// data read, never with a count that the data claims.
func (k kind) decode(data []byte) (*Record, error) {
	in := &wire.Reader{Data: data}
	origin, err := k.readOrigin(in)
	if err != nil {
		return nil, err
	}
	if n := countMoves(*in); n > k.maxMoves {
		return nil, tooLarge(n, k.maxMoves, "moves")
	}
	r := &Record{Origin: origin}
	var moves []move
	if r.Mode.Seats > 1 {
		r.Log = readDuelLog(in)
	} else {
		moves = readMoves(in)
	}
	if r.Snapshot, r.Hash = readSnapshot(in, &origin); len(r.Board) > k.maxBodies {
		return nil, tooLarge(len(r.Board), k.maxBodies, "bodies")
	}
	if r.Mode.Seats == 1 {
		r.Log = logOf(moves, r.Tally.Swapped)
	}
	if !in.Done() || !r.Replayable() && r.crowded(r.Mode) {
		return nil, k.unsound(r.Rules, r.Mode.Version)
	}
	return r, nil
}

// countMoves looks ahead at the length of a link's log. That of two seats counts each action.
func countMoves(in wire.Reader) int {
	in.Uvarint() // the number of aims
	return in.Count(len(in.Data))
}

// AppendSave appends the record as it is saved: with its whole log, so that
// undo works after a restart, and two copies can be compared.
func (r *Record) AppendSave(dst []byte) []byte {
	return saveKind.seal(dst, formatVersion, func(dst []byte) []byte {
		dst = wire.AppendCounts(r.Origin.append(dst), wire.Flags(r.From != nil))
		if r.From != nil {
			dst = r.From.append(dst, 0)
		}
		return r.Snapshot.append(r.appendLog(dst, r.Log), r.Hash)
	})
}

// ReadSave reads what [Record.AppendSave] wrote.
func ReadSave(data []byte) (*Record, error) {
	payload, _, err := saveKind.open(data)
	if err != nil {
		return nil, err
	}
	in := &wire.Reader{Data: payload}
	r := new(Record)
	if r.Origin, err = saveKind.readOrigin(in); err != nil {
		return nil, err
	}
	if r.Rules > r.Mode.Version {
		return nil, saveKind.newer()
	}
	var rebuilt bool
	if in.Flags(&rebuilt); rebuilt {
		from, _ := readSnapshot(in, &r.Origin)
		r.From = &from
		in.Require(!from.crowded(r.Mode))
	}
	r.Log = r.readLog(in)
	if r.Snapshot, r.Hash = readSnapshot(in, &r.Origin); !in.Done() {
		return nil, saveKind.altered()
	}
	return r, nil
}

// appendLog writes a whole log, as a save has it.
func (o *Origin) appendLog(dst []byte, log game.Log) []byte {
	if o.Mode.Seats > 1 {
		return appendDuelLog(dst, o.Mode, log)
	}
	dst = wire.AppendCounts(dst, len(log))
	for _, a := range log {
		what := int(a.Kind) + int(a.X*game.AimsPerUnit) // only a drop, the last kind, has an aim
		dst = binary.AppendUvarint(binary.AppendUvarint(dst, uint64(a.Step)), uint64(what<<1|a.Seat))
	}
	return dst
}

func (o *Origin) readLog(in *wire.Reader) (log game.Log) {
	if o.Mode.Seats > 1 {
		return readDuelLog(in)
	}
	for n := in.Count(len(in.Data)); n > 0 && !in.Bad; n-- {
		step, code := in.Count(wire.MaxCount), in.Count(wire.MaxCount)
		kind := min(code>>1, int(game.Drop))
		log = append(log, game.Action{
			Step: step, Seat: code & 1, Kind: game.ActionKind(kind), X: float32(code>>1-kind) / game.AimsPerUnit,
		})
	}
	return log
}

// withinLimits refuses a record that would take too long to replay.
func (r *Record) withinLimits() error {
	if steps := r.Tally.Steps; steps > MaxSteps {
		return tooLarge(steps, MaxSteps, "steps")
	}
	return nil
}

// exhausted reports whether a replay has used up a budget, and what its drops add to that.
func (s *Session) exhausted(budget int) bool {
	drops := s.Game().Drops() - s.origin.drops()
	if s.Seats() > 1 { // each round counts its drops afresh
		drops = len(s.Log())
	}
	return s.Overran() || s.Effort() > budget+EffortPerPiece*s.origin.Mode.Row*drops
}

func tooLarge(got, limit int, what string) error {
	return refusal(game.TooLarge,
		"the record is too large: it has "+strconv.Itoa(got)+" "+what+", and the limit is "+strconv.Itoa(limit))
}

func refusal(code, message string) error { return &game.Error{Code: code, Message: message} }
