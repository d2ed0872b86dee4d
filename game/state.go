package game

import (
	"encoding/binary"
	"hash/fnv"
	"strconv"

	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/game/wire"
)

// Hash covers what can be observed of the game: the tier, position and velocity
// of each body, and the tally. The solver's memory is left out, so that it can
// change without voiding a record. So is assistance, so that a game stepped by
// script hashes like one that was played.
func (g *Game) Hash() uint64 {
	tally := g.tally
	tally.Assisted = false
	h := fnv.New64a()
	data := tally.Append(binary.LittleEndian.AppendUint32([]byte(g.mode.Name), g.seed))
	for i, b := range g.world.Bodies() {
		_, _ = h.Write(data) // a hash never fails
		// Adding zero makes one number of 0 and -0.
		data = wire.AppendFloats(append(data[:0], byte(g.pieces[i].Tier)), b.X+0, b.Y+0, b.VX+0, b.VY+0, b.R)
	}
	_, _ = h.Write(data)
	return h.Sum64()
}

// Hash is the game's in solo play. With two seats it covers both games and the rounds.
func (m *Match) Hash() uint64 {
	if len(m.seats) == 1 {
		return m.GameOf(0).Hash()
	}
	data := m.rounds.append(nil)
	for _, s := range m.seats {
		data = binary.LittleEndian.AppendUint64(data, s.game.Hash())
	}
	h := fnv.New64a()
	_, _ = h.Write(data) // a hash never fails
	return h.Sum64()
}

// HashText prints a hash as the state does: sixteen hexadecimal digits.
func HashText(hash uint64) string {
	digits := strconv.FormatUint(hash, 16)
	return "0000000000000000"[len(digits):] + digits
}

// AppendState appends the game's state as a JSON object. The command and the
// element both give this text, and its bodies are valid as a scene's.
func (g *Game) AppendState(dst []byte) []byte {
	w := &jsonlite.Writer{Text: dst}
	w.Open('{')
	g.WriteState(w)
	w.Close('}')
	return w.Text
}

// AppendState appends the state of the first seat's game. With two seats it adds
// the states of both, and who has won.
func (m *Match) AppendState(dst []byte) []byte { return m.AppendStateOf(dst, m.GameOf) }

// AppendStateOf is [Match.AppendState] for boards that stand in for the seats' own, as a [Lead] does.
func (m *Match) AppendStateOf(dst []byte, board func(seat int) *Game) []byte {
	w := &jsonlite.Writer{Text: dst}
	w.Open('{')
	if board(0).WriteState(w); len(m.seats) > 1 {
		w.Key("seats").Open('[')
		for seat := range m.seats {
			w.Open('{')
			board(seat).WriteState(w)
			w.Close('}')
		}
		w.Close(']')
		w.Key("rounds").Open('[')
		for _, winner := range m.Rounds() {
			writeOrNull(w, winner)
		}
		w.Close(']')
		writeOrNull(w.Key("winner"), m.Winner())
	}
	w.Close('}')
	return w.Text
}

// WriteState writes the members of the state into an open object.
func (g *Game) WriteState(w *jsonlite.Writer) {
	if w.Key("mode"); g.mode.Deals() {
		w.String(g.mode.Name)
	} else {
		w.Null()
	}
	w.Key("seed").Int(int64(g.seed))
	w.Key("step").Int(int64(g.tally.Steps))
	w.Key("score").Int(int64(g.tally.Score))
	w.Key("drops").Int(int64(g.tally.Drops))
	w.Key("over").Bool(g.tally.Over)
	if g.mode.Level != nil {
		w.Key("won").Bool(g.tally.Won)
	}
	w.Key("assisted").Bool(g.tally.Assisted)
	w.Key("verified").Bool(g.Verified())
	writeOrNull(w.Key("held"), int(g.Held()))
	writeOrNull(w.Key("reserve"), int(g.tally.Reserve))
	w.Key("next").Open('[')
	for _, t := range g.tally.Next {
		if t != NoTier {
			w.Int(int64(t))
		}
	}
	w.Close(']')
	if g.mode.StoneRadius > 0 {
		w.Key("queued").Int(int64(g.Queued()))
	}
	w.Key("hash").String(HashText(g.Hash()))
	w.Key("bodies").Open('[')
	for i, b := range g.world.Bodies() {
		w.Open('{')
		w.Key("x").Float32(b.X)
		w.Key("y").Float32(b.Y)
		w.Key("vx").Float32(b.VX)
		w.Key("vy").Float32(b.VY)
		w.Key("r").Float32(b.R)
		if t := g.pieces[i].Tier; t != NoTier {
			w.Key("tier").Int(int64(t))
		} else if g.mode.IsStone(t) {
			w.Key("stone").Bool(true)
		}
		w.Close('}')
	}
	w.Close(']')
}

// writeOrNull writes a tier or a seat, and null for [NoTier] or [NoSeat].
func writeOrNull(w *jsonlite.Writer, n int) {
	if n < 0 {
		w.Null()
	} else {
		w.Int(int64(n))
	}
}
