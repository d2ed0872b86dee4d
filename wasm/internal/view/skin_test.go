package view

import (
	"slices"
	"strconv"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

// photographs is a skin with a picture for every tier, and these others.
func photographs(others ...art.Picture) *art.Skin {
	pictures := map[string]art.Picture{}
	for tier := range Tiers {
		others = append(others, art.Picture{Place: "tiers[" + strconv.Itoa(tier) + "].image", Aspect: 1})
	}
	for _, picture := range others {
		pictures[picture.Place] = picture
	}
	return art.NewSkin(&skin.Skin{}, pictures, nil)
}

func TestPhotographsLeaveTheInstancesAndTheAtlasAsTheyAre(t *testing.T) {
	ours, theirs := newStage(game.New(game.Grand, 1)), newStage(game.New(game.Grand, 1))
	ours.moment.Hand, theirs.moment.Hand, theirs.moment.Skin = true, true, photographs()
	for step := range 900 {
		if step%40 == 0 {
			ours.Drop(50)
			theirs.Drop(50)
		}
		a, b := ours.step(), theirs.step()
		if !slices.Equal(a.Bodies, b.Bodies) || !slices.Equal(a.Loose, b.Loose) || a.Atlas != b.Atlas {
			t.Fatalf("step %d is drawn differently", step)
		}
		if len(b.Marks.Shapes) > len(a.Marks.Shapes) {
			t.Fatalf("step %d has %d shapes, and with our worlds %d", step, len(b.Marks.Shapes), len(a.Marks.Shapes))
		}
	}
	if theirs.Score() == 0 {
		t.Error("nothing merged")
	}
}

func TestASkinsDropperHangsFromTheCeilingAndIsNoBody(t *testing.T) {
	for _, aspect := range []float32{.2, 1, 5} {
		s := newStage(game.New(game.Grand, 1))
		s.moment.Hand, s.moment.Skin = true, photographs(art.Picture{Place: "dropper", Aspect: aspect})
		f := s.frame()
		dropper := f.Loose[len(f.Loose)-1]
		top := dropper.Y + dropper.R*min(1, 1/aspect)
		if len(f.Bodies) != 0 || dropper.Strip != float32(art.Dropper) || dropper.X != 50 || top < 149.99 || top > 150.01 {
			t.Errorf("aspect %v: %d bodies, and %+v with its top at %v", aspect, len(f.Bodies), dropper, top)
		}
	}
}

func TestASkinCanNameEveryTier(t *testing.T) {
	if skin.MaxTiers != Tiers {
		t.Errorf("a skin has %d tiers, and the art %d", skin.MaxTiers, Tiers)
	}
}
