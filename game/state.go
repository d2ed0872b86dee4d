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
	writeTier(w.Key("held"), g.Held())
	writeTier(w.Key("reserve"), g.tally.Reserve)
	w.Key("next").Open('[')
	for _, t := range g.tally.Next {
		if t != NoTier {
			w.Int(int64(t))
		}
	}
	w.Close(']')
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
		}
		w.Close('}')
	}
	w.Close(']')
}

func writeTier(w *jsonlite.Writer, t Tier) {
	if t == NoTier {
		w.Null()
	} else {
		w.Int(int64(t))
	}
}
