package game

import "github.com/accrete-game/accrete/physics"

// A Volley is the stones that one step's merges sent to a board.
type Volley struct {
	// Joins is the step in which they join its queue. Until then they are in flight.
	Joins  int
	Stones int // those that have neither fallen nor been cancelled
}

// pressure is what a duel puts on one board.
type pressure struct {
	volleys      []Volley // oldest first
	sent, passed int      // stones sent in this round, and those that the match has passed on
	fallen       int      // numbers the next stone to fall
	nextFall     int      // the first step in which it may
	floodEnds    int      // the step by which the stones so far would have fallen at the pace of a flood
	dropBy       int      // the last step at which the seat may drop; 0 before the round's first drop
	halted       bool     // the round is decided
}

// IsStone reports whether a piece is a stone, which has no tier.
func (r *Rules) IsStone(t Tier) bool { return t == NoTier && r.StoneRadius > 0 }

// Volleys is a read-only view of the stones that are in flight to this board or
// wait in its queue, oldest first. Each begins to fall [StoneWait] steps after it joins.
func (g *Game) Volleys() []Volley { return g.duel.volleys }

// Queued counts the stones in the queue.
func (g *Game) Queued() (stones int) {
	for _, v := range g.duel.volleys {
		if v.Joins <= g.tally.Steps {
			stones += v.Stones
		}
	}
	return stones
}

// Sent counts the stones that the board has sent in this round.
func (g *Game) Sent() int { return g.duel.sent }

// StepsToDrop counts the steps that may still run before the seat has to drop,
// or is -1 if it has no such limit now.
func (g *Game) StepsToDrop() int {
	if g.duel.dropBy == 0 || !g.Playing() {
		return -1
	}
	return max(g.duel.dropBy-g.tally.Steps, 0)
}

// MustDrop reports whether the seat's controller has to drop before the next step.
func (g *Game) MustDrop() bool { return g.StepsToDrop() == 0 && g.CanDrop() }

func (g *Game) restartDropTimer() {
	if limit := g.mode.DropWithin; limit > 0 {
		g.duel.dropBy = g.tally.Steps + limit
	}
}

// pressed reports whether the duel has work for the next step. Stones in flight
// are none, since a board that runs ahead may not have heard of them.
func (g *Game) pressed() bool {
	d := &g.duel
	return g.StepsToDrop() == 0 || len(d.volleys) > 0 && d.volleys[0].Joins <= g.tally.Steps+1
}

// runDuelTimers begins a step.
func (g *Game) runDuelTimers() {
	d, now := &g.duel, g.tally.Steps
	if d.dropBy > 0 && g.danger == DangerSteps { // no drop is allowed
		d.dropBy = max(d.dropBy, now)
	}
	for _, v := range d.volleys {
		if v.Joins == now {
			g.emit(Event{Kind: StonesQueued, Stones: v.Stones})
		}
	}
}

// stalled reports whether the time to drop has passed.
func (g *Game) stalled() bool { return g.duel.dropBy > 0 && g.tally.Steps > g.duel.dropBy }

// attack crumbles the stones that lie against a merge of two bodies of a tier,
// and spends the stones that it earns: first on the queue, then on the rival.
func (g *Game) attack(merged Event, tier Tier, a, b physics.Body) {
	m, d := g.mode, &g.duel
	made := physics.Body{X: merged.X, Y: merged.Y, R: merged.R}
	for i, stone := range g.world.Bodies() {
		if p := g.pieces[i]; p.Tier == NoTier && !g.merger.taken[i] && (against(stone, a) || against(stone, b) || against(stone, made)) {
			g.merger.taken[i] = true
			g.emit(Event{Kind: Crumbled, X: stone.X, Y: stone.Y, R: stone.R, Tier: NoTier, ID: p.ID})
		}
	}

	earned := m.StonesByTier[tier] + m.StonesPerLink*(merged.Chain-1)
	cancelled := g.dequeue(earned)
	if cancelled > 0 {
		g.emit(Event{Kind: StonesCancelled, X: merged.X, Y: merged.Y, Stones: cancelled})
	}
	if earned > cancelled {
		d.sent += earned - cancelled
		g.emit(Event{Kind: StonesSent, X: merged.X, Y: merged.Y, Stones: earned - cancelled})
	}
}

func against(a, b physics.Body) bool {
	x, y, reach := a.X-b.X, a.Y-b.Y, a.R+b.R+crumbleGap
	return float32(x*x)+float32(y*y) < float32(reach*reach)
}

// dequeue takes up to that many stones from the front of the queue, and returns how many it took.
func (g *Game) dequeue(stones int) (taken int) {
	d := &g.duel
	for taken < stones && len(d.volleys) > 0 && d.volleys[0].Joins <= g.tally.Steps {
		first := &d.volleys[0]
		n := min(stones-taken, first.Stones)
		taken += n
		if first.Stones -= n; first.Stones == 0 {
			d.volleys = append(d.volleys[:0], d.volleys[1:]...)
		}
	}
	return taken
}

// letStoneFall drops the first stone of the queue, if its time has come.
func (g *Game) letStoneFall() {
	m, d, now := g.mode, &g.duel, g.tally.Steps
	if len(d.volleys) == 0 || now < max(d.volleys[0].Joins+StoneWait, d.nextFall, d.floodEnds-(stoneBurst-1)*floodGapSteps) {
		return
	}
	g.dequeue(1)
	// Steps of the golden ratio keep stones that fall together apart, and the seed shifts each.
	const golden, shiftBits, placeBits = 0x9e3779b9, 4, 16
	place := uint32(d.fallen)*golden + g.draw(offsetStream, stoneDraws) + g.draw(offsetStream, stoneDraws+1+d.fallen)>>shiftBits
	r, share := m.StoneRadius, float32(place>>(32-placeBits))/(1<<placeBits)
	stone := physics.Body{X: r + float32(share*(m.Width-float32(2*r))), Y: m.Height - r, VY: -stoneToss, R: r}
	g.emit(Event{Kind: StoneFell, X: stone.X, Y: stone.Y, R: r, Tier: NoTier, ID: g.add(stone, Piece{Tier: NoTier})})
	d.fallen, d.nextFall, d.floodEnds = d.fallen+1, now+stoneGapSteps, max(d.floodEnds, now)+floodGapSteps
}
