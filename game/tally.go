package game

import "github.com/accrete-game/accrete/game/wire"

// A Tally is all that a game keeps beside its board.
type Tally struct {
	Steps, Score, Drops int

	Held, Reserve Tier
	Next          [3]Tier
	Dealt         int // pieces drawn from the seed

	Wait  int // steps until the next drop is allowed
	Chain int // steps until the last merge no longer counts as a running chain
	Clock int // steps used of the mode's time limit

	Overtime int // steps that a level's board has run with nothing left to drop

	Swapped        bool // since the last drop
	Over, Assisted bool
	Won            bool // a level's goal is met

	Stats Stats
}

// Stats are a game's feats.
type Stats struct {
	Largest      Tier // NoTier while the board has held no piece
	LongestChain int
	Merges       int
	Reached      uint16 // bit t is set once tier t has been on the board
}

// Append appends the tally as records store it. The layout is part of the
// record format.
func (t *Tally) Append(dst []byte) []byte {
	s := &t.Stats
	dst = wire.AppendCounts(dst,
		wire.Flags(t.Over, t.Assisted, t.Swapped, t.Won, t.Overtime > 0), t.Steps, t.Score, t.Drops, t.Dealt, t.Wait, t.Chain, t.Clock,
		int(t.Held)+1, int(t.Reserve)+1, int(t.Next[0])+1, int(t.Next[1])+1, int(t.Next[2])+1,
		int(s.Largest)+1, s.LongestChain, s.Merges, int(s.Reached))
	if t.Overtime > 0 {
		dst = wire.AppendCounts(dst, t.Overtime)
	}
	return dst
}

// maxTiers is the most that any mode may have: the bits of Stats.Reached.
const maxTiers = 16

// ReadTally reads what [Tally.Append] wrote of a game of the mode, under any
// rules, and returns the data after it. It reports false if that is no tally.
func ReadTally(m *Mode, data []byte) (t Tally, rest []byte, ok bool) {
	r := &wire.Reader{Data: data}
	var overtime bool
	r.Flags(&t.Over, &t.Assisted, &t.Swapped, &t.Won, &overtime)
	r.Require(m.Level != nil || !t.Won && !overtime)
	for _, count := range []*int{&t.Steps, &t.Score, &t.Drops, &t.Dealt, &t.Wait, &t.Chain, &t.Clock} {
		*count = r.Count(wire.MaxCount)
	}
	for _, tier := range []*Tier{&t.Held, &t.Reserve, &t.Next[0], &t.Next[1], &t.Next[2]} {
		*tier = Tier(r.Count(maxTiers) - 1)
		r.Require(tier == &t.Reserve || (*tier != NoTier) == m.Deals() || m.listedPieces() != nil)
	}
	t.Stats = Stats{
		Largest:      Tier(r.Count(maxTiers) - 1),
		LongestChain: r.Count(maxTiers),
		Merges:       r.Count(wire.MaxCount),
		Reached:      uint16(r.Count(1<<maxTiers - 1)),
	}
	if overtime {
		t.Overtime = r.Count(overtimeSteps)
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
