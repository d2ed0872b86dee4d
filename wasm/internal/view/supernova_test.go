package view

import (
	"slices"
	"testing"

	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

func twoSuns(t *testing.T) *stage {
	t.Helper()
	return sceneStage(t, object{"mode": "grand"}, piece(10, 29, 29), piece(10, 71, 68), piece(0, 95, 3.75))
}

func TestTwoSunsAreCheeredForSecondsAndThenTheBoardRests(t *testing.T) {
	s := twoSuns(t)
	s.step()
	if len(s.Pieces()) != 1 {
		t.Fatalf("%d pieces are left, want only the pebble", len(s.Pieces()))
	}
	for range 150 {
		s.step()
	}
	if f := s.frame(); !s.view.Animating() || art.Mood(f.Bodies[0].Mood) != art.Joy {
		t.Errorf("after 2.5 s: animating %v, the pebble's mood %v", s.view.Animating(), f.Bodies[0].Mood)
	}
	calm := sceneStage(t, object{"mode": "grand"}, piece(0, 95, 3.75)).rest(t)
	if f := s.rest(t); len(f.Marks.Shapes) != len(calm.Marks.Shapes) || art.Mood(f.Bodies[0].Mood) != art.Calm {
		t.Errorf("the last frame has %d marks, want %d, and the mood %v", len(f.Marks.Shapes), len(calm.Marks.Shapes), f.Bodies[0].Mood)
	}
}

func TestWithReducedMotionTwoSunsLeaveAStarThatStandsStill(t *testing.T) {
	s := twoSuns(t)
	s.moment.ReducedMotion = true
	for range 80 { // until the points have gone
		s.step()
	}
	before := slices.Clone(s.frame().Marks.Shapes)
	for range 20 {
		s.step()
	}
	for i, shape := range s.frame().Marks.Shapes {
		if shape != before[i] {
			t.Fatalf("mark %d has changed", i)
		}
	}
	if after := len(s.rest(t).Marks.Shapes); after >= len(before) {
		t.Errorf("%d marks while the star was due, and %d after it", len(before), after)
	}
}

func TestOnlyATopTierThatNeverMergesWearsACrown(t *testing.T) {
	marks := func(mode string, tier float64) int {
		return len(sceneStage(t, object{"mode": mode}, piece(tier, 50, 30)).rest(t).Marks.Shapes)
	}
	if marks("classic", 5) <= marks("classic", 4) {
		t.Error("Classic's top tier has no crown")
	}
	if marks("grand", 10) != marks("grand", 5) || marks("grand", 5) != marks("grand", 4) {
		t.Error("a piece of Grand has a crown")
	}
}
