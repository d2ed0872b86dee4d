package physics

// memory is a set of links, each with a history. It holds the contacts while
// their slots are dealt anew.
type memory struct {
	first   []int32 // for each b, its first entry, or 0
	entries []remembered
}

type remembered struct {
	a    id
	next int32
	history
}

func (m *memory) clear(ids id) {
	m.first, m.entries = resize(m.first, int(ids)), append(m.entries[:0], remembered{})
	clear(m.first)
}

func (m *memory) add(l link, h history) {
	m.entries = append(m.entries, remembered{l.a, m.first[l.b], h})
	m.first[l.b] = int32(len(m.entries) - 1)
}

// find returns a link's entry, or 0.
func (m *memory) find(l link) int32 {
	i := m.first[l.b]
	for i != 0 && m.entries[i].a != l.a {
		i = m.entries[i].next
	}
	return i
}

// rememberContacts fills w.memory, whose entry 0 then has no history.
func (w *World) rememberContacts() {
	w.memory.clear(w.end())
	w.memory.entries[0].history = noHistory
	for _, list := range [...]*contacts{&w.sides, &w.pairs} {
		for slot, l := range list.links {
			if !l.empty() {
				w.memory.add(l, list.history(slot))
			}
		}
	}
}
