package bot

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/accrete-game/accrete/game"
)

// An enginePlanner tries drops on copies of the game, and takes the one that
// leaves the best board. It knows nothing of an arena but its range of aims, so
// it plays whatever the engine can simulate.
type enginePlanner struct {
	root  game.Game // the game to move in
	hands int       // 2 if the reserve is worth trying, or else 1
	aims  int       // to try with each
	tried int
	trial trial
	rater rater

	best  Move
	least float32 // the cost of the best
}

func (p *enginePlanner) start(g *game.Game, o Options) {
	p.root.CopyVisible(g, 0)
	p.hands, p.aims, p.tried, p.trial.running = 1, cmp.Or(o.Aims, maxAims), 0, false
	if o.Swap && g.CanSwap() && g.Reserve() != g.Held() {
		p.hands = 2
	}
	p.best, p.least = Move{X: aimAt(g.Mode(), 0.5)}, math.MaxFloat32
}

func (p *enginePlanner) move() Move { return p.best }

func (p *enginePlanner) step(int) bool {
	if !p.root.CanDrop() {
		return stepToDrop(&p.root)
	}
	t := &p.trial
	if !t.running {
		if p.tried == 0 {
			p.rater.findReleases(&p.root, &t.game)
		}
		t.start(&p.root, Move{X: aimAt(p.root.Mode(), spread(p.tried/p.hands)), Swap: p.tried%p.hands == 1}, 0)
	}
	if t.step(); t.running {
		return true
	}
	if cost := p.rater.cost(&t.game); cost < p.least {
		p.best, p.least = t.move, cost
	}
	p.tried++
	return p.tried < p.aims*p.hands
}

// spread is the i-th of a sequence that covers 0 to 1 ever more finely: 1, 0,
// 1/2, 1/4, 3/4 and so on. So a search may stop anywhere and leave no wide gap.
func spread(i int) float32 {
	if i == 0 {
		return 1
	}
	return float32(bits.Reverse16(uint16(i-1))) / (1 << 16)
}
