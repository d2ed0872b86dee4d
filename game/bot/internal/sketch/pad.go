package sketch

import (
	"math/bits"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/lanes"
)

// Batch is how many drops a Pad sketches in about the time of one.
const Batch = lanes.Width

type vector = lanes.Vector

// A Pad is the memory in which drops are sketched, one in each lane of its
// vectors. The zero value is ready for Lay.
type Pad struct {
	feel feel
	pile
	laid pile // at rest, before any drop

	from   *Board
	mode   *game.Mode
	falls  Falls
	links  []link
	active []*contact
	sides  int   // where the walls' contacts begin in active
	merged uint8 // the lanes in which the last tick merged pieces
}

// A pile is what changes in the course of a drop.
type pile struct {
	fastest  vector // the greatest speed, squared
	loose    vector // above 0 while some disc has nothing to hold it, or overlaps another
	age      vector // seconds since the drop
	deadline vector // the age at which it is no longer watched

	discs    []disc    // the walls, the board's pieces, and the dropped one
	wakes    []vector  // by link: the sum of its odometers before which it cannot touch
	contacts []contact // of the links that have been near
	slots    []int16   // by link: 1 + its index in contacts, or 0
}

func (p *pile) copyFrom(src *pile) {
	p.discs = append(p.discs[:0], src.discs...)
	p.wakes = append(p.wakes[:0], src.wakes...)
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

// Lay readies the pad for drops on a board, which it keeps hold of. It finds
// the forces that hold the pile, so that a drop does not begin with a slump.
func (p *Pad) Lay(from *Board) {
	if p.mode != from.Mode {
		p.feel.set(from.Mode)
	}
	p.from, p.mode = from, from.Mode
	last := walls + len(from.Pieces)
	p.discs = blank(p.discs, last+1)
	for lane := range Batch {
		*lanes.At(&p.discs[rightWall].x, lane), *lanes.At(&p.age, lane) = p.mode.Width, 0
		for i, piece := range from.Pieces {
			p.discs[walls+i].set(lane, piece)
		}
		p.discs[last].remove(lane, last)
	}
	p.link()
	p.bear()
	lanes.Done()
	p.laid.copyFrom(&p.pile)
}

// link lists every pair, in an order in which neighbours seldom share a disc,
// so that the processor can overlap their work. The walls come last.
func (p *Pad) link() {
	p.links = p.links[:0]
	pieces := p.discs[walls:]
	for apart := 1; apart < len(pieces); apart++ {
		for i := range len(pieces) - apart {
			p.links = append(p.links, link{&pieces[i+apart], &pieces[i]})
		}
	}
	for wall := range walls {
		for i := range pieces {
			p.links = append(p.links, link{&p.discs[wall], &pieces[i]})
		}
	}
	n := len(p.links)
	p.wakes, p.slots, p.contacts = blank(p.wakes, n), blank(p.slots, n), slices.Grow(p.contacts[:0], n)
}

// blank returns n zero values in s's memory.
func blank[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// Drop sets each of to, reusing its memory, to the board that its move leaves
// on the board that was laid. It takes up to Batch moves.
func (p *Pad) Drop(to []*Board, moves []Move) {
	p.copyFrom(&p.laid)
	p.release(moves)
	p.strike()

	f := &p.feel
	var zero, calm vector // seconds
	p.deadline = p.age.Add(f.leastWatch).Max(f.watch)
	for running := uint8(1<<len(moves) - 1); running != 0; {
		seconds := f.seconds[p.tick(running)]
		calm = calm.Add(seconds).Masked(p.fastest.Less(f.calmSpeed).And(p.loose.Equal(zero)))
		done := running & lanes.Bits(calm.Greater(f.calmTime).Or(p.age.Greater(p.deadline)))
		for running &^= done; done != 0; done &= done - 1 {
			lane := bits.TrailingZeros8(done)
			p.read(lane, to[lane], moves[lane])
		}
	}
}

// release puts each dropped piece where it first touches, at the speed of its
// fall. Spare lanes repeat the last move.
func (p *Pad) release(moves []Move) {
	m, d := p.mode, &p.discs[len(p.discs)-1]
	var dropped [Batch]Piece
	p.falls.Reset()
	for lane := range dropped {
		move := moves[min(lane, len(moves)-1)]
		tier := p.from.Hand(move.Swap)
		r := m.Radii[tier]
		dropped[lane] = Piece{X: min(max(move.X, r+wallOffset), m.Width-r-wallOffset), R: r, Tier: tier}
		p.falls.Add(dropped[lane].X, r)
	}
	p.falls.Land(p.from)
	for lane, piece := range dropped {
		piece.Y = p.falls.Height(lane)
		d.set(lane, piece)
		fall := sqrt(2 * max(m.HeldY-piece.Y, 0) / m.Gravity)
		*lanes.At(&d.vy, lane), *lanes.At(&p.age, lane) = -fall*m.Gravity, fall
	}
}

func (p *Pad) read(lane int, to *Board, move Move) {
	lanes.Done()
	from := p.from
	*to = Board{from.Mode, from.Line, to.Pieces[:0], from.Held, from.Reserve, from.Next}
	if move.Swap {
		if to.Reserve == game.NoTier {
			to.deal()
		}
		to.Reserve = from.Held
	}
	to.deal()
	for i := walls; i < len(p.discs); i++ {
		piece := p.discs[i].piece(lane)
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
