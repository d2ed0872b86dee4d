// Package soak watches a game for what must never happen, whoever plays it.
// It is for tests.
package soak

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
)

const (
	// RestSteps is how soon a board that is left alone must be fully at rest.
	RestSteps = 8 * physics.StepsPerSecond

	// ThrowLimit is the upward speed, in units/s, that a merge may give.
	ThrowLimit = 60

	// stillSpeed is the speed, in units/s, under which a board counts as at
	// rest for the throw limit, which is then watched for throwSteps.
	stillSpeed = 3
	throwSteps = 20

	// touchGap is just under the gap at which equal pieces must merge.
	touchGap = 0.099

	// coreSlack is how far a piece may be pressed into a core.
	coreSlack = 0.1

	// crowd is the size of board above which pairs are compared only at rest.
	crowd = 200
)

// A Watch plays a game and checks it after every step. An error names the
// mode, the seed and the step.
type Watch struct {
	game      *game.Game
	lastDrop  int // step
	throwEnds int // the step up to which a merge from rest is being watched
}

// New watches g. Make its drops and steps through the watch.
func New(g *game.Game) *Watch { return &Watch{game: g, lastDrop: g.Steps()} }

// Drop is the game's Drop.
func (w *Watch) Drop(x float32) bool {
	if !w.game.Drop(x) {
		return false
	}
	w.lastDrop, w.throwEnds = w.game.Steps(), 0
	return true
}

// Step runs and checks one step.
func (w *Watch) Step() error {
	g := w.game
	if g.Over() {
		g.Step()
		return nil
	}
	fastest := fastestSpeed(g)
	var due [][2]uint32
	if len(g.Pieces()) <= crowd {
		due = mergeable(g)
	}
	g.Step()

	merged := map[uint32]bool{}
	for _, e := range g.Events() {
		if e.Kind == game.Merged {
			merged[e.A], merged[e.B] = true, true
		}
	}
	for _, pair := range due {
		if !merged[pair[0]] && !merged[pair[1]] {
			return w.fault("pieces %d and %d touch and did not merge", pair[0], pair[1])
		}
	}

	// On a moving board, a piece may also be handed the speed of another.
	limit := math.Inf(1)
	if len(merged) > 0 {
		if limit = ThrowLimit + fastest; fastest < stillSpeed {
			w.throwEnds = g.Steps() + throwSteps
		}
	}
	if g.Steps() < w.throwEnds {
		limit = ThrowLimit
	}
	if err := w.checkBodies(limit); err != nil {
		return err
	}
	return w.checkRest()
}

func (w *Watch) checkBodies(upwardLimit float64) error {
	box := &w.game.Mode().Arena
	for i, b := range w.game.Bodies() {
		id := w.game.Pieces()[i].ID
		up := box.Up(b.X, b.Y)
		rise := b.VX*up.X + b.VY*up.Y
		switch sum := float64(b.X + b.Y + b.VX + b.VY + b.Spin + b.Cos + b.Sin); {
		case math.IsNaN(sum) || math.IsInf(sum, 0):
			return w.fault("piece %d is not finite: %+v", id, b)
		case b.X < b.R || b.X > box.Width-b.R || b.Y < b.R || b.Y > box.Height-b.R:
			return w.fault("piece %d has an edge outside: %+v", id, b)
		case box.Core > 0 && box.Altitude(b.X, b.Y) < box.Core+b.R-coreSlack:
			return w.fault("piece %d is in the core: %+v", id, b)
		case float64(rise) > upwardLimit:
			return w.fault("a merge threw piece %d upward at %v units/s, over %.1f", id, rise, upwardLimit)
		}
	}
	return nil
}

func (w *Watch) checkRest() error {
	g := w.game
	if !g.Asleep() {
		if g.Steps()-w.lastDrop >= RestSteps && g.Mode().Sleep {
			return w.fault("the board still moves, at up to %.3g units/s, 8 s after it was left alone", fastestSpeed(g))
		}
	} else if due := mergeable(g); len(due) > 0 {
		return w.fault("pieces %d and %d were left touching at rest", due[0][0], due[0][1])
	}
	return nil
}

// Run checks that many steps, or fewer if the game falls idle.
func (w *Watch) Run(steps int) error {
	for ; steps > 0 && !w.game.Idle(); steps-- {
		if err := w.Step(); err != nil {
			return err
		}
	}
	return nil
}

// Settle leaves the board alone until the game is idle.
func (w *Watch) Settle() error { return w.Run(math.MaxInt) }

// PlayRandomly plays to the end at a person's pace, now and then waiting for
// the board to rest. The game's seed fixes the play too.
func (w *Watch) PlayRandomly() error {
	g := w.game
	random := rand.New(rand.NewPCG(uint64(g.Seed()), 0))
	for !g.Over() {
		if random.IntN(8) == 0 {
			g.Swap()
		}
		w.Drop(random.Float32() * g.Mode().AimRange())
		wait := g.Mode().Cooldown * (1 + random.IntN(3))
		if !g.Mode().Repeats && random.IntN(4) == 0 {
			wait = math.MaxInt
		}
		if err := w.Run(wait); err != nil {
			return err
		}
	}
	return nil
}

func (w *Watch) fault(format string, args ...any) error {
	g := w.game
	return fmt.Errorf("%s, seed %d, step %d: %s", g.Mode().Name, g.Seed(), g.Steps(), fmt.Sprintf(format, args...))
}

func fastestSpeed(g *game.Game) float64 {
	fastest := 0.0
	for _, b := range g.Bodies() {
		fastest = max(fastest, float64(b.VX*b.VX+b.VY*b.VY))
	}
	return math.Sqrt(fastest)
}

// mergeable finds the IDs of touching equals by geometry alone, without the
// engine's neighbour search.
func mergeable(g *game.Game) (pairs [][2]uint32) {
	bodies, pieces := g.Bodies(), g.Pieces()
	for i, p := range pieces {
		if !g.Mode().Merges(p.Tier) {
			continue
		}
		for j := i + 1; j < len(pieces); j++ {
			if pieces[j].Tier != p.Tier {
				continue
			}
			dx, dy := float64(bodies[i].X-bodies[j].X), float64(bodies[i].Y-bodies[j].Y)
			if reach := float64(2*bodies[i].R) + touchGap; dx*dx+dy*dy < reach*reach {
				pairs = append(pairs, [2]uint32{p.ID, pieces[j].ID})
			}
		}
	}
	return pairs
}
