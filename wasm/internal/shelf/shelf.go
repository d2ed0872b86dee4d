// Package shelf keeps every game and the profile in a database that other tabs
// use at the same time, that may refuse any write, and that may be closed at any
// moment.
//
// A game has one stored copy, whose log only grows. Whatever comes in is merged:
// a copy that leads on from the stored one replaces it, one that lags changes
// nothing, and one that has gone another way is kept as a game of its own. So
// this tab's moves, those of a tab that closed, an imported file and the saves
// of version 1 all take one path, and can safely take it twice.
//
// A [Shelf] answers at once, from what it last read and what it has yet to
// write. Its owner runs a transaction whenever one is due: see [Shelf.Begin].
package shelf

import (
	"slices"
	"strconv"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
)

// Store is Web Storage: small, and written at once.
type Store interface {
	Keys() []string
	Get(key string) (value string, ok bool)
	// Set reports whether the value was stored.
	Set(key, value string) bool
	Remove(key string)
}

// Host is what a [Shelf] needs of the browser.
type Host interface {
	// Stores returns the store that all tabs share, and this tab's.
	Stores() (shared, tab Store)
	// Time is the present, in the player's zone.
	Time() game.Instant
	Random() uint32
	ParseJSON(text string) (any, error)
}

// The codes of a [Shelf]'s errors, beside those of package game.
const (
	CannotSave = "cannot-save"
	SetAside   = "set-aside"
)

// A Shelf is one game element's view of the storage.
type Shelf struct {
	host        Host
	shared, tab Store
	report      func(error)

	stored  contents // the database, as of the last transaction
	known   contents // the same with this tab's changes
	profile *profile.Profile

	pending, writing changes
	transaction
	noteKey       string
	migratedText  string // the profile of version 1, as last merged
	loaded, stale bool
	noted         bool // this tab has left a note
}

// changes are what has yet to reach the database.
type changes struct {
	games       []*Game
	rows        Rows
	checkpoints Rows // by game
	profile     bool
	files       []*importedFile
	sources     []source // to remove from Web Storage once all this is stored
}

// New returns a shelf whose first transaction is due. Whatever the player should
// know goes to report.
func New(host Host, report func(error)) *Shelf {
	s := &Shelf{host: host, report: report, stored: newContents(), known: newContents(), profile: new(profile.Profile)}
	s.shared, s.tab = host.Stores()
	s.noteKey = notePrefix + s.NewID()
	s.Refresh(true)
	return s
}

// Loaded reports whether the first transaction has ended, well or not.
func (s *Shelf) Loaded() bool { return s.loaded }

// Refresh makes a transaction due, to learn what other tabs have stored. If
// thorough, that also takes in what lies in Web Storage.
func (s *Shelf) Refresh(thorough bool) {
	s.due, s.stale = true, s.stale || thorough
}

// NewID returns an identity that no game has.
func (s *Shelf) NewID() string {
	return strconv.FormatUint(uint64(s.host.Random())<<32|uint64(s.host.Random()), 36)
}

// Unfinished lists the games in play, the one played last first.
func (s *Shelf) Unfinished() []*Game { return s.known.latestFirst((*Game).InPlay) }

// Find returns the game with an ID, which may be closed, or nil.
func (s *Shelf) Find(id string) *Game { return s.known.games[id] }

// InSlot returns the game that a slot points to, which may be closed, or nil.
func (s *Shelf) InSlot(slot string) *Game { return s.known.inSlot(slot) }

// Locate returns the stored game that has the same history as a copy, or nil.
// It has another ID if the copy has become a branch.
func (s *Shelf) Locate(g *Game) *Game {
	_, stored := s.known.locate(g)
	return stored
}

// Put stores a copy of a game.
func (s *Shelf) Put(g *Game) {
	s.known.merge(g)
	// A tab that cannot write holds one copy of each game, not one for each move.
	if i := slices.IndexFunc(s.pending.games, func(earlier *Game) bool {
		return earlier.ID == g.ID && sameHistory(earlier.Record, g.Record)
	}); i >= 0 {
		s.pending.games[i] = s.pending.games[i].joined(g)
	} else {
		s.pending.games = append(s.pending.games, g)
	}
	s.due = true
}

// Delete deletes a game as far as this tab knows it. Moves that another tab has
// made meanwhile keep it.
func (s *Shelf) Delete(id string) {
	if g := s.Find(id); g != nil && !g.Closed() {
		g = g.changed()
		g.deletions, g.At = g.deletions+1, s.host.Time().Millis
		s.Put(g)
	}
}

// PutCheckpoint stores what makes a game quick to resume, if there is room. The
// shelf has the bytes until it is no longer [Shelf.Writing].
func (s *Shelf) PutCheckpoint(id string, checkpoint []byte) {
	set(&s.pending.checkpoints, id, checkpoint)
	s.due = s.due || !s.full
}

// Writing reports whether the shelf still holds a checkpoint that it was given.
func (s *Shelf) Writing() bool { return len(s.pending.checkpoints)+len(s.writing.checkpoints) > 0 }

// Checkpoint passes a game's checkpoint, or nil, to then, at once or when a
// transaction has read it. A later call takes the place of one that waits.
func (s *Shelf) Checkpoint(id string, then func([]byte)) {
	s.wanted = nil
	switch {
	case s.pending.checkpoints[id] != nil:
		then(s.pending.checkpoints[id])
	case s.writing.checkpoints[id] != nil:
		then(s.writing.checkpoints[id])
	case s.stored.checkpointSize(id) == 0:
		then(nil)
	default:
		s.wanted, s.due = &wantedCheckpoint{id: id, then: then}, true
	}
}

// Profile returns the scores and settings. Change them through [Shelf.UpdateProfile].
func (s *Shelf) Profile() *profile.Profile { return s.profile }

// UpdateProfile applies a change to the profile, and stores the result.
func (s *Shelf) UpdateProfile(change func(*profile.Profile)) {
	change(s.profile)
	s.pending.profile, s.due = true, true
}

// LastMode returns the mode that the player chose last, in any tab, or nil.
func (s *Shelf) LastMode() *game.Mode {
	name := string(s.known.rows[modeKey])
	if name == "" {
		name, _ = s.shared.Get(modeKey) // where version 1 kept it
	}
	if mode, err := game.MenuModeNamed(name); err == nil {
		return mode
	}
	return nil
}

// SetLastMode remembers the mode for the next visit.
func (s *Shelf) SetLastMode(mode *game.Mode) { s.putRow(modeKey, []byte(mode.Name)) }

func (s *Shelf) putRow(key string, row []byte) {
	set(&s.pending.rows, key, row)
	s.known.apply(changes{rows: Rows{key: row}})
	s.due = true
}

func set(rows *Rows, key string, value []byte) {
	if *rows == nil {
		*rows = Rows{}
	}
	(*rows)[key] = value
}

func (c contents) apply(news changes) {
	for key, row := range news.rows {
		if c.rows[key] = row; row == nil {
			delete(c.rows, key)
		}
	}
	for _, g := range news.games {
		c.merge(g)
	}
}
