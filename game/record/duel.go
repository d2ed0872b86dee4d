package record

import (
	"encoding/binary"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
)

// VersusOrigin is the origin of a match between two players.
func VersusOrigin(m *game.Mode, seed uint32, first, second game.Player) Origin {
	o := ModeOrigin(m, seed)
	o.Players = [2]game.Player{first, second}
	return o
}

func (o *Origin) appendDuel(dst []byte) []byte {
	return wire.AppendCounts(wire.AppendText(dst, o.Mode.Rule), int(o.Players[0]), int(o.Players[1]))
}

// readDuel reports false for a rule or a player that this release does not have.
func (o *Origin) readDuel(in *wire.Reader) (known bool) {
	mode, err := game.VersusRule(in.Text())
	first, second := in.Count(wire.MaxCount), in.Count(wire.MaxCount)
	o.Mode, o.Players = mode, [2]game.Player{game.Player(first), game.Player(second)}
	return err == nil && max(first, second) <= int(game.Online)
}

// The log of two seats is stored whole, in links and saves alike: it has no undo
// to leave out, and a swap belongs to its round. Each action is one number.

// duelKinds are coded by their index, and a drop by its aim after them.
var duelKinds = [...]game.ActionKind{game.Swap, game.Assist, game.Forfeit}

func duelCodes(m *game.Mode) uint64 {
	return uint64(len(duelKinds)) + uint64(m.AimRange()*game.AimsPerUnit) + 1
}

func appendDuelLog(dst []byte, m *game.Mode, log game.Log) []byte {
	codes, step := duelCodes(m), 0
	dst = wire.AppendCounts(dst, int(codes), len(log))
	for _, a := range log {
		code := len(duelKinds) + int(a.X*game.AimsPerUnit)
		for i, kind := range duelKinds {
			if a.Kind == kind {
				code = i
			}
		}
		dst = binary.AppendUvarint(dst, uint64((a.Step-step)<<1|a.Seat)*codes+uint64(code))
		step = a.Step
	}
	return dst
}

func readDuelLog(in *wire.Reader) (log game.Log) {
	codes, step := uint64(in.Count(maxCoordinate*game.AimsPerUnit)), uint64(0)
	in.Require(codes > 0)
	for n := in.Count(len(in.Data)); n > 0 && !in.Bad; n-- {
		folded := in.Uvarint()
		step += folded / codes >> 1
		in.Require(step <= wire.MaxCount)
		a := game.Action{Step: int(step), Seat: int(folded / codes & 1), Kind: game.Drop}
		if code := int(folded % codes); code < len(duelKinds) {
			a.Kind = duelKinds[code]
		} else {
			a.X = float32(code-len(duelKinds)) / game.AimsPerUnit
		}
		log = append(log, a)
	}
	return log
}
