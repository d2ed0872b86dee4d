package view

import (
	"math"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

func TestTheSaucerKeepsClearOfEveryPieceAndInsideTheBox(t *testing.T) {
	for _, mode := range game.Modes {
		u := unit(mode)
		for _, r := range mode.Radii[:mode.DropTiers] {
			for aim := r; aim < mode.AimRange()-r; aim += 3 {
				at, up := mode.Release(aim)
				s := saucer{}
				s.follow(mode, at.X, r, math.MaxFloat32)
				up, distance, size := s.place(mode, up)
				x, y := at.X+up.X*(distance+art.SaucerTop*size), at.Y+up.Y*(distance+art.SaucerTop*size)
				if gap := distance - saucerBelly*size - r; gap < u || min(x, y) < -.01 || x > mode.Width+.01 || y > mode.Height+.01 {
					t.Fatalf("%s: over a radius of %v at %v, the gap is %v and the dome is at (%v, %v)", mode.Name, r, aim, gap, x, y)
				}
			}
		}
	}
}

func TestASunOnTheCoreIsCalm(t *testing.T) {
	s := sceneStage(t, object{"mode": "orbit"}, piece(10, 100, 63))
	if s.rest(t); s.frame().Bodies[0].Mood != float32(art.Calm) {
		t.Error("it worries, though it could lie no lower")
	}
}

func TestTheCoreShowsAMultiplierAndThenRests(t *testing.T) {
	s := sceneStage(t, object{"mode": "orbit"}, piece(0, 97, 112), piece(0, 103, 112), piece(1, 100, 121))
	s.moment.Hand, s.moment.Aim = true, 90
	s.step()
	s.step()
	if s.view.blaze.multiplier != 2 || !s.view.Animating() {
		t.Errorf("the core shows %+v", s.view.blaze)
	}
	s.rest(t)
	f := s.frame()
	if held := f.Loose[0]; held.X != 180 || held.Y != 100 {
		t.Errorf("at 90 degrees the piece is held at %+v", held)
	}
	if first := slices.Clone(f.Marks.Shapes); s.view.Animating() || !slices.Equal(first, s.frame().Marks.Shapes) {
		t.Error("a board at rest still changes")
	}
}
