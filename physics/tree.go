package physics

import (
	"math/bits"
	"slices"
)

// bounds is an upright rectangle.
type bounds struct{ left, bottom, right, top float32 }

func around(p vec, reach float64) bounds {
	return bounds{float32(p.x - reach), float32(p.y - reach), float32(p.x + reach), float32(p.y + reach)}
}

func (a bounds) union(b bounds) bounds {
	return bounds{min(a.left, b.left), min(a.bottom, b.bottom), max(a.right, b.right), max(a.top, b.top)}
}

func (a *bounds) overlaps(b *bounds) bool {
	return a.left <= b.right && a.right >= b.left && a.bottom <= b.top && a.top >= b.bottom
}

// A tree finds, among rectangles that never move, those that overlap another.
// A search takes time by the logarithm of their number.
type tree struct {
	nodes  []node // each before its descendants
	leaves []node
	order  []uint64 // a leaf's place along a Z-shaped curve, and then its index
}

type node struct {
	bounds
	item int32 // of a leaf
	size int32 // the nodes from this one to its last descendant
}

func (t *tree) begin() { t.leaves = t.leaves[:0] }

func (t *tree) add(item int32, b bounds) { t.leaves = append(t.leaves, node{b, item, 1}) }

func (t *tree) build(cfg *Config) {
	t.nodes, t.order = t.nodes[:0], t.order[:0]
	scale := rectSpan / 2 / max(cfg.Width, cfg.Height)
	for i, l := range t.leaves {
		x, y := quantize((l.left+l.right)*scale), quantize((l.bottom+l.top)*scale)
		t.order = append(t.order, (spreadBits(x)|spreadBits(y)<<1)<<32|uint64(i))
	}
	slices.Sort(t.order)
	if len(t.order) > 0 {
		t.split(t.order)
	}
}

// spreadBits puts a zero above each bit.
func spreadBits(v uint16) uint64 {
	x := uint64(v)
	x = (x | x<<8) & 0x00ff00ff
	x = (x | x<<4) & 0x0f0f0f0f
	x = (x | x<<2) & 0x33333333
	return (x | x<<1) & 0x55555555
}

// split appends the subtree of these leaves, parted where their keys first differ.
func (t *tree) split(order []uint64) bounds {
	first, last := order[0], order[len(order)-1]
	if len(order) == 1 {
		leaf := t.leaves[uint32(first)]
		t.nodes = append(t.nodes, leaf)
		return leaf.bounds
	}
	bit := bits.Len64(first^last) - 1
	half, _ := slices.BinarySearch(order, last>>bit<<bit)
	self := len(t.nodes)
	t.nodes = append(t.nodes, node{})
	all := t.split(order[:half]).union(t.split(order[half:]))
	t.nodes[self] = node{bounds: all, size: int32(len(t.nodes) - self)}
	return all
}

// find appends the items that overlap an area.
func (t *tree) find(items []int32, area bounds) []int32 {
	for i := 0; i < len(t.nodes); {
		n := &t.nodes[i]
		if !n.overlaps(&area) {
			i += int(n.size)
			continue
		}
		if n.size == 1 {
			items = append(items, n.item)
		}
		i++
	}
	return items
}
