package physics

import "math/bits"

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

// bucket mixes both ends, since one body may touch thousands.
func (m *cache) bucket(l link) *int32 {
	hash := (uint64(l.a)<<32 | uint64(l.b)) * 0x9e3779b97f4a7c15
	return &m.first[int(hash>>32)&(len(m.first)-1)]
}

func (m *cache) add(l link, h history) {
	first := m.bucket(l)
	m.entries = append(m.entries, cacheEntry{l, *first, h})
	*first = int32(len(m.entries) - 1)
}

// find returns a link's entry, or 0.
func (m *cache) find(l link) int32 {
	i := *m.bucket(l)
	for i != 0 && m.entries[i].link != l {
		i = m.entries[i].next
	}
	return i
}

// cacheContacts fills w.cache, whose entry 0 then has no history.
func (w *World) cacheContacts() {
	w.cache.clear(len(w.statics.links) + len(w.pairs.links))
	w.cache.entries[0].history = noHistory
	for _, list := range [...]*contacts{&w.statics, &w.pairs} {
		for slot, l := range list.links {
			if !l.empty() {
				w.cache.add(l, list.history(slot))
			}
		}
	}
}
