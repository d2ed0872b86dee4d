package sketch

import "github.com/accrete-game/accrete/game"

// Moves appends that many drops worth trying, for the held piece and, with
// swap, the reserve: onto twins within reach, by each wall, and evenly between.
// A phase from 0 to 1 shifts those between.
func (s *Simulator) Moves(dst []Move, b *Board, count int, swap bool, phase float32) []Move {
	if swap && b.Hand(true) != b.Held && b.Hand(true) != game.NoTier {
		dst = s.movesOfHand(dst, b, count/2, true, phase)
		count -= count / 2
	}
	return s.movesOfHand(dst, b, count, false, phase)
}

func (s *Simulator) movesOfHand(dst []Move, b *Board, count int, swap bool, phase float32) []Move {
	tier := b.Hand(swap)
	if tier == game.NoTier {
		return dst
	}
	r, twins := b.Mode.Radii[tier], 0
	for _, twin := range b.Pieces {
		if twin.Tier != tier || twins >= count/3 {
			continue
		}
		s.falls.Reset()
		aim := s.falls.Aim(b, twin, r)
		s.falls.Land(b)
		if x, gap := s.falls.Nearest(aim, twin); gap < r {
			dst, twins = append(dst, Move{x, swap}), twins+1
		}
	}
	between := float32(max(count-twins-2, 1))
	for i := range count - twins {
		along := min(max((float32(i-1)+phase)/between, 0), 1)
		dst = append(dst, Move{r + float32((b.Mode.Width-r-r)*along), swap})
	}
	return dst
}
