package message

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
)

// MaterialOf names the material of one of a mode's obstacles, or of nil.
func MaterialOf(m *game.Mode, o *physics.Obstacle) Material {
	if o == nil {
		return MaterialNone
	}
	return [...]Material{game.Plain: MaterialPlain, game.Springy: MaterialSpringy, game.Slippery: MaterialSlippery}[m.MaterialOf(o)]
}
