package physics

import (
	"math/bits"
	"slices"
)

// cache is a hash table of links, each with a history. It holds the contacts
// while their slots are dealt anew.
type cache struct {
	first   []int32 // for each bucket, its first entry, or 0
	entries []cacheEntry
}

type cacheEntry struct {
	link
	next int32
	history
}

// clear empties the table, and sizes it for that many links.
func (m *cache) clear(links int) {
	m.first, m.entries = resize(m.first, 1<<bits.Len(uint(links))), append(m.entries[:0], cacheEntry{})
	clear(m.first)
}

// bucket depends on both ends, since one body may touch thousands. Links that
// are alike but for a small shift get buckets close by, which suits a processor's cache.
func (m *cache) bucket(l link) *int32 {
	hash := uint64(l.b) + uint64(l.b-l.a)*0x9e3779b97f4a7c15>>32
	return &m.first[int(hash)&(len(m.first)-1)]
}

// add returns the place for the link's history.
func (m *cache) add(l link) *history {
	first := m.bucket(l)
	m.entries = slices.Grow(m.entries, 1)[:len(m.entries)+1]
	e := &m.entries[len(m.entries)-1]
	e.link, e.next, *first = l, *first, int32(len(m.entries)-1)
	return &e.history
}

// find returns a link's entry, or 0.
func (m *cache) find(l link) int32 {
	i := *m.bucket(l)
	for i != 0 && m.entries[i].link != l {
		i = m.entries[i].next
	}
	return i
}

// cacheContacts empties the lists of contacts into w.cache, whose entry 0 then
// has no history. Those of sleepers are parked, and come back when they wake.
func (w *World) cacheContacts() {
	size := len(w.pairs.links) + len(w.onSegments.links) + len(w.onWalls.links)
	if w.woke {
		size += len(w.parked)
	}
	w.cache.clear(size)
	w.cache.entries[0].history = noHistory
	if w.woke {
		w.unpark()
	}
	parking := !w.cfg.Arcade && int(w.awake) < w.Len()
	for _, list := range w.lists() {
		for slot, l := range list.links {
			switch {
			case l.empty():
			case parking && !w.at(l.b).awake():
				w.parked = append(w.parked, cacheEntry{link: l})
				list.read(slot, &w.parked[len(w.parked)-1].history)
			default:
				list.read(slot, w.cache.add(l))
			}
		}
		list.clear(w.end())
	}
}

// unpark moves to w.cache the parked contacts of bodies that have woken.
func (w *World) unpark() {
	parked := w.parked[:0]
	for _, e := range w.parked {
		switch {
		case e.empty():
		case w.at(e.b).awake():
			*w.cache.add(e.link) = e.history
		default:
			parked = append(parked, e)
		}
	}
	w.parked, w.woke = parked, false
}
