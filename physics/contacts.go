package physics

import "math/bits"

// A link joins two ids, a < b. The zero link is an empty slot.
type link struct{ a, b id }

func (l link) empty() bool { return l.b == 0 }

// gone is the new id of a body that was removed.
const gone id = -1

// A batch holds width contacts, field by field. Impulses are per substep.
type batch struct {
	a, b                          [width]uint32 // offsets of the two bodies
	nx, ny                        lanes         // the normal, from a to b
	gap                           lanes         // at the start of the step, in units/substepTime
	mass                          lanes         // of the pair, along the normal; 0 while it sleeps
	invMassA, invMassB            lanes
	keep                          lanes // the share of normalImpulse that a substep carries over
	normalImpulse, tangentImpulse lanes // the impulses along the normal and across it
	totalImpulse                  lanes // the sum of normalImpulse over the step
	startOverlap                  lanes // overlap, in units/substepTime, that is nudged away and not sprung
	closing                       lanes // speed at the start of the step
}

// history is what a contact carries from step to step.
type history struct{ normalImpulse, tangentImpulse, totalImpulse, startOverlap, mass float32 }

// noHistory has unbounded startOverlap: any overlap that a contact begins with was
// not made by pressing, so it stores no energy.
var noHistory = history{startOverlap: 1e30}

// contacts is a list of contacts in slots. No body is in one group of slots twice.
type contacts struct {
	// Worked out in each step.
	spacing  spacing
	surfaces []surface // one for each batch, or one for them all
	blows    []blow

	links   []link
	batches []batch
	used    []uint64 // for each body, bit g%64 is set if it is in group g
	open    uint64   // bit g%64 is set if g is among the last 64 groups and has room
}

// spacing is how far add goes to keep a body out of two groups in a row, which
// a processor cannot then work on at once.
type spacing int

const (
	loose  spacing = iota // where there is a choice
	packed                // not at all
	spaced                // even by leaving a group empty for later contacts
)

// A surface is what a batch's contacts are made of.
type surface struct {
	friction, restitution lanes
	holds                 lanes // 1 where a body could rest on it alone
}

func (c *contacts) surface(batch int) *surface { return &c.surfaces[min(batch, len(c.surfaces)-1)] }

func (c *contacts) clear(ids id) {
	c.links, c.batches, c.open = c.links[:0], c.batches[:0], 0
	c.used = resize(c.used, int(ids))
	clear(c.used)
}

func (c *contacts) copyFrom(src *contacts) {
	c.links = append(c.links[:0], src.links...)
	c.batches = append(c.batches[:0], src.batches...)
	c.used = append(c.used[:0], src.used...)
	c.open = src.open
}

// add puts a contact in the oldest open group that can take it, or a new one.
func (c *contacts) add(l link, nx, ny float32, h *history) {
	taken := c.used[l.b] | c.used[max(l.a, floor)]
	if c.spacing != packed {
		taken |= bits.RotateLeft64(taken, 1) | bits.RotateLeft64(taken, -1)
	}
	if c.spacing == spaced && c.open&^taken == 0 && taken>>(uint(len(c.links))/group%64)&1 != 0 {
		c.grow() // for later contacts to fill
	}
	groups := len(c.links) / group
	free := bits.RotateLeft64(c.open&^taken, -groups)
	slot := len(c.links)
	if free == 0 {
		c.grow()
	} else {
		slot = (groups - 64 + bits.TrailingZeros64(free)) * group
		for !c.links[slot].empty() {
			slot++
		}
	}
	c.put(slot, l, nx, ny, h)
}

// grow appends an empty group.
func (c *contacts) grow() {
	c.open |= 1 << (uint(len(c.links)) / group % 64)
	c.links = append(c.links, link{}, link{}, link{}, link{})
	for range group / width {
		c.batches = append(c.batches, batch{})
	}
}

func (c *contacts) put(slot int, l link, nx, ny float32, h *history) {
	bit := uint64(1) << (uint(slot) / group % 64)
	if uint(slot)%group == group-1 {
		c.open &^= bit
	}
	c.used[l.b] |= bit
	if l.a >= walls {
		c.used[l.a] |= bit
	}
	c.links[slot] = l
	b, i := c.slot(slot)
	if l.a < 0 {
		// Any wall can stand in for a segment. They take turns, so that one group need not wait for the last.
		l.a = id(slot/group) % walls
	}
	b.a[i], b.b[i] = offset(l.a), offset(l.b)
	*lane(&b.nx, i), *lane(&b.ny, i) = nx, ny
	*lane(&b.normalImpulse, i), *lane(&b.tangentImpulse, i), *lane(&b.totalImpulse, i), *lane(&b.startOverlap, i) = h.normalImpulse, h.tangentImpulse, h.totalImpulse, h.startOverlap
	*lane(&b.mass, i) = h.mass
}

func (c *contacts) slot(slot int) (b *batch, i int) {
	return &c.batches[uint(slot)/width], int(uint(slot) % width)
}

// read gives a contact's history, field by field, since WebAssembly copies a whole one slowly.
func (c *contacts) read(slot int, h *history) {
	b, i := c.slot(slot)
	h.normalImpulse, h.tangentImpulse, h.totalImpulse = *lane(&b.normalImpulse, i), *lane(&b.tangentImpulse, i), *lane(&b.totalImpulse, i)
	h.startOverlap, h.mass = *lane(&b.startOverlap, i), *lane(&b.mass, i)
}

// pushed reports whether a contact pushed in the last step.
func (c *contacts) pushed(slot int) bool {
	b, i := c.slot(slot)
	return *lane(&b.totalImpulse, i) > 0
}

// renumber follows a removal, and empties a link that lost a body.
func (l *link) renumber(ids []id) {
	if l.b = ids[l.b]; l.a >= 0 {
		l.a = ids[l.a]
	}
	if l.a == gone || l.b == gone {
		*l = link{}
	}
}
