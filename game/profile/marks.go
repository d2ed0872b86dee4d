package profile

import (
	"slices"

	"github.com/accrete-game/accrete/game/jsonlite"
)

// The limits of marks. Those of a group allow for a game an hour, for a lifetime.
const (
	maxMarks      = 1_000_000
	maxMarkLength = 64
)

// A mark is a row of numbers that can only rise. Of two marks of one name the
// greater stands: the first number decides, then the second, and so on. So
// "the best" is a mark, and "the earliest" is one that leads with a negated time.
//
// Nothing is ever added to a total. What is counted has a mark of its own, under
// its own identity, and so cannot be counted twice however profiles are merged.
type mark []int64

// at is 0 beyond the end, since a release may have written fewer numbers.
func (m mark) at(i int) int {
	if i < len(m) {
		return int(m[i])
	}
	return 0
}

func flag(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

// marks are by group, and then by name.
type marks map[string]map[string]mark

// raise reports whether the mark is greater than the one that stood.
func (all *marks) raise(group, name string, m mark) bool {
	if slices.Compare(m, (*all)[group][name]) <= 0 {
		return false
	}
	if *all == nil {
		*all = marks{}
	}
	if (*all)[group] == nil {
		(*all)[group] = map[string]mark{}
	}
	(*all)[group][name] = m
	return true
}

// add takes in the marks of other that are greater than those of known.
func (all *marks) add(other, known marks) {
	for group, named := range other {
		for name, m := range named {
			if slices.Compare(m, known[group][name]) > 0 {
				all.raise(group, name, m)
			}
		}
	}
}

func readMarks(v jsonlite.Value) (all marks) {
	if !v.Present() {
		return nil
	}
	for _, group := range v.Keys() {
		named := v.Key(group)
		names := named.Keys()
		if len(names) > maxMarks {
			named.Fail("there are too many")
		}
		for _, name := range names {
			row := named.Key(name)
			m := make(mark, row.Len(maxMarkLength))
			for i := range m {
				m[i] = row.Index(i).Integer(-maxMillis, maxMillis)
			}
			all.raise(group, name, m)
		}
	}
	return all
}

func (all *marks) write(w *jsonlite.Writer) {
	w.Open('{')
	for _, group := range jsonlite.SortedKeys(*all) {
		named := (*all)[group]
		w.Key(group).Open('{')
		for _, name := range jsonlite.SortedKeys(named) {
			w.Key(name).Open('[')
			for _, n := range named[name] {
				w.Int(n)
			}
			w.Close(']')
		}
		w.Close('}')
	}
	w.Close('}')
}
