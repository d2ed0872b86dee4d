package record

import (
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
)

func TestReplayShowsEveryDropAndMergeAndEndsOnTheSameBoard(t *testing.T) {
	s := play(NewSession(game.Grand, 6), 30)
	p, moves := checked(t, s.Record()), s.Record().Moves
	var drops, points int
	for aim := p.Aim(); p.Step(); aim = p.Aim() {
		for _, e := range p.Events() {
			if points += e.Points; e.Kind != game.Dropped {
				continue
			}
			if e.X != moves[drops].X || drops > 0 && aim != e.X {
				t.Errorf("drop %d is at %v with the hand at %v, want %v", drops, e.X, aim, moves[drops].X)
			}
			drops++
		}
	}
	if drops != 30 || points != s.Game().Score() {
		t.Errorf("saw %d drops and %d points", drops, points)
	}
	wantSame(t, p.Game(), s.Game())
}

func TestSeekingGivesTheSameBitsAsWatching(t *testing.T) {
	p := checked(t, play(NewSession(game.Classic, 6), 30).Record())
	hashes := []uint64{p.Game().Hash()}
	for p.Step() {
		hashes = append(hashes, p.Game().Hash())
	}
	for _, step := range []int{0, p.Len(), keySteps, keySteps - 1, keySteps + 5, 3*keySteps + 7, 1, -5, p.Len() + 5} {
		p.Seek(step)
		if want := hashes[max(0, min(step, p.Len()))]; p.Game().Hash() != want || len(p.Events()) > 0 {
			t.Errorf("seeking %d shows step %d with hash %x, want %x", step, p.Game().Steps(), p.Game().Hash(), want)
		}
	}
}

func TestKeyframesOfTheLongestRecordAreBounded(t *testing.T) {
	s := wait(NewSession(game.Classic, 1), MaxSteps)
	if p := checked(t, s.Record()); len(p.keys) > maxKeys || p.Verdict().Err != nil {
		t.Errorf("%d keyframes, %v", len(p.keys), p.Verdict().Err)
	}
}

func TestPlayingOnFromAReplayIsAssistedAndVerifies(t *testing.T) {
	p := checked(t, play(NewSession(game.Grand, 6), 30).Record())
	p.Seek(500)
	shown, s := p.Game().Hash(), p.PlayOn()
	if s.Game().Hash() != shown || !s.CheckpointDue() {
		t.Error("it does not go on from the step shown, with a checkpoint due")
	}
	if v := Verify(play(s, 5).Record()); v.Err != nil || !v.Assisted {
		t.Errorf("the verdict is %+v", v)
	}
	if p.Game().Hash() != shown || p.Game().Assisted() {
		t.Error("the replay was disturbed")
	}
}

func TestChallengersScoreRunsDropByDrop(t *testing.T) {
	s, scores := NewSession(game.Grand, 6), []int{0}
	for range 30 {
		scores = append(scores, play(s, 1).Game().Score())
	}
	p := checked(t, s.Record())
	for drops, want := range append(scores, scores[30]) {
		if got := p.ScoreAfter(drops); got != want {
			t.Errorf("after %d drops the score is %d, want %d", drops, got, want)
		}
	}
}

func TestPaceRanksEachTenthOfTheGame(t *testing.T) {
	s := play(NewSession(game.Daily, 20270102), 10)
	final := s.Game().Score()
	s.scores = []int{final - 157, final - 157, final - 156, final - 146, final - 135, final - 115, final - 85, final - 54, final - 14, final}
	if got, want := s.Pace(), []int{0, 1, 1, 2, 2, 3, 4, 4, 2, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := NewSession(game.Daily, 1).Pace(); slices.Max(got) != 0 {
		t.Errorf("a game with no drop has pace %v", got)
	}
}

func BenchmarkSeek(b *testing.B) {
	p := checked(b, tenMinutes().Record())
	for i := 0; b.Loop(); i++ {
		p.Seek(i * 7919 % p.Len())
	}
}
