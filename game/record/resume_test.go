package record

import (
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/accrete-game/accrete/game"
)

// resume goes by way of the stored bytes.
func resume(t testing.TB, r *Record, checkpoint []byte) *Session {
	t.Helper()
	save, err := ReadSave(r.AppendSave(nil))
	if err != nil {
		t.Fatal(err)
	}
	return Resume(save, checkpoint).Run(MaxSteps)
}

// One session is closed and resumed at random, from whichever checkpoint was last taken. Its twin never is.
func TestResumingAtAnyMomentGivesTheSameGame(t *testing.T) {
	t.Parallel()
	for seed := range 12 {
		m := game.Modes[seed%len(game.Modes)]
		s, twin := NewSession(m, uint32(seed)), NewSession(m, uint32(seed))
		var checkpoint []byte
		for i, action := range rapid.SliceOfN(rapid.IntRange(0, 10), 60, 120).Example(seed) {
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
				checkpoint = s.Checkpoint(nil)
			case 9:
				both((*Session).Assist)
			case 10:
				s = resume(t, s.Record(), checkpoint)
			}
			wantSame(t, s.Game(), twin.Game())
		}
		if s.Record().Text() != twin.Record().Text() || !slices.Equal(s.Pace(), twin.Pace()) || Verify(s.Record()).Err != nil {
			t.Errorf("seed %d: the resumed game has another record, or a false one", seed)
		}
	}
}

func TestOnlyACheckpointOfTheSavedGameIsUsed(t *testing.T) {
	s := play(NewSession(game.Grand, 1), 20)
	own := s.Checkpoint(nil)
	ranOn := wait(s.Clone(), 300).Checkpoint(nil)
	s.Drop(50)
	wait(s, 5)
	damaged := slices.Clone(own)
	damaged[len(damaged)/2] ^= 1
	for name, checkpoint := range map[string][]byte{
		"its own": own, "none": nil, "damaged": damaged, "run on past the next drop": ranOn,
		"another seed's": NewSession(game.Grand, 2).Checkpoint(nil), "later": play(s.Clone(), 1).Checkpoint(nil),
	} {
		back := resume(t, s.Record(), checkpoint)
		if wantSame(t, back.Game(), s.Game()); (back.Effort() < s.Effort()/10) != (name == "its own") {
			t.Errorf("with a checkpoint that is %s, resuming took %d of %d", name, back.Effort(), s.Effort())
		}
	}
}

func TestCustomBoardIsResumed(t *testing.T) {
	s := play(begin(t, modeScene), 3)
	back := resume(t, s.Record(), nil)
	if wantSame(t, back.Game(), s.Game()); back.Record().Text() != s.Record().Text() {
		t.Error("it does not know its scene")
	}
}

func TestSaveThatCannotBeReplayedGoesOnFromItsBoard(t *testing.T) {
	s := play(NewSession(game.Grand, 1), 10)
	older, illegal := s.Record(), s.Record()
	older.Rules--
	illegal.Log = append(game.Log{{Kind: game.Undo}}, illegal.Log...)
	for _, save := range []*Record{older, illegal} {
		back := resume(t, save, nil)
		wantSnapshot(t, back.Game(), s.Game())
		checkpoint := play(back, 2).Checkpoint(nil)
		play(back, 2).Undo()
		wantSame(t, resume(t, back.Record(), checkpoint).Game(), back.Game())
		wantSame(t, resume(t, back.Record(), nil).Game(), back.Game())
	}
}

func TestDamagedAndNewerSavesAreToldApart(t *testing.T) {
	r := play(NewSession(game.Grand, 1), 5).Record()
	save := r.AppendSave(nil)
	_, err := ReadSave(save[:len(save)-1])
	wantCode(t, "its end gone", err, game.CutShort)
	save[len(save)/2] ^= 1
	_, err = ReadSave(save)
	wantCode(t, "a bit changed", err, game.Altered)
	r.Rules++
	_, err = ReadSave(r.AppendSave(nil))
	wantCode(t, "later rules", err, game.Newer)
}

func payloadOf(k kind, sealed []byte) []byte {
	payload, _, _ := k.open(sealed)
	return payload
}

// sealed gets a payload past the checksum, as anyone who forges one does.
func sealed(k kind, payload []byte) []byte {
	return k.seal(nil, formatVersion, func(dst []byte) []byte { return append(dst, payload...) })
}

func playOn(save *Record, checkpoint []byte) {
	if s := Resume(save, checkpoint).Run(300); s != nil {
		s.Undo()
		play(s, 1).Checkpoint(nil)
		s.Record().AppendSave(nil)
		s.Record().Text()
		s.Pace()
	}
}

func FuzzSave(f *testing.F) {
	s := play(NewSession(game.Classic, 1), 1)
	checkpoint := payloadOf(checkpointKind, s.Checkpoint(nil))
	f.Add(payloadOf(saveKind, play(s, 1).Record().AppendSave(nil)), checkpoint)
	f.Add(payloadOf(saveKind, play(s.Record().FromBoard(), 1).Record().AppendSave(nil)), []byte{})
	for _, s := range []*Session{duelOf(game.Versus, 2), play(begin(f, levelScene), 1), play(NewSession(game.Orbit, 1), 1)} {
		f.Add(payloadOf(saveKind, s.Record().AppendSave(nil)), payloadOf(checkpointKind, s.Checkpoint(nil)))
	}
	f.Fuzz(func(_ *testing.T, save, checkpoint []byte) {
		if r, err := ReadSave(sealed(saveKind, save)); err == nil {
			playOn(r, sealed(checkpointKind, checkpoint))
		}
	})
}

func FuzzSaveV1(f *testing.F) {
	read := func(k kind, name string) []byte {
		data, err := os.ReadFile("testdata/stored/v1/" + name)
		if err != nil {
			f.Fatal(err)
		}
		return payloadOf(k, data)
	}
	f.Add(read(checkpointKind, "checkpoint.bin")[:600], read(journalKind, "journal.bin"))
	f.Fuzz(func(_ *testing.T, checkpoint, journal []byte) {
		if r, err := ReadSaveV1(sealed(checkpointKind, checkpoint), sealed(journalKind, journal)); err == nil {
			r.AppendSave(nil)
			playOn(r, nil)
		}
	})
}

// BenchmarkSave times the two parts of a save, and the slowest resume.
func BenchmarkSave(b *testing.B) {
	for _, s := range []*Session{play(NewSession(game.Grand, 1), 100), play(NewSession(game.Avalanche.Earlier, 1), 650)} {
		checkpoint, name := s.Checkpoint(nil), s.Game().Mode().Name
		for due := s.Effort() + CheckpointEffort; s.Effort() < due && !s.Over(); {
			play(s, 1)
		}
		var data []byte
		for _, c := range []struct {
			what string
			do   func()
		}{
			{"resume", func() { resume(b, s.Record(), checkpoint) }},
			{"save", func() { data = s.Record().AppendSave(data[:0]) }},
			{"checkpoint", func() { data = s.Checkpoint(data[:0]) }},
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
