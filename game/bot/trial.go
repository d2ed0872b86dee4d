package bot

import (
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
)

// A trial plays one move on a copy of the game, until its outcome is plain.
type trial struct {
	game    game.Game
	move    Move
	running bool
	left    int // steps until it is cut short
	calm    int // steps on end with nothing moving fast
}

// start drops the piece, at the move's x and that much more.
func (t *trial) start(root *game.Game, m Move, shift float32) {
	t.game.CopyFrom(root)
	if m.Swap {
		t.game.Swap()
	}
	m.X = float32(math.Round(float64(m.X)*game.AimsPerUnit) / game.AimsPerUnit)
	t.game.Drop(m.X + shift)
	t.move, t.running, t.left, t.calm = m, true, patience, 0
}

func (t *trial) step() {
	g := &t.game
	score := g.Score()
	g.Step()
	t.left--
	t.calm++
	if g.Score() != score {
		t.left, t.calm = max(t.left, mergeSteps), 0
	} else if moving(g) {
		t.calm = 0
	}
	t.running = t.left > 0 && t.calm < calmSteps && !g.Over()
}

// newest is the body that was made last.
func newest(g *game.Game) physics.Body { return g.Bodies()[len(g.Bodies())-1] }

// moving looks from the newest body, which is the likeliest to move.
func moving(g *game.Game) bool {
	bodies := g.Bodies()
	for i := len(bodies) - 1; i >= 0; i-- {
		if b := &bodies[i]; !g.Pieces()[i].Landed || float32(b.VX*b.VX)+float32(b.VY*b.VY) > calmSpeed*calmSpeed {
			return true
		}
	}
	return false
}
