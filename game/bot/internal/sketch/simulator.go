package sketch

import (
	"math/bits"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/lanes"
)

// Batch is how many drops a Simulator sketches in about the time of one.
const Batch = lanes.Width

type vector = lanes.Vector

// A Simulator is the memory in which drops are sketched, one in each lane of its
// vectors. The zero value is ready for Load.
type Simulator struct {
	constants constants
	pile
	atRest pile // at rest, before any drop

	from      *Board
	mode      *game.Mode
	falls     Falls
	links     []link
	active    []*contact
	firstWall int   // where the walls' contacts begin in active
	merged    uint8 // the lanes in which the last tick merged pieces
}

// A pile is what changes in the course of a drop.
type pile struct {
	fastest   vector // the greatest speed, squared
	unsettled vector // above 0 while some disc has nothing to hold it, or overlaps another
	age       vector // seconds since the drop
	deadline  vector // the age at which it is no longer followed

	discs      []disc    // the walls, the board's pieces, and the dropped one
	nextChecks []vector  // by link: how far its two discs must have travelled before they can touch
	contacts   []contact // of the links that have been near
	slots      []int16   // by link: 1 + its index in contacts, or 0
}

func (p *pile) copyFrom(src *pile) {
	p.discs = append(p.discs[:0], src.discs...)
	p.nextChecks = append(p.nextChecks[:0], src.nextChecks...)
	p.contacts = append(p.contacts[:0], src.contacts...)
	p.slots = append(p.slots[:0], src.slots...)
}

// A link is two discs that could come to touch.
type link struct{ a, b *disc }

const (
	floor = iota
	leftWall
	rightWall
	walls
)

// Load readies the simulator for drops on a board, which it keeps hold of. It finds
// the forces that hold the pile, so that a drop does not begin with a slump.
func (s *Simulator) Load(from *Board) {
	if s.mode != from.Mode {
		s.constants.set(from.Mode)
	}
	s.from, s.mode = from, from.Mode
	last := walls + len(from.Pieces)
	s.discs = zeroed(s.discs, last+1)
	for lane := range Batch {
		*lanes.At(&s.discs[rightWall].x, lane), *lanes.At(&s.age, lane) = s.mode.Width, 0
		for i, piece := range from.Pieces {
			s.discs[walls+i].set(lane, piece)
		}
		s.discs[last].remove(lane, last)
	}
	s.link()
	s.findRestingImpulses()
	lanes.Done()
	s.atRest.copyFrom(&s.pile)
}

// link lists every pair, in an order in which neighbours seldom share a disc,
// so that the processor can overlap their work. The walls come last.
func (s *Simulator) link() {
	s.links = s.links[:0]
	pieces := s.discs[walls:]
	for apart := 1; apart < len(pieces); apart++ {
		for i := range len(pieces) - apart {
			s.links = append(s.links, link{&pieces[i+apart], &pieces[i]})
		}
	}
	for wall := range walls {
		for i := range pieces {
			s.links = append(s.links, link{&s.discs[wall], &pieces[i]})
		}
	}
	n := len(s.links)
	s.nextChecks, s.slots, s.contacts = zeroed(s.nextChecks, n), zeroed(s.slots, n), slices.Grow(s.contacts[:0], n)
}

// zeroed returns n zero values in s's memory.
func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// Drop sets each of to, reusing its memory, to the board that its move leaves
// on the board that was loaded. It takes up to Batch moves.
func (s *Simulator) Drop(to []*Board, moves []Move) {
	s.copyFrom(&s.atRest)
	s.release(moves)
	s.applyImpact()

	k := &s.constants
	var zero, calm vector // seconds
	s.deadline = s.age.Add(k.leastFollowTime).Max(k.followTime)
	for running := uint8(1<<len(moves) - 1); running != 0; {
		seconds := k.seconds[s.tick(running)]
		calm = calm.Add(seconds).Masked(s.fastest.Less(k.calmSpeed).And(s.unsettled.Equal(zero)))
		done := running & lanes.Bits(calm.Greater(k.calmTime).Or(s.age.Greater(s.deadline)))
		for running &^= done; done != 0; done &= done - 1 {
			lane := bits.TrailingZeros8(done)
			s.read(lane, to[lane], moves[lane])
		}
	}
}

// release puts each dropped piece where it first touches, at the speed of its
// fall. Spare lanes repeat the last move.
func (s *Simulator) release(moves []Move) {
	m, d := s.mode, &s.discs[len(s.discs)-1]
	var dropped [Batch]Piece
	s.falls.Reset()
	for lane := range dropped {
		move := moves[min(lane, len(moves)-1)]
		tier := s.from.Hand(move.Swap)
		r := m.Radii[tier]
		dropped[lane] = Piece{X: min(max(move.X, r+wallOffset), m.Width-r-wallOffset), R: r, Tier: tier}
		s.falls.Add(dropped[lane].X, r)
	}
	s.falls.Land(s.from)
	for lane, piece := range dropped {
		piece.Y = s.falls.Height(lane)
		d.set(lane, piece)
		fall := sqrt(2 * max(m.HeldY-piece.Y, 0) / m.Gravity)
		*lanes.At(&d.vy, lane), *lanes.At(&s.age, lane) = -fall*m.Gravity, fall
	}
}

func (s *Simulator) read(lane int, to *Board, move Move) {
	lanes.Done()
	from := s.from
	*to = Board{from.Mode, from.Line, to.Pieces[:0], from.Held, from.Reserve, from.Next}
	if move.Swap {
		if to.Reserve == game.NoTier {
			to.deal()
		}
		to.Reserve = from.Held
	}
	to.deal()
	for i := walls; i < len(s.discs); i++ {
		piece := s.discs[i].piece(lane)
		if piece.Tier < 0 {
			continue
		}
		at := len(to.Pieces)
		for to.Pieces = append(to.Pieces, piece); at > 0 && to.Pieces[at-1].Tier > piece.Tier; at-- {
			to.Pieces[at] = to.Pieces[at-1]
		}
		to.Pieces[at] = piece
	}
}

func (b *Board) deal() {
	b.Held, b.Next = b.Next[0], [3]game.Tier{b.Next[1], b.Next[2], game.NoTier}
}
