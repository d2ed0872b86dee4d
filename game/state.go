package game

import (
	"encoding/binary"
	"hash/fnv"
	"strconv"

	"github.com/accrete-game/accrete/game/tree"
)

// Hash covers every bit that the game's future depends on. Assistance is not
// among them, so a game stepped by script hashes like one that was played.
func (g *Game) Hash() uint64 {
	tally := g.tally
	tally.Assisted = false
	data := binary.LittleEndian.AppendUint64([]byte(g.mode.Name), g.world.Hash())
	data = binary.LittleEndian.AppendUint32(data, g.seed)
	h := fnv.New64a()
	_, _ = h.Write(g.appendPieces(tally.Append(data))) // a hash never fails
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
	w := &tree.Writer{Text: dst}
	w.Open('{')
	g.WriteState(w)
	w.Close('}')
	return w.Text
}

// WriteState writes the members of the state into an open object.
func (g *Game) WriteState(w *tree.Writer) {
	if w.Key("mode"); g.mode.Playable() {
		w.String(g.mode.Name)
	} else {
		w.Null()
	}
	w.Key("seed").Int(int64(g.seed))
	w.Key("step").Int(int64(g.tally.Steps))
	w.Key("score").Int(int64(g.tally.Score))
	w.Key("over").Bool(g.tally.Over)
	w.Key("assisted").Bool(g.tally.Assisted)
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

func writeTier(w *tree.Writer, t Tier) {
	if t == NoTier {
		w.Null()
	} else {
		w.Int(int64(t))
	}
}
