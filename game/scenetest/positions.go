package scenetest

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"github.com/accrete-game/accrete/game"
)

// Positions is a digest of the very bits of each piece's tier, place and
// velocity, as the released fixtures give it.
func Positions(g *game.Game) string {
	h := sha256.New()
	for i, b := range g.Bodies() {
		_ = binary.Write(h, binary.LittleEndian, []float32{float32(g.Pieces()[i].Tier), b.X, b.Y, b.VX, b.VY})
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:8])
}
