package save

import (
	"encoding/base64"

	"github.com/accrete-game/accrete/game/record"
)

// The stages of a checkpoint. With thousands of pieces, taking, encoding and
// storing one at a stretch would cost a frame.
const (
	idle = iota
	taken
	encoded
)

// checkpoint is a whole game on its way to the store.
type checkpoint struct {
	stage     int
	raw, text []byte
	mark      int
}

func (c *checkpoint) advance(session *record.Session) {
	if c.stage == idle {
		c.raw, c.mark = session.Checkpoint(c.raw[:0])
	} else {
		c.text = base64.StdEncoding.AppendEncode(c.text[:0], c.raw)
	}
	c.stage++
}
