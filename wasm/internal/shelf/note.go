package shelf

import (
	"slices"
	"strings"

	"github.com/accrete-game/accrete/game/profile"
)

// A transaction does not outlive its page. So a tab that may be closing leaves a
// note in Web Storage of what it has yet to write, and the next tab to look
// stores that.
const (
	notePrefix = "unsaved:"

	// maxNoteBytes bounds all notes together, since Web Storage is small and
	// belongs to the whole site.
	maxNoteBytes = 48 << 10
)

// A source is some values of Web Storage whose contents are on their way to the database.
type source struct {
	store        Store
	keys, values []string
}

func readSource(store Store, keys ...string) source {
	src := source{store: store, keys: keys}
	for _, key := range keys {
		value, _ := store.Get(key)
		src.values = append(src.values, value)
	}
	return src
}

// removeSources leaves any that its writer has changed since.
func (*Shelf) removeSources(sources []source) {
	for _, src := range sources {
		if slices.Equal(readSource(src.store, src.keys...).values, src.values) {
			for _, key := range src.keys {
				src.store.Remove(key)
			}
		}
	}
}

// gather takes in all that waits in Web Storage, if a thorough refresh was asked for.
func (s *Shelf) gather() {
	if !s.stale {
		return
	}
	s.stale = false
	// Those that could not be stored are still there, and are read again.
	s.pending.sources = nil
	keys := s.shared.Keys()
	slices.Sort(keys)
	for _, key := range keys {
		if strings.HasPrefix(key, notePrefix) && key != s.noteKey {
			s.take(readSource(s.shared, key))
		}
	}
	s.gatherVersion1(keys)
	s.retryAside()
}

// take stores what a source holds, or sets it aside if that cannot be read.
func (s *Shelf) take(src source) {
	if !s.recover(src.keys, src.values) {
		s.setAside(src.keys, src.values)
	}
	s.pending.sources = append(s.pending.sources, src)
}

func (s *Shelf) recoverNote(text string) bool {
	f, err := s.readFile(text)
	if err != nil {
		return false
	}
	s.UpdateProfile(func(p *profile.Profile) { p.Merge(f.profile) })
	for _, g := range slices.Backward(f.games) {
		s.Put(g)
	}
	for key, row := range f.rows {
		if s.known.rows[key] == nil {
			s.putRow(key, row)
		}
	}
	return true
}

// Leave keeps what has not been written from being lost if the page goes now.
func (s *Shelf) Leave() {
	f := file{profile: new(profile.Profile), games: append(slices.Clip(s.writing.games), s.pending.games...)}
	if s.writing.profile || s.pending.profile {
		stored, err := s.parseProfile(string(s.stored.rows[profileKey]))
		if err != nil {
			stored = f.profile
		}
		f.profile = s.profile.Beyond(stored)
	} else if len(f.games) == 0 {
		return
	}
	f.games = s.asKnown(f.games)

	// Notes that this tab has read are part of its own.
	var read []source
	for _, src := range append(slices.Clip(s.writing.sources), s.pending.sources...) {
		if strings.HasPrefix(src.keys[0], notePrefix) {
			read = append(read, src)
		}
	}
	room := maxNoteBytes
	for _, key := range s.shared.Keys() {
		isRead := slices.ContainsFunc(read, func(src source) bool { return src.keys[0] == key })
		if strings.HasPrefix(key, notePrefix) && key != s.noteKey && !isRead {
			text, _ := s.shared.Get(key)
			room -= len(text)
		}
	}
	text := f.text()
	for ; len(text) > room && len(f.games) > 0; text = f.text() {
		f.games = f.games[:len(f.games)-1]
	}
	if len(text) <= room && s.shared.Set(s.noteKey, text) {
		s.noted = true
		s.removeSources(read)
	}
}

// asKnown gives each of these games once, as far as this tab has it, the latest first.
func (s *Shelf) asKnown(copies []*Game) (games []*Game) {
	for _, g := range copies {
		if known := s.Locate(g); known != nil && !slices.Contains(games, known) {
			games = append(games, known)
		}
	}
	sortLatestFirst(games)
	return games
}

// updateNote removes this tab's note once all that it tells of is stored.
func (s *Shelf) updateNote() {
	if s.noted && len(s.pending.games) == 0 && !s.pending.profile {
		s.shared.Remove(s.noteKey)
		s.noted = false
	}
}
