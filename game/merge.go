package game

import (
	"slices"

	"github.com/accrete-game/accrete/physics"
)

// merger is the memory that the merge pass reuses from step to step.
type merger struct {
	pairs   []uint64 // two indexes each, packed so that they sort in the order of making
	taken   []bool   // by index; all false between passes
	parents []int32
	made    []offspring
}

type offspring struct {
	body  physics.Body
	piece Piece
	event int // index of its Merged event
}

// merge is the pass that begins a step. Its results join the board only at the
// end, so none of them merges before the next step.
func (g *Game) merge() {
	m := &g.merger
	m.pairs = m.pairs[:0]
	if g.tally.Stats.Largest == NoTier {
		return
	}
	for _, touch := range g.world.Touches() {
		if t := g.pieces[touch.A].Tier; t == g.pieces[touch.B].Tier && g.mode.Merges(t) {
			m.pairs = append(m.pairs, uint64(touch.A)<<32|uint64(touch.B))
		}
	}
	if len(m.pairs) == 0 {
		return
	}
	slices.Sort(m.pairs)

	m.taken = slices.Grow(m.taken[:0], len(g.pieces))[:len(g.pieces)]
	m.made = m.made[:0]
	for _, pair := range m.pairs {
		if a, b := int32(pair>>32), int32(pair); !m.taken[a] && !m.taken[b] {
			m.taken[a], m.taken[b] = true, true
			g.join(int(a), int(b))
		}
	}
	g.removeParents()
	for _, o := range m.made {
		e := &g.events[o.event]
		e.ID = g.add(o.body, o.piece)
		inside := g.world.Body(len(g.pieces) - 1)
		e.X, e.Y = inside.X, inside.Y
	}
}

// join scores a pair and prepares the piece that it becomes.
func (g *Game) join(i, j int) {
	a, b := g.world.Body(i), g.world.Body(j)
	p, q := g.pieces[i], g.pieces[j]
	chain := max(g.chainOf(p), g.chainOf(q)) + 1
	e := Event{
		Kind: Merged, X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2, R: a.R, Tier: p.Tier,
		A: p.ID, B: q.ID, Chain: int(chain), Multiplier: 1,
		Vanished: p.Tier == g.mode.Top(),
	}
	if g.mode.ChainsPay {
		e.Multiplier = e.Chain
	}
	e.Points = g.mode.Points[p.Tier] * e.Multiplier
	if !e.Vanished {
		e.Tier++
		e.R = g.mode.Radii[e.Tier]
		g.merger.made = append(g.merger.made, offspring{
			body: physics.Body{X: e.X, Y: e.Y, VX: (a.VX + b.VX) / 2, VY: (a.VY + b.VY) / 2, R: e.R},
			// The timer carries over: a merge saves the game only by clearing the line.
			piece: Piece{Tier: e.Tier, Chain: chain, Landed: p.Landed || q.Landed, Above: max(p.Above, q.Above)},
			event: len(g.events),
		})
	}
	g.emit(e)
	if g.mode.StoneRadius > 0 {
		g.attack(e, p.Tier, a, b)
	}

	t := &g.tally
	t.Score += e.Points
	t.Chain = chainSteps
	t.Stats.Merges++
	t.Stats.LongestChain = max(t.Stats.LongestChain, e.Chain)
}

// chainOf is the length of the chain that a piece's merge would continue.
func (g *Game) chainOf(p Piece) uint8 {
	if uint32(g.tally.Steps)-p.Born > chainSteps {
		return 0
	}
	return p.Chain
}

func (g *Game) removeParents() {
	m := &g.merger
	m.parents = m.parents[:0]
	kept := g.pieces[:0]
	for i, p := range g.pieces {
		if m.taken[i] {
			m.taken[i], m.parents = false, append(m.parents, int32(i))
		} else {
			kept = append(kept, p)
		}
	}
	g.pieces = kept
	g.world.Remove(m.parents...)
}
