package record

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"pgregory.net/rapid"
)

func resume(t testing.TB, checkpoint, journal []byte) *Session {
	t.Helper()
	s, err := Resume(checkpoint, journal)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// stored takes a checkpoint whose write succeeds at once.
func stored(s *Session) []byte {
	data, mark := s.Checkpoint(nil)
	s.Stored(mark)
	return data
}

// The store is slow: a checkpoint is taken, written and acknowledged at three
// moments, and the tab may be killed between any two. Its twin is never closed.
func TestKillingTheTabAtAnyMomentLosesNoMove(t *testing.T) {
	t.Parallel()
	killAtRandom(t, 8)
}

func killAtRandom(t *testing.T, games int) {
	for seed := range games {
		actions := rapid.SliceOfN(rapid.IntRange(0, 11), 60, 120).Example(seed)
		m := game.Modes[seed%len(game.Modes)]
		s, twin := NewSession(m, uint32(seed)), NewSession(m, uint32(seed))
		disk, taken := stored(s), []byte(nil)
		takenMark, writtenMark := -1, -1
		for i, action := range actions {
			both := func(do func(*Session)) { do(s); do(twin) }
			switch action {
			case 0, 1, 2:
				both(func(s *Session) { s.Drop(float32(i * 7 % 100)) })
			case 3, 4, 5:
				both(func(s *Session) { wait(s, 1+i%40) })
			case 6:
				both(func(s *Session) { s.Swap() })
			case 7:
				both(func(s *Session) { s.Undo() })
			case 8:
				taken, takenMark = s.Checkpoint(nil)
			case 9:
				if taken != nil {
					disk, writtenMark = taken, takenMark
				}
			case 10:
				s.Stored(writtenMark)
			case 11:
				s, taken, writtenMark = resume(t, disk, s.Journal(nil)), nil, -1
			}
			wantSame(t, s.Game(), twin.Game())
		}
		if s.Record().Text() != twin.Record().Text() || !slices.Equal(s.Pace(), twin.Pace()) {
			t.Errorf("seed %d: the resumed game has another record", seed)
		}
	}
}

func TestCustomBoardAndAssistanceAreResumed(t *testing.T) {
	s := play(SceneSession(sceneOf(t, modeScene)), 3)
	r := resume(t, stored(s), play(s, 1).Journal(nil))
	if wantSame(t, r.Game(), s.Game()); r.Record().Text() != s.Record().Text() {
		t.Error("it does not know its scene")
	}

	s = NewSession(game.Grand, 1)
	checkpoint := stored(s)
	s.Game().Assist()
	wantSame(t, resume(t, checkpoint, s.Journal(nil)).Game(), s.Game())
}

func TestCheckpointsKeepTheJournalSmallAndTheResumeShort(t *testing.T) {
	s := NewSession(game.Avalanche, 1)
	checkpoints := 0
	for range 80 {
		if play(s, 1).CheckpointDue() {
			stored(s)
			checkpoints++
		}
	}
	if size := len(s.Journal(nil)); checkpoints < 1 || checkpoints > 20 || size > 200 {
		t.Errorf("%d checkpoints, and a journal of %d bytes", checkpoints, size)
	}
}

func TestCheckpointAheadOfAJournalThatCouldNotBeWrittenWins(t *testing.T) {
	s := NewSession(game.Grand, 1)
	journals := [][]byte{s.Journal(nil), play(s, 3).Journal(nil)} // from before any checkpoint
	stored(s)
	journals = append(journals, s.Journal(nil), play(s, 1).Journal(nil))
	checkpoint := stored(play(s, 3))
	for _, journal := range journals {
		wantSame(t, resume(t, checkpoint, journal).Game(), s.Game())
		older := resume(t, checkpointUnder(game.RulesVersion-1, checkpoint), journalUnder(game.RulesVersion-1, journal))
		wantPicture(t, older.Game(), s.Game())
	}
}

func TestJournalWhoseCheckpointIsGoneGoesOnFromItsPicture(t *testing.T) {
	s := play(NewSession(game.Grand, 1), 10)
	stored(s)
	journal := play(s, 2).Journal(nil)
	for _, checkpoint := range [][]byte{nil, stored(play(NewSession(game.Grand, 2), 30))} {
		r := resume(t, checkpoint, journal)
		wantPicture(t, r.Game(), s.Game())
		if !r.Unverified() || !r.CheckpointDue() {
			t.Error("it must be unverified, with a checkpoint due")
		}
		checkpoint = stored(play(r, 2))
		again := resume(t, checkpoint, play(r, 2).Journal(nil))
		if wantSame(t, again.Game(), r.Game()); !again.Unverified() {
			t.Error("a resume made it verified")
		}
	}
}

// journalUnder is the journal as a release of those rules would have written it.
func journalUnder(rules byte, journal []byte) []byte {
	journal = slices.Clone(journal)
	journal[headerSize] = rules
	return inVersion(formatVersion, journal)
}

// checkpointUnder does the same for a checkpoint, and spoils the solver's
// state, which was another solver's.
func checkpointUnder(rules byte, checkpoint []byte) []byte {
	payload, _ := checkpointKind.open(checkpoint)
	payload = slices.Clone(payload)
	payload[4], payload[4+binary.LittleEndian.Uint32(payload)] = rules, rules
	return checkpointKind.seal(nil, func(dst []byte) []byte { return append(dst, payload[:len(payload)-99]...) })
}

func TestSaveOfOlderRulesOpensWithItsLatestBoard(t *testing.T) {
	s := play(NewSession(game.Grand, 1), 10)
	checkpoint := checkpointUnder(game.RulesVersion-1, stored(s))
	wantPicture(t, resume(t, checkpoint, nil).Game(), s.Game())

	r := resume(t, checkpoint, journalUnder(game.RulesVersion-1, play(s, 3).Journal(nil)))
	if wantPicture(t, r.Game(), s.Game()); !r.Unverified() {
		t.Error("it is not unverified")
	}
}

func TestSaveOfNewerRulesIsRefusedSoThatItStaysWhole(t *testing.T) {
	s := play(NewSession(game.Grand, 1), 3)
	checkpoint, journal := stored(s), s.Journal(nil)
	_, err := Resume(checkpointUnder(game.RulesVersion+1, checkpoint), journal)
	wantCode(t, "the checkpoint", err, game.Newer)
	_, err = Resume(checkpoint, journalUnder(game.RulesVersion+1, journal))
	wantCode(t, "the journal", err, game.Newer)
}

func TestDamagedAndNewerSavesAreToldApart(t *testing.T) {
	s := play(NewSession(game.Grand, 1), 5)
	checkpoint, journal := stored(s), play(s, 1).Journal(nil)
	for code, spoil := range map[string]func([]byte) []byte{
		game.CutShort: func(b []byte) []byte { return b[:len(b)-1] },
		game.Altered:  func(b []byte) []byte { b[len(b)/2] ^= 1; return b },
		game.Newer:    func(b []byte) []byte { return inVersion(formatVersion+1, b) },
	} {
		_, err := Resume(spoil(slices.Clone(checkpoint)), journal)
		wantCode(t, "the checkpoint", err, code)
		_, err = Resume(checkpoint, spoil(slices.Clone(journal)))
		wantCode(t, "the journal", err, code)
	}
}

func FuzzSave(f *testing.F) {
	payload := func(k kind, sealed []byte) []byte {
		payload, _ := k.open(sealed)
		return payload
	}
	s := play(NewSession(game.Classic, 1), 1)
	f.Add([]byte{}, payload(journalKind, s.Journal(nil)))
	f.Add(payload(checkpointKind, stored(s)), payload(journalKind, play(s, 1).Journal(nil)))
	f.Fuzz(func(_ *testing.T, checkpoint, journal []byte) {
		seal := func(k kind, payload []byte) []byte {
			return k.seal(nil, func(dst []byte) []byte { return append(dst, payload...) })
		}
		if s, err := Resume(seal(checkpointKind, checkpoint), seal(journalKind, journal)); err == nil {
			s.Undo()
			stored(play(s, 1))
			s.Journal(nil)
			s.Pace()
		}
	})
}

// BenchmarkSave times the two halves of a save, and the slowest resume.
func BenchmarkSave(b *testing.B) {
	for _, s := range []*Session{play(NewSession(game.Grand, 1), 100), play(NewSession(game.Avalanche, 1), 650)} {
		checkpoint, name := stored(s), s.Game().Mode().Name
		for !s.CheckpointDue() && !s.Game().Over() {
			play(s, 1)
		}
		journal := s.Journal(nil)
		var data []byte
		for _, c := range []struct {
			what string
			do   func()
		}{
			{"resume", func() { resume(b, checkpoint, journal) }},
			{"journal", func() { data = s.Journal(data[:0]) }},
			{"checkpoint", func() { data, _ = s.Checkpoint(data[:0]) }},
		} {
			b.Run(name+"/"+c.what, func(b *testing.B) {
				for b.Loop() {
					c.do()
				}
				b.ReportMetric(float64(len(data)), "bytes")
				b.ReportMetric(float64(len(s.Game().Pieces())), "pieces")
			})
		}
	}
}
