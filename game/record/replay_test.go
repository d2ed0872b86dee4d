package record

import (
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
)

func TestReplayShowsEveryDropAndMergeAndEndsOnTheSameBoard(t *testing.T) {
	s := play(NewSession(game.Grand, 6), 30)
	p := checked(t, s.Record())
	moves, _ := movesOf(s.Log())
	var drops, points int
	for step := 1; step <= p.Len(); step++ {
		for aim := p.Aim(0); !p.Advance(step); {
			for _, e := range p.Shown().Game().Events() {
				if points += e.Points; e.Kind != game.Dropped {
					continue
				}
				if e.X != moves[drops].X || drops > 0 && aim != e.X {
					t.Errorf("drop %d is at %v with the hand at %v, want %v", drops, e.X, aim, moves[drops].X)
				}
				drops++
			}
		}
	}
	if drops != 30 || points != s.Game().Score() {
		t.Errorf("saw %d drops and %d points", drops, points)
	}
	wantSame(t, p.Shown().Game(), s.Game())
}

func TestSeekingGivesTheSameBitsAsWatching(t *testing.T) {
	p := checked(t, play(NewSession(game.Classic, 6), 30).Record())
	var hashes []uint64
	for step := 0; step <= p.Len(); {
		if p.Advance(step) {
			hashes, step = append(hashes, p.Shown().Game().Hash()), step+1
		}
	}
	for _, step := range []int{0, p.Len(), keySteps, keySteps - 1, keySteps + 5, 3*keySteps + 7, 1, -5, p.Len() + 5} {
		p.Seek(step)
		if got, want := p.Shown().Game().Hash(), hashes[max(0, min(step, p.Len()))]; got != want {
			t.Errorf("seeking %d shows step %d with hash %x, want %x", step, p.Shown().Steps(), got, want)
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
	shown, s := p.Shown().Game().Hash(), p.Shown().Clone()
	if s.Assist(); s.Game().Hash() != shown {
		t.Error("it does not go on from the step shown")
	}
	if v := Verify(play(s, 5).Record()); v.Err != nil || !v.Assisted {
		t.Errorf("the verdict is %+v", v)
	}
	if p.Shown().Game().Hash() != shown || p.Shown().Game().Assisted() {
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
		if got := p.End().ScoreAfter(0, drops); got != want {
			t.Errorf("after %d drops the score is %d, want %d", drops, got, want)
		}
	}
}

func TestPaceRanksEachTenthOfTheGame(t *testing.T) {
	if got, want := levelsOf([]int{0, 1, 10, 11, 20, 30, 31, 40, 14, 0}), []int{0, 1, 1, 2, 2, 3, 4, 4, 2, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := play(NewSession(game.Daily, 1), 40).Pace(); len(got) != 10 || slices.Max(got) != 4 {
		t.Errorf("a game of 40 drops has pace %v", got)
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
