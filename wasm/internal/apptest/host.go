// Package apptest stands in for the browser in tests of app and save.
package apptest

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/accrete-game/accrete/wasm/internal/save"
)

// Store is a [save.Store] in memory.
type Store struct {
	Values map[string]string
	// Writes counts down the writes and removals that still succeed. While it
	// is negative there is no limit.
	Writes int
	// Full refuses writes, but not removals.
	Full bool
}

// NewStore returns an empty store that takes every write.
func NewStore() *Store { return &Store{Values: map[string]string{}, Writes: -1} }

// Keys lists the keys in order.
func (s *Store) Keys() []string { return slices.Sorted(maps.Keys(s.Values)) }

// Has reports whether key has a value.
func (s *Store) Has(key string) bool {
	_, ok := s.Values[key]
	return ok
}

// Get returns the value of key.
func (s *Store) Get(key string) (string, bool) {
	value, ok := s.Values[key]
	return value, ok
}

// Set stores a value, unless the store refuses.
func (s *Store) Set(key string, value []byte) bool {
	if s.Full || !s.spend() {
		return false
	}
	s.Values[key] = string(value)
	return true
}

// Remove deletes a key, unless the writes have run out.
func (s *Store) Remove(key string) {
	if s.spend() {
		delete(s.Values, key)
	}
}

func (s *Store) spend() bool {
	if s.Writes == 0 {
		return false
	}
	s.Writes--
	return true
}

// Browser is what the tabs of one browser share.
type Browser struct {
	Shared *Store
	Millis int64 // since 1970
	seeds  uint32
}

// NewBrowser returns a browser with empty storage, at noon on 2 January 2027.
func NewBrowser() *Browser { return &Browser{Shared: NewStore(), Millis: 1798891200000} }

// Tab is a [save.Host].
type Tab struct {
	*Browser
	own *Store
}

// NewTab opens a tab. To reload it, use it again.
func (b *Browser) NewTab() *Tab { return &Tab{b, NewStore()} }

// Stores returns the browser's store and the tab's.
func (t *Tab) Stores() (shared, tab save.Store) { return t.Shared, t.own }

// Date returns a later time at every call.
func (b *Browser) Date() int64 {
	b.Millis++
	return b.Millis
}

// Random returns 1, 2, 3 and so on.
func (b *Browser) Random() uint32 {
	b.seeds++
	return b.seeds
}

// ParseJSON parses as the browser does.
func (*Browser) ParseJSON(text string) (tree any, err error) {
	err = json.Unmarshal([]byte(text), &tree)
	return tree, err
}
