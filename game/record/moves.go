package record

import (
	"encoding/binary"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
)

// A move is how a link writes a drop, with the swap that came before it, if
// any. When the swap came makes no difference to the game, so it is not kept.
type move struct {
	game.Action
	swap bool
}

// movesOf lists the drops of a solo log that were not undone, and reports whether
// there has been a swap since.
func movesOf(log game.Log) (moves []move, swapped bool) {
	for _, a := range log {
		switch last := len(moves) - 1; {
		case a.Kind == game.Drop:
			moves = append(moves, move{a, swapped})
			swapped = false
		case a.Kind == game.Swap:
			swapped = true
		case a.Kind == game.Undo && last >= 0:
			swapped, moves = moves[last].swap, moves[:last]
		}
	}
	return moves, swapped
}

// logOf makes each swap as early as it can be made: after the drop before it.
// So the log of a game's first moves is the start of the log of all of them.
func logOf(moves []move, swapLast bool) (log game.Log) {
	step := 0
	for _, m := range moves {
		if m.swap {
			log = append(log, game.Action{Step: step, Kind: game.Swap})
		}
		log, step = append(log, m.Action), m.Step
	}
	if swapLast {
		log = append(log, game.Action{Step: step, Kind: game.Swap})
	}
	return log
}

// standing is the record's log as its link gives it back.
func (r *Record) standing() game.Log {
	if r.Mode.Seats > 1 {
		return r.Log
	}
	return logOf(movesOf(r.Log))
}

// appendMoves folds each move into one number, which takes three bytes for any
// wait under eleven seconds. That is what keeps a link short.
func appendMoves(dst []byte, mode *game.Mode, moves []move) []byte {
	aims := int(mode.AimRange()*game.AimsPerUnit) + 1
	dst = wire.AppendCounts(dst, aims, len(moves))
	step := 0
	for _, m := range moves {
		wait := uint64(m.Step-step)<<1 | uint64(wire.Flags(m.swap))
		dst = binary.AppendUvarint(dst, wait*uint64(aims)+uint64(m.X*game.AimsPerUnit))
		step = m.Step
	}
	return dst
}

func readMoves(in *wire.Reader) (moves []move) {
	aims := uint64(in.Count(maxCoordinate * game.AimsPerUnit))
	in.Require(aims > 0)
	step := uint64(0)
	for n := in.Count(len(in.Data)); n > 0 && !in.Bad; n-- {
		folded := in.Uvarint()
		wait := folded / aims
		step += wait >> 1
		in.Require(step <= wire.MaxCount)
		drop := game.Action{Step: int(step), Kind: game.Drop, X: float32(folded%aims) / game.AimsPerUnit}
		moves = append(moves, move{drop, wait&1 != 0})
	}
	return moves
}
