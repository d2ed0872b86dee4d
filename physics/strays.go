package physics

import (
	"math/bits"
	"slices"
)

// A stray is a body that is about to leave its bounds. While there are few, only
// they get new bounds and neighbours, and every contact stays in its slot.

// followsStrays is false in an arcade world, whose motion depends on the order of its contacts.
func (w *World) followsStrays(seconds float32) bool {
	return !w.cfg.Arcade && w.awake >= straysFrom && seconds == stepTime
}

// searchAroundStrays reports false if it takes a full search. One is due with each look
// for sleepers in any case, to drop the contacts of bodies that have parted.
func (w *World) searchAroundStrays(seconds float32) bool {
	if !w.followsStrays(seconds) || w.sinceLook == 0 || !w.listStrays() {
		return false
	}
	w.near, w.nearSegments = w.sift(w.near[:0], w.near, 0), w.sift(w.nearSegments[:0], w.nearSegments, 0)
	known, knownSegments := len(w.near), len(w.nearSegments)
	s := &w.sweeper
	w.listNeighboursOf(w.strays)
	w.addBodiesNearStrays()
	if !s.sweep(min(pairsPerBody*len(w.strays)+sparePairs, w.effortLeft())) {
		return false
	}
	w.near = w.sift(w.near, s.found, 1)
	w.listSegmentsNear(w.strays)
	w.effort += len(w.near)

	// Of the new neighbours, some are contacts already.
	w.cache.clear(8 * len(w.strays))
	for _, list := range w.lists() {
		s.found = w.sift(s.found[:0], list.links, 1)
		for _, l := range s.found {
			w.cache.add(l)
		}
	}
	w.near, w.nearSegments = w.dropCached(w.near, known), w.dropCached(w.nearSegments, knownSegments)
	return true
}

// listStrays gives them new bounds, and reports whether they are few.
func (w *World) listStrays() bool {
	w.clearStrays()
	margin, sag := w.margins()
	for i, out := w.nextOutside(0, stepTime); i >= 0; i, out = w.nextOutside(i+1, stepTime) {
		b := w.active.blocks[i]
		left, bottom, right, top := b.reach(splat(farLookAhead*stepTime), splat(margin), splat(sag))
		b.left, b.bottom, b.right, b.top = left.IfElse(out, b.left), bottom.IfElse(out, b.bottom), right.IfElse(out, b.right), top.IfElse(out, b.top)
		w.addStrays(b, out)
	}
	return len(w.strays)*bodiesPerStray < int(w.awake)
}

func (w *World) clearStrays() {
	w.strays, w.strayed = w.strays[:0], resize(w.strayed, int(w.end()))
	clear(w.strayed)
}

func (w *World) addStrays(b *block, which mask) {
	flags := oneIf(which)
	for i := range width {
		if body := w.firstOf(b) + id(i); *lane(&flags, i) != 0 {
			w.strays, w.strayed[body] = append(w.strays, body), 1
		}
	}
}

// sift appends the links that have a stray, if want is 1, or else those that have none.
func (w *World) sift(dst, links []link, want uint8) []link {
	n, strayed := len(dst), w.strayed
	dst = slices.Grow(dst, len(links))[:n+len(links)]
	for _, l := range links {
		dst[n] = l
		n += int((strayed[l.b] | strayed[max(l.a, floor)]) ^ want ^ 1)
	}
	return dst[:n]
}

// dropCached drops, of the links from first on, those that are in w.cache.
func (w *World) dropCached(links []link, first int) []link {
	kept := links[:first]
	for _, l := range links[first:] {
		if w.cache.find(l) == 0 {
			kept = append(kept, l)
		}
	}
	return kept
}

// addBodiesNearStrays gives the sweeper the other bodies that share a cell with
// a stray, in a grid whose every column is the bits of one word.
func (w *World) addBodiesNearStrays() {
	s := &w.sweeper
	// Few bodies are in more than three columns, and those are simply taken.
	shift := max(bits.Len64(s.widths()/uint64(len(s.rects)+1)*2/3), 16-columnBits) & 63
	var columns [1 << columnBits]uint64
	for _, r := range s.rects {
		for x := int(r.left) >> shift; x <= int(r.right)>>shift; x++ {
			columns[x] |= r.rows()
		}
	}
	n, strayed := len(s.rects), w.strayed
	rects := slices.Grow(s.rects, len(w.active.bodies))[:n+len(w.active.bodies)]
	for _, b := range w.active.bodies {
		area := w.at(b).bounds()
		r := rect{body: b}
		r.left, r.right = quantizeSpan(area.left, area.right, s.scaleX)
		r.bottom, r.top = quantizeSpan(area.bottom, area.top, s.scaleY)
		left, right := uint64(r.left)>>shift%(1<<columnBits), uint64(r.right)>>shift%(1<<columnBits)
		cells := (columns[left] | columns[(left+right)/2%(1<<columnBits)] | columns[right] | -((left + 2 - right) >> 63)) & r.rows()
		rects[n] = r
		n += int((cells | -cells) >> 63 &^ uint64(strayed[b]))
	}
	s.rects = rects[:n]
}

// rows has a bit for each 64th of the box's height that the rectangle is in.
func (r rect) rows() uint64 { return 2<<(uint64(r.top)>>10) - 1<<(uint64(r.bottom)>>10) }

// columnBits sets the most columns in the grid.
const columnBits = 10
