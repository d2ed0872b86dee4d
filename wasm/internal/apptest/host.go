// Package apptest stands in for the browser in tests of app and shelf.
package apptest

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

// Store is Web Storage in memory.
type Store struct {
	Values map[string]string
	// Full refuses writes, but not removals.
	Full bool
	// Removals counts down those that still happen. While it is negative there is no limit.
	Removals int
}

// NewStore returns an empty store that takes every write.
func NewStore() *Store { return &Store{Values: map[string]string{}, Removals: -1} }

// Keys lists the keys in order.
func (s *Store) Keys() []string { return slices.Sorted(maps.Keys(s.Values)) }

// Get returns the value of key.
func (s *Store) Get(key string) (string, bool) {
	value, ok := s.Values[key]
	return value, ok
}

// Set stores a value, unless the store is full.
func (s *Store) Set(key, value string) bool {
	if !s.Full {
		s.Values[key] = value
	}
	return !s.Full
}

// Remove deletes a key, unless the removals have run out.
func (s *Store) Remove(key string) {
	if s.Removals != 0 {
		s.Removals--
		delete(s.Values, key)
	}
}

// Size counts the characters of all keys and values.
func (s *Store) Size() (size int) {
	for key, value := range s.Values {
		size += len(key) + len(value)
	}
	return size
}

// Browser is what the tabs of one browser share.
type Browser struct {
	Shared *Store
	Database
	Clock time.Time
	draws uint64
}

// NewBrowser returns a browser with empty storage, at noon UTC on 2 January 2027.
func NewBrowser() *Browser {
	return &Browser{
		Shared: NewStore(), Database: Database{Rows: shelf.Rows{}, Checkpoints: shelf.Rows{}},
		Clock: time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC),
	}
}

// Time returns a later time at every call.
func (b *Browser) Time() game.Instant {
	b.Clock = b.Clock.Add(time.Millisecond)
	return game.InstantOf(b.Clock)
}

// Random returns a number that depends only on the date and on the calls so far.
func (b *Browser) Random() uint32 {
	b.draws++
	return rand.New(rand.NewPCG(b.draws, uint64(b.Clock.Year()))).Uint32()
}

// ParseJSON parses as the browser does.
func (*Browser) ParseJSON(text string) (value any, err error) {
	err = json.Unmarshal([]byte(text), &value)
	return value, err
}

// Tab is a [shelf.Host].
type Tab struct {
	*Browser
	Own *Store
}

// NewTab opens a tab. To reload it, use it again.
func (b *Browser) NewTab() *Tab { return &Tab{b, NewStore()} }

// Stores returns the browser's store and the tab's.
func (t *Tab) Stores() (shared, tab shelf.Store) { return t.Shared, t.Own }
