package record_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
)

// playDuel has both seats swap and drop at random, until the match ends or has run that many steps.
func playDuel(s *record.Session, steps int) {
	random := rand.New(rand.NewPCG(uint64(s.Steps()), 0))
	for !s.Over() && s.Steps() < steps {
		for seat := range 2 {
			if random.IntN(100) == 0 {
				s.Do(game.Action{Seat: seat, Kind: game.Swap})
			}
			if random.IntN(15+20*seat) == 0 || s.GameOf(seat).MustDrop() {
				s.Do(game.Action{Seat: seat, Kind: game.Drop, X: 100 * random.Float32()})
			}
		}
		s.Step()
	}
}

func TestAMatchIsOneRecordThatVerifies(t *testing.T) {
	for _, mode := range []*game.Mode{game.Versus, game.TimedVersus} {
		s := record.VersusOrigin(mode, 7, game.Local, game.Hard).Begin()
		playDuel(s, record.MaxSteps)
		r, err := record.Parse(s.Record().Text())
		if err != nil {
			t.Fatal(err)
		}
		if r.Mode != mode || r.Players != s.Origin().Players || !slices.Equal(r.Log, s.Log()) {
			t.Errorf("%s: the link gives %s between %v, with %d actions of %d", mode.Rule, r.Mode.Rule, r.Players, len(r.Log), len(s.Log()))
		}
		if v := record.Verify(r); v.Err != nil || !v.Over || v.Winner != s.Winner() || v.Winner == game.NoSeat {
			t.Errorf("%s: got %+v, want seat %d to win", mode.Rule, v, s.Winner())
		}
	}
}

func TestAClaimAboutTheSecondSeatIsCheckedToo(t *testing.T) {
	s := record.VersusOrigin(game.Versus, 7, game.Local, game.Local).Begin()
	s.Do(game.Action{Seat: 1, Kind: game.Drop, X: 20})
	s.Step()
	r := s.Record()
	r.Log[0].X = 70
	if v := record.Verify(r); game.Code(v.Err) != game.FalseClaim {
		t.Errorf("got %v", v.Err)
	}
}

func TestAForfeitIsInTheRecord(t *testing.T) {
	s := record.VersusOrigin(game.Versus, 7, game.Online, game.Online).Begin()
	playDuel(s, 500)
	s.Do(game.Action{Seat: 1, Kind: game.Forfeit})
	r, err := record.Parse(s.Record().Text())
	if err != nil {
		t.Fatal(err)
	}
	if v := record.Verify(r); v.Err != nil || v.Winner != 0 {
		t.Errorf("got %+v", v)
	}
}

func TestAMatchResumesAndSeeksToTheSameBitsAtAnyMoment(t *testing.T) {
	s := record.VersusOrigin(game.Versus, 11, game.Local, game.Easy).Begin()
	hashes := map[int]uint64{}
	var checkpoint []byte
	for !s.Over() {
		playDuel(s, s.Steps()+170) // shorter than a break, so that one is met
		hashes[s.Steps()] = s.Hash()
		save, err := record.ReadSave(s.Record().AppendSave(nil))
		if err != nil {
			t.Fatal(err)
		}
		// From the checkpoint before, within so few steps that it must have been used.
		if back := record.Resume(save, checkpoint).Run(250); back == nil || back.Hash() != s.Hash() || !back.Game().Verified() {
			t.Fatalf("the match at step %d did not come back", s.Steps())
		}
		checkpoint = s.Checkpoint(nil)
	}
	replay := record.NewReplay(s.Record())
	for done := false; !done; {
		done = replay.Check(1000)
	}
	for step, hash := range hashes {
		if replay.Seek(step); replay.Shown().Hash() != hash {
			t.Fatalf("the replay differs at step %d", step)
		}
	}
}
