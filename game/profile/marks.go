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

// groups are marks by group, and then by name.
type groups map[string]map[string]mark

// marks are a profile's groups. Since they grow with every game, what has been
// written of them is kept, and the next write only copies it.
type marks struct {
	groups  groups
	written map[string][]string // by group: its members as JSON, in order
}

// raise reports whether the mark is greater than the one that stood.
func (all *marks) raise(group, name string, m mark) bool {
	old := all.groups[group][name]
	if slices.Compare(m, old) <= 0 {
		return false
	}
	if all.groups == nil {
		all.groups, all.written = groups{}, map[string][]string{}
	}
	if all.groups[group] == nil {
		all.groups[group] = map[string]mark{}
	}
	all.groups[group][name] = m
	if members := all.written[group]; members != nil {
		// A name in its quotes sorts just before the member that it begins.
		at, _ := slices.BinarySearch(members, string(jsonlite.AppendString(nil, name)))
		if old == nil {
			members = append(members, "")
			copy(members[at+1:], members[at:])
		}
		members[at], all.written[group] = m.member(name), members
	}
	return true
}

// add takes in the marks of other that are greater than those of known.
func (all *marks) add(other, known groups) {
	for group, named := range other {
		for name, m := range named {
			if slices.Compare(m, known[group][name]) > 0 && slices.Compare(m, all.groups[group][name]) > 0 {
				delete(all.written, group) // there may be too many to put in their places one by one
				all.raise(group, name, m)
			}
		}
	}
}

func readMarks(v jsonlite.Value) (all marks) {
	if !v.Present() {
		return all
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

// member is the mark as a member of a JSON object.
func (m mark) member(name string) string {
	var w jsonlite.Writer
	w.Key(name).Open('[')
	for _, n := range m {
		w.Int(n)
	}
	w.Close(']')
	return string(w.Text)
}

func (all *marks) write(w *jsonlite.Writer) {
	w.Open('{')
	for _, group := range jsonlite.SortedKeys(all.groups) {
		members := all.written[group]
		if members == nil {
			for name, m := range all.groups[group] {
				members = append(members, m.member(name))
			}
			slices.Sort(members)
			all.written[group] = members
		}
		w.Key(group).Open('{')
		for _, member := range members {
			w.Raw(member)
		}
		w.Close('}')
	}
	w.Close('}')
}
