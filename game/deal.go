package game

// The seed feeds two streams, so that neither depends on the use of the other.
const (
	tierStream = iota
	offsetStream
)

// draw is the nth number of one of the seed's streams: the SplitMix64 mix of
// the three. With no generator to advance, a count is all that a save keeps.
// Stored games rely on these numbers in every later release.
func (g *Game) draw(stream, n int) uint32 {
	z := (uint64(g.seed)<<32 | uint64(n)<<1 | uint64(stream)) + 1
	z *= 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return uint32((z ^ z>>31) >> 32)
}

// deal moves the first piece of the preview into the hand, and draws another.
func (g *Game) deal() {
	t := &g.tally
	t.Held, t.Next = t.Next[0], [3]Tier{t.Next[1], t.Next[2], g.nthTier(t.Dealt)}
	t.Dealt++
	if t.Held == NoTier { // a level's list has run out, so its last piece is the one put aside
		t.Held, t.Reserve = t.Reserve, NoTier
	}
}

// nthTier is the tier of the nth piece to be dealt, or NoTier beyond a level's list.
func (g *Game) nthTier(n int) Tier {
	switch list := g.mode.listedPieces(); {
	case list == nil:
		return Tier(uint64(g.draw(tierStream, n)) * uint64(g.mode.DropTiers) >> 32)
	case n < len(list):
		return list[n]
	}
	return NoTier
}

// listedPieces is nil if the seed deals.
func (m *Mode) listedPieces() []Tier {
	if m.Level == nil {
		return nil
	}
	return m.Level.Pieces
}

// hasAnother reports whether there is a piece to trade the held one for.
func (g *Game) hasAnother() bool { return g.tally.Reserve != NoTier || g.tally.Next[0] != NoTier }

// offset is how far the nth dropped piece is moved from where it was aimed.
func (g *Game) offset(n int) float32 {
	const levels = 1 << 12
	bits := g.draw(offsetStream, n)
	// Half a level short of either end, so that rounding x never leaves the range.
	size := minOffset + float32(float32(2*(bits%levels)+1)*((maxOffset-minOffset)/(2*levels)))
	if bits&levels != 0 {
		return -size
	}
	return size
}
