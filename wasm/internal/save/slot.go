package save

import (
	"encoding/base64"
	"strconv"

	"github.com/accrete-game/accrete/game/record"
)

// retrySteps is the wait after a refused checkpoint, so that a full store
// does not cost a checkpoint at every move.
const retrySteps = 120

// Slot is where one game is saved.
type Slot struct {
	Session *record.Session

	k                 *Keeper
	name              string
	headKey, boardKey string
	head              head
	board             checkpoint
	replaced          listing // the slot to remove once this one is written
	written           bool
	behind            bool // a move has been made that the store lacks
	step              int  // the game's, when it was last stored or read
	refusedAt         int  // the step of the last refused checkpoint, or -1
}

// NewSlot returns a slot for a game. Nothing is written until its first move.
func (k *Keeper) NewSlot(session *record.Session, origin uint64) *Slot {
	g := session.Game()
	name := g.Mode().Name + ":" + strconv.FormatInt(k.host.Date(), 36) + strconv.FormatUint(uint64(k.host.Random()), 36)
	return &Slot{
		Session: session, k: k, name: name, headKey: headKey(name), boardKey: boardKey(name),
		head: head{seed: g.Seed(), origin: origin, time: k.host.Date()}, refusedAt: -1,
	}
}

// Origin is the one that the slot was made with.
func (s *Slot) Origin() uint64 { return s.head.origin }

// Answers reports whether this is a game that w names. A scene's game counts
// as its mode's.
func (s *Slot) Answers(w Want) bool {
	if w.AnySeed {
		w.Origin = s.head.origin
	}
	return s.k.answers(s.head, w)
}

// Succeed makes the first write of s remove the save of old.
func (s *Slot) Succeed(old *Slot) {
	s.replaced = old.replaced
	if old.written {
		s.replaced.name = old.name
		s.replaced.text, _ = s.k.shared.Get(old.headKey)
	}
}

// Moved stores the game after a move. It allocates nothing once warm.
func (s *Slot) Moved() {
	s.Touch()
	s.store()
}

func (s *Slot) store() {
	if s.written && s.k.shared.Has(s.headKey) {
		s.writeHead()
	} else if s.mayRetry() {
		s.create()
		s.k.prune(s.Session.Game().Mode(), s.head.origin == 0)
	}
}

// Touch notes a change that can wait for the next [Slot.Flush].
func (s *Slot) Touch() {
	s.head.time = s.k.host.Date()
	s.behind = true
}

// Flush stores how far the game has run since its last move. A game that
// nobody has played is not stored.
func (s *Slot) Flush() {
	played := s.written || s.replaced.name != ""
	if s.behind || played && s.step != s.Session.Game().Steps() {
		s.refusedAt = -1
		s.store()
	}
}

// Due reports whether resuming would be slow without a new checkpoint.
func (s *Slot) Due() bool {
	return s.board.stage != idle || (s.written || s.behind) && s.Session.CheckpointDue() && s.mayRetry()
}

// Checkpoint does the next part of storing the whole game. Call it while
// [Slot.Due]; the game may go on in between.
func (s *Slot) Checkpoint() {
	switch {
	case !s.written:
		s.create()
	case s.board.stage != encoded:
		s.board.advance(s.Session)
	case s.storeBoard():
		s.writeHead()
	}
}

// Sync stores the game again if another tab has taken over the slot that it
// was written to or read from. It removes nothing, so tabs cannot chase each
// other.
func (s *Slot) Sync() {
	home := s.name
	if !s.written {
		home = s.replaced.name
	}
	if home != "" && !s.k.shared.Has(headKey(home)) {
		s.replaced = listing{}
		s.create()
	}
}

// Remove deletes the save of a game that has ended.
func (s *Slot) Remove() {
	s.removeReplaced()
	s.k.remove(s.name)
	s.written, s.behind, s.board.stage = false, false, idle
}

func (s *Slot) mayRetry() bool {
	since := s.Session.Game().Steps() - s.refusedAt
	return s.refusedAt < 0 || since < 0 || since >= retrySteps
}

// create writes the board before the head and removes the old slot last, so
// the store holds a whole game at every moment.
func (s *Slot) create() {
	for s.board.stage = idle; s.board.stage != encoded; {
		s.board.advance(s.Session)
	}
	s.written = s.storeBoard() && s.writeHead()
	if !s.written {
		s.k.shared.Remove(s.boardKey)
		return
	}
	s.k.tab.Set(tabKey(s.Session.Game().Mode()), []byte(s.name))
	s.removeReplaced()
}

// removeReplaced leaves the old slot alone if its writer has played on.
func (s *Slot) removeReplaced() {
	if s.replaced.name == "" {
		return
	}
	if text, _ := s.k.shared.Get(headKey(s.replaced.name)); text == s.replaced.text {
		s.k.remove(s.replaced.name)
	}
	s.replaced = listing{}
}

func (s *Slot) storeBoard() bool {
	s.board.stage = idle
	if !s.k.set(s.boardKey, s.board.text) {
		s.refusedAt = s.Session.Game().Steps()
		return false
	}
	s.refusedAt = -1
	s.Session.Stored(s.board.mark)
	return true
}

func (s *Slot) writeHead() bool {
	k := s.k
	k.raw = s.Session.Journal(s.head.append(k.raw[:0]))
	k.text = base64.StdEncoding.AppendEncode(append(k.text[:0], headVersion+" "...), k.raw)
	if !k.set(s.headKey, k.text) {
		return false
	}
	s.behind, s.step = false, s.Session.Game().Steps()
	return true
}
