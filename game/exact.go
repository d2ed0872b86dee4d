package game

import (
	"slices"

	"github.com/accrete-game/accrete/game/wire"
	"github.com/accrete-game/accrete/physics"
)

// AppendExact appends the game's whole state, the solver's too. It is good
// only under the same rules and [physics.StateVersion].
func (g *Game) AppendExact(dst []byte) []byte {
	dst = wire.AppendCounts(g.tally.Append(dst), int(g.lastID), len(g.pieces))
	for _, p := range g.pieces {
		dst = wire.AppendCounts(dst, int(p.ID), int(p.Born), int(p.Above), int(p.Tier)+1, int(p.Chain), wire.Flags(p.Landed))
	}
	if d := &g.duel; g.mode.Seats > 1 {
		dst = wire.AppendCounts(dst, wire.Flags(d.halted), d.sent, d.fallen, d.nextFall, d.floodEnds, d.dropBy, len(d.volleys))
		for _, v := range d.volleys {
			dst = wire.AppendCounts(dst, v.Joins, v.Stones)
		}
	}
	dst, _ = g.world.AppendBinary(dst) // every world can be written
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
	if g.duel = (pressure{}); m.Seats > 1 {
		g.duel.read(r)
	}
	if g.world == nil {
		g.world = new(physics.World)
	}
	if r.Bad || g.world.UnmarshalBinary(r.Data) != nil || g.world.Config() != m.Config || g.world.Len() != len(g.pieces) {
		return errState
	}
	return nil
}

func (d *pressure) read(r *wire.Reader) {
	r.Flags(&d.halted)
	d.sent = r.Count(wire.MaxCount)
	d.passed = d.sent
	for _, count := range []*int{&d.fallen, &d.nextFall, &d.floodEnds, &d.dropBy} {
		*count = r.Count(wire.MaxCount)
	}
	for n := r.Count(len(r.Data)); n > 0 && !r.Bad; n-- {
		d.volleys = append(d.volleys, Volley{Joins: r.Count(wire.MaxCount), Stones: r.Count(MaxBodies)})
	}
}

func (s *rounds) append(dst []byte) []byte {
	dst = wire.AppendCounts(dst, wire.Flags(s.running, s.forfeited[0], s.forfeited[1]), s.began, s.next, len(s.winners))
	for _, winner := range s.winners {
		dst = wire.AppendCounts(dst, winner-NoSeat)
	}
	return dst
}

func readRounds(r *wire.Reader) (s rounds) {
	r.Flags(&s.running, &s.forfeited[0], &s.forfeited[1])
	s.began, s.next = r.Count(wire.MaxCount), r.Count(wire.MaxCount)
	for n := r.Count(len(r.Data)); n > 0 && !r.Bad; n-- {
		s.winners = append(s.winners, r.Count(1-NoSeat)+NoSeat)
	}
	return s
}

var errState = &Error{Altered, "the saved state of the simulation is damaged"}

// AppendExact appends the match's state but for its log, with what is needed to
// undo that many drops.
func (m *Match) AppendExact(dst []byte, undos int) []byte {
	for _, s := range m.seats {
		undo := s.undo[max(len(s.undo)-undos, 0):]
		dst = wire.AppendCounts(wire.AppendCounts(dst, len(s.scores), len(undo)), s.scores...)
		for _, g := range undo {
			dst = wire.AppendBlock(dst, g.AppendExact)
		}
		dst = wire.AppendBlock(dst, s.game.AppendExact)
	}
	if len(m.seats) > 1 {
		dst = m.rounds.append(dst)
	}
	return dst
}

// Restore puts the match in the state that AppendExact wrote when it had that
// log. After an error, the match is of no use.
func (m *Match) Restore(log Log, data []byte) error {
	r := &wire.Reader{Data: data}
	m.log = slices.Clip(log)
	for i := range m.seats {
		s := &m.seats[i]
		mode, seed := s.game.mode, s.game.seed
		s.scores = make([]int, r.Count(len(log)))
		s.undo = make([]*Game, r.Count(min(len(s.scores), MaxUndoDepth)))
		for n := range s.scores {
			s.scores[n] = r.Count(wire.MaxCount)
		}
		for n := range s.undo {
			s.undo[n] = &Game{rebuilt: s.game.rebuilt}
			r.Require(s.undo[n].Restore(mode, seed, r.Block()) == nil)
		}
		r.Require(s.game.Restore(mode, seed, r.Block()) == nil)
	}
	if len(m.seats) > 1 {
		m.rounds = readRounds(r)
	}
	if !r.Done() {
		return errState
	}
	return nil
}
