package game

import (
	"github.com/accrete-game/accrete/game/internal/wire"
	"github.com/accrete-game/accrete/physics"
)

// Append appends the tally as records store it. The layout is part of the
// record format.
func (t *Tally) Append(dst []byte) []byte {
	s := &t.Stats
	return wire.AppendCounts(dst,
		wire.Flags(t.Over, t.Assisted, t.Swapped), t.Steps, t.Score, t.Drops, t.Dealt, t.Wait, t.Chain, t.Clock,
		int(t.Held)+1, int(t.Reserve)+1, int(t.Next[0])+1, int(t.Next[1])+1, int(t.Next[2])+1,
		int(s.Largest)+1, s.LongestChain, s.Merges, int(s.Reached))
}

// maxTiers is the most that any mode may have: the bits of Stats.Reached.
const maxTiers = 16

// ReadTally reads what [Tally.Append] wrote of a game of the mode, under any
// rules, and returns the data after it. It reports false if that is no tally.
func ReadTally(m *Mode, data []byte) (t Tally, rest []byte, ok bool) {
	r := &wire.Reader{Data: data}
	r.Flags(&t.Over, &t.Assisted, &t.Swapped)
	for _, count := range []*int{&t.Steps, &t.Score, &t.Drops, &t.Dealt, &t.Wait, &t.Chain, &t.Clock} {
		*count = r.Count(wire.MaxCount)
	}
	for _, tier := range []*Tier{&t.Held, &t.Reserve, &t.Next[0], &t.Next[1], &t.Next[2]} {
		*tier = Tier(r.Count(maxTiers) - 1)
		r.Require(tier == &t.Reserve || (*tier != NoTier) == m.Deals())
	}
	t.Stats = Stats{
		Largest:      Tier(r.Count(maxTiers) - 1),
		LongestChain: r.Count(maxTiers),
		Merges:       r.Count(wire.MaxCount),
		Reached:      uint16(r.Count(1<<maxTiers - 1)),
	}
	return t, r.Data, !r.Bad
}

// Within returns the tally with each tier that the mode lacks lowered to its top.
func (t Tally) Within(m *Mode) Tally {
	for _, tier := range []*Tier{&t.Held, &t.Reserve, &t.Next[0], &t.Next[1], &t.Next[2], &t.Stats.Largest} {
		*tier = min(*tier, m.Top())
	}
	t.Stats.Reached &= 1<<len(m.Radii) - 1
	return t
}

// Rebuild makes a game from its tally and a picture of its board, for when the
// solver's own state is lost or of another version. The game goes on
// plausibly, not bit for bit. above gives each body's steps over the line.
func Rebuild(m *Mode, seed uint32, t Tally, board []Placement, above []uint16) *Game {
	g := start(m, seed, board)
	for i := range g.pieces {
		p := &g.pieces[i]
		p.Above = min(above[i], DangerSteps)
		p.Landed = p.Above > 0
		g.danger = max(g.danger, int(p.Above))
	}
	t.Stats.Largest = max(t.Stats.Largest, g.tally.Stats.Largest)
	g.tally = t
	return g
}

// AppendExact appends the game's whole state, the solver's too. It is good
// only under the same [RulesVersion].
func (g *Game) AppendExact(dst []byte) []byte {
	dst = g.appendPieces(g.tally.Append(dst))
	dst, _ = g.world.AppendBinary(dst) // every world can be written
	return dst
}

func (g *Game) appendPieces(dst []byte) []byte {
	dst = wire.AppendCounts(dst, int(g.lastID), len(g.pieces))
	for _, p := range g.pieces {
		dst = wire.AppendCounts(dst, int(p.ID), int(p.Born), int(p.Above), int(p.Tier)+1, int(p.Chain), wire.Flags(p.Landed))
	}
	return dst
}

// Restore makes g the game that AppendExact wrote, which had this mode and
// seed. After an error, g can only be copied or restored into.
func (g *Game) Restore(m *Mode, seed uint32, data []byte) error {
	tally, data, ok := ReadTally(m, data)
	r := &wire.Reader{Data: data, Bad: !ok || tally != tally.Within(m)}
	g.mode, g.seed, g.tally, g.danger = m, seed, tally, 0
	g.events, g.pieces = g.events[:0], g.pieces[:0]
	g.lastID = uint32(r.Count(wire.MaxCount))
	for n, previous := r.Count(len(data)), uint32(0); n > 0 && !r.Bad; n-- {
		p := Piece{
			ID:    uint32(r.Count(int(g.lastID))),
			Born:  uint32(r.Count(tally.Steps)),
			Above: uint16(r.Count(DangerSteps)),
			Tier:  Tier(r.Count(len(m.Radii)) - 1),
			Chain: uint8(r.Count(len(m.Radii))),
		}
		r.Flags(&p.Landed)
		r.Require(p.ID > previous)
		previous = p.ID
		g.pieces, g.danger = append(g.pieces, p), max(g.danger, int(p.Above))
	}
	if g.world == nil {
		g.world = new(physics.World)
	}
	if r.Bad || g.world.UnmarshalBinary(r.Data) != nil || g.world.Config() != m.Config || g.world.Len() != len(g.pieces) {
		return &Error{Altered, "the saved state of the simulation is damaged"}
	}
	return nil
}
