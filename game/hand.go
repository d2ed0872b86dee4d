package game

import (
	"math"

	"github.com/accrete-game/accrete/physics"
)

// Held is the tier of the next piece to drop, or NoTier if none will be.
func (g *Game) Held() Tier {
	if g.spent() {
		return NoTier
	}
	return g.tally.Held
}

// Reserve is the tier of the piece put aside, or NoTier.
func (g *Game) Reserve() Tier { return g.tally.Reserve }

// Next is the preview: the pieces that follow the held one.
func (g *Game) Next() [3]Tier { return g.tally.Next }

// RunLeft counts the drops of the held tier that are left, the next included.
func (g *Game) RunLeft() int {
	run := max(g.mode.Run, 1)
	return run - g.tally.Drops%run
}

// Cooldown falls from 1 at a drop to 0 when the next is allowed.
func (g *Game) Cooldown() float32 {
	return float32(g.tally.Wait) / float32(max(g.mode.Cooldown, 1))
}

// CanDrop reports whether Drop would drop a piece.
func (g *Game) CanDrop() bool {
	return g.Playing() && g.tally.Wait == 0 && g.danger < DangerSteps
}

// CanSwap reports whether Swap would swap.
func (g *Game) CanSwap() bool {
	return g.Playing() && g.mode.Reserve && !g.tally.Swapped && g.hasAnother()
}

// Playing reports whether there is a piece in hand, on a board that is still in play.
func (g *Game) Playing() bool { return !g.tally.Over && !g.duel.halted && g.Held() != NoTier }

// Drop lets go of the held piece at an aim (see [Arena.AimRange]), and reports
// whether the rules allow it.
func (g *Game) Drop(aim float32) bool {
	g.events = g.events[:0]
	if !g.CanDrop() || math.IsNaN(float64(aim)) {
		return false
	}
	m, t := g.mode, &g.tally
	aim = g.Place(aim)
	from, up := m.Release(aim)
	g.emit(Event{Kind: Dropped, Aim: aim, X: from.X, Y: from.Y, R: m.Radii[t.Held], Tier: t.Held, ID: g.lastID + 1})
	for k := range m.Row {
		r := m.Radii[t.Held]
		at := beside(from, up, float32(m.rowPitch()*(float32(2*k-m.Row+1)/2)))
		offset := g.offset(t.Drops*m.Row + k)
		if x := beside(at, up, offset).X; x < r || x > m.Width-r {
			offset = -offset // the wall would cancel it
		}
		at = beside(at, up, offset)
		g.add(physics.Body{X: at.X, Y: at.Y, VX: 0 - float32(m.Toss*up.X), VY: 0 - float32(m.Toss*up.Y), R: r}, Piece{Tier: t.Held})
		if g.RunLeft() == 1 {
			g.deal()
		}
	}
	t.Drops++
	t.Wait, t.Swapped = m.Cooldown, false
	g.restartDropTimer()
	return true
}

// Swap trades the held piece for the reserve, or for the next piece while the
// reserve is empty. It reports whether the rules allow it.
func (g *Game) Swap() bool {
	g.events = g.events[:0]
	if !g.CanSwap() {
		return false
	}
	t := &g.tally
	t.Held, t.Reserve, t.Swapped = t.Reserve, t.Held, true
	if t.Held == NoTier {
		g.deal()
	}
	g.emit(Event{Kind: Swapped, Tier: t.Held})
	return true
}

// An Aim is what a drop would first touch, were the board to hold still.
type Aim struct {
	X, Y      float32 // the piece's centre at that touch
	R         float32 // its radius; 0 if nothing is held
	HalfWidth float32 // of all that the drop lets go: R, unless it is a row
	Under     int     // index of the body touched, or -1 for the floor or an obstacle
	Tier      Tier    // of that body
}

// Aim looks straight down from where Drop(aim) would let go.
func (g *Game) Aim(aim float32) Aim {
	if g.Held() == NoTier || math.IsNaN(float64(aim)) {
		return Aim{X: aim, Under: physics.Wall, Tier: NoTier}
	}
	m := g.mode
	from, up := m.Release(g.Place(aim))
	a := Aim{X: from.X, R: m.Radii[g.tally.Held], HalfWidth: g.halfWidth(), Tier: NoTier}
	if m.Attracts {
		hit := g.world.CastDisc(from, physics.Point{X: -up.X, Y: -up.Y}, a.R)
		a.X, a.Y, a.Under = hit.Point.X, hit.Point.Y, hit.Index
	} else {
		a.Y, a.Under = g.world.Sweep(from.X, from.Y, a.R)
	}
	if a.Under = max(a.Under, physics.Wall); a.Under != physics.Wall {
		a.Tier = g.pieces[a.Under].Tier
	}
	return a
}

// Place is the aim that a drop of the held piece would take: on the grid of
// aims, and clear of the walls.
func (g *Game) Place(aim float32) float32 {
	m := g.mode
	onGrid := float32(math.Round(float64(m.InRange(aim))*AimsPerUnit) / AimsPerUnit)
	if m.Attracts || g.Held() == NoTier {
		return m.InRange(onGrid)
	}
	margin := float32(math.Ceil(float64(g.halfWidth())*AimsPerUnit) / AimsPerUnit)
	return max(margin, min(onGrid, m.Width-margin))
}

// beside is the place that lies a distance to the right of another.
func beside(p, up physics.Point, distance float32) physics.Point {
	return physics.Point{X: p.X + float32(distance*up.Y), Y: p.Y - float32(distance*up.X)}
}

func (g *Game) halfWidth() float32 {
	if m := g.mode; m.Row > 1 {
		return float32(m.rowPitch()*float32(m.Row)) / 2
	}
	return g.mode.Radii[g.tally.Held]
}

// rowPitch is the distance between neighbours in a poured row.
func (m *Mode) rowPitch() float32 {
	return float32(2*m.Radii[m.DropTiers-1]) + rowGap
}
