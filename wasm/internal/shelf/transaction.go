package shelf

import (
	"bytes"
	"encoding/binary"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
)

// roomToGrow is more bytes than a game adds to the profile, so that writing it takes one buffer.
const roomToGrow = 4 << 10

// transaction is the state of the shelf's dealings with the database.
type transaction struct {
	due, open bool
	next      *contents // the database once the open transaction commits; nil until it is decided
	wrote     bool      // the open transaction has something to write
	retried   bool      // it is the second try
	full      bool      // the browser has run out of room, so no checkpoint is stored
	warned    bool      // the player knows that saving fails
	newer     bool      // the stored profile is in a later layout

	wanted, reading *wantedCheckpoint
}

type wantedCheckpoint struct {
	id   string
	data []byte
	then func([]byte)
}

// Writes are what a transaction stores.
type Writes struct {
	Rows, Checkpoints Rows
}

// A Refusal is why a transaction failed.
type Refusal struct {
	Full  bool // the browser has no room
	Cause string
}

// Due reports whether a transaction should begin.
func (s *Shelf) Due() bool { return s.due && !s.open }

// Begin notes that a transaction has begun, and returns the game whose
// checkpoint it is to read, or "". The transaction must hold off every other
// tab's. It passes what it has read to [Shelf.Decide], writes all of the result
// or none of it, and ends with [Shelf.End].
func (s *Shelf) Begin() (checkpoint string) {
	s.due, s.open, s.reading = false, true, s.wanted
	if s.reading == nil {
		return ""
	}
	return s.reading.id
}

// Decide merges this tab's changes into the database's rows, and returns what to
// write. rows is nil if they are as the last transaction left them.
func (s *Shelf) Decide(rows Rows, checkpoint []byte) Writes {
	if s.reading != nil {
		s.reading.data = checkpoint
	}
	if rows != nil {
		s.read(rows)
	}
	s.gather()
	s.writing, s.pending = s.pending, changes{}
	s.due = s.wanted != s.reading

	next := s.known.clone()
	s.writeProfile(next)
	for _, file := range s.writing.files {
		file.mergeInto(next)
	}
	for id, data := range s.writing.checkpoints {
		next.rows[checkpointPrefix+id] = binary.AppendUvarint(nil, uint64(len(data)))
	}
	if s.full {
		next.trim(Budget, 0)
	} else {
		next.trim(Budget, Budget)
	}

	writes := Writes{Rows: s.stored.changesTo(next), Checkpoints: Rows{}}
	for key, row := range writes.Rows {
		if id, ok := strings.CutPrefix(key, checkpointPrefix); ok && row == nil {
			writes.Checkpoints[id] = nil
		}
	}
	for id, data := range s.writing.checkpoints {
		if next.checkpointSize(id) > 0 {
			writes.Checkpoints[id] = data
		}
	}
	s.next, s.wrote = &next, len(writes.Rows) > 0
	return writes
}

// read takes in what other tabs have stored.
func (s *Shelf) read(rows Rows) {
	profileRow := s.stored.rows[profileKey]
	var damaged []string
	s.stored, damaged = s.stored.decode(rows)
	s.recompute()
	if row := rows[profileKey]; row == nil && profileRow != nil {
		s.pending.profile, s.newer = true, false // the database has been cleared
	} else if !bytes.Equal(row, profileRow) {
		stored, err := s.parseProfile(string(row))
		if s.newer = game.Code(err) == game.Newer; err == nil {
			s.profile.Merge(stored)
			s.profile.AppendJSON(nil) // the first writing is the slow one, and must not wait for a drop
		} else if !s.newer {
			damaged, s.pending.profile = append(damaged, profileKey), true
		}
	}
	for _, key := range damaged {
		s.setRowAside(key, rows[key])
	}
}

func (s *Shelf) recompute() {
	s.known = s.stored.clone()
	s.known.apply(s.pending)
}

func (s *Shelf) parseJSON(text string) (any, error) {
	value, err := s.host.ParseJSON(text)
	if err != nil {
		return nil, &game.Error{Code: game.NotAProfile, Message: "not an Accrete profile: " + err.Error()}
	}
	return value, nil
}

func (s *Shelf) parseProfile(text string) (*profile.Profile, error) {
	value, err := s.parseJSON(text)
	if err != nil {
		return nil, err
	}
	return profile.Read(value)
}

// writeProfile leaves a profile in a later layout as it is.
func (s *Shelf) writeProfile(next contents) {
	if !s.writing.profile && len(s.writing.files) == 0 {
		return
	}
	if s.newer {
		s.warn("the stored scores are a newer release's")
		return
	}
	// A file joins this tab's own profile only once it is stored.
	merged := s.profile
	if len(s.writing.files) > 0 {
		merged = new(profile.Profile)
		merged.Merge(s.profile)
	}
	for _, file := range s.writing.files {
		merged.Import(file.profile)
	}
	next.rows[profileKey] = merged.AppendJSON(make([]byte, 0, len(next.rows[profileKey])+roomToGrow))
}

// End notes that the transaction has committed or, with a refusal, that it has not.
func (s *Shelf) End(refusal *Refusal) {
	written, next := s.writing, s.next
	s.open, s.writing, s.next = false, changes{}, nil
	if refusal == nil {
		s.commit(written, *next)
	} else if s.fail(written, refusal); s.retried {
		return
	}
	s.loaded = true
	if w := s.reading; w != nil && w == s.wanted {
		s.wanted = nil
		w.then(w.data)
	}
}

func (s *Shelf) commit(written changes, next contents) {
	s.stored, s.retried, s.warned = next, false, s.warned && !s.wrote
	s.recompute()
	s.removeSources(written.sources)
	s.updateNote()
	for _, file := range written.files {
		s.profile.Import(file.profile)
		file.done(nil)
	}
}

// fail keeps the changes for the next transaction. That is due at once after a
// first failure, and after a second when there is more to write.
func (s *Shelf) fail(written changes, refusal *Refusal) {
	later := s.pending
	s.pending = written
	for _, g := range later.games {
		s.Put(g)
	}
	for key, row := range later.rows {
		s.putRow(key, row)
	}
	for id, data := range later.checkpoints {
		s.PutCheckpoint(id, data)
	}
	s.pending.profile = written.profile || later.profile
	s.pending.files = append(s.pending.files, later.files...)
	s.pending.sources = append(s.pending.sources, later.sources...)

	s.full, s.retried = s.full || refusal.Full, !s.retried
	if s.retried {
		s.due = true
		return
	}
	s.gather() // what version 1 saved can be played even so
	s.due = s.wanted != s.reading
	for _, file := range s.pending.files {
		file.done(cannotSave(refusal.Cause))
	}
	s.pending.files = nil
	s.warn(refusal.Cause)
}

func (s *Shelf) warn(cause string) {
	if !s.warned {
		s.warned = true
		s.report(cannotSave(cause))
	}
}

func cannotSave(cause string) error {
	return &game.Error{Code: CannotSave, Message: "the browser's storage is blocked or full, so nothing can be saved: " + cause}
}
