package skin_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/accrete-game/accrete/game/skin"
)

func TestContrastIsWCAGs(t *testing.T) {
	for c, want := range map[skin.Color]float64{0xff000000: 21, 0xff767676: 4.54, 0xffff0000: 4, 0xff0000ff: 8.59} {
		if got := skin.Contrast(c, 0xffffffff); math.Abs(got-want) > .01 {
			t.Errorf("%v on white: got %.2f, want %.2f", c, got, want)
		}
	}
}

func TestAnyTwoColoursGiveLegibleText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	colors := []skin.Color{0, 0xff000000, 0xffffffff, 0xff757575, 0xff777777, 0xffff0000, 0xff0000ff, 0xffffff00}
	for range 60 {
		colors = append(colors, skin.Color(random.Uint32())|0xff000000)
	}
	for i, accent := range colors {
		for _, background := range colors {
			p := skin.Colors{Accent: accent, Background: background}.Palette(i%2 == 0)
			if accent != 0 && p.Accent != accent || background != 0 && p.Background != background {
				t.Fatalf("%v on %v became %v on %v", accent, background, p.Accent, p.Background)
			}
			over := p.Over(p.Accent)
			pairs := [][2]skin.Color{{over.Caption, over.Background}, {p.OnAccent, p.Accent}, {p.Title, p.Background}}
			for _, surface := range []skin.Color{p.Background, p.Panel, p.Key, p.Well} {
				pairs = append(pairs, [2]skin.Color{p.Text, surface}, [2]skin.Color{p.Soft, surface})
			}
			for _, pair := range pairs {
				if got := skin.Contrast(pair[0], pair[1]); got < 4.5 {
					t.Fatalf("%v on %v: text %v on %v has a contrast of %.2f", accent, background, pair[0], pair[1], got)
				}
			}
		}
	}
}

func TestEveryTierHasARimOfItsOwn(t *testing.T) {
	var s skin.Skin
	for a := range skin.MaxTiers {
		for b := range a {
			ar, ag, ab, _ := s.RimOf(a).RGBA()
			br, bg, bb, _ := s.RimOf(b).RGBA()
			gap := func(x, y uint32) float64 { return (float64(x) - float64(y)) / 0x101 }
			if distance := math.Hypot(math.Hypot(gap(ar, br), gap(ag, bg)), gap(ab, bb)); distance < 60 {
				t.Errorf("the rims of tiers %d and %d are only %.0f apart", b, a, distance)
			}
		}
	}
	if s.Tiers = []skin.Tier{{Color: 0xff123456}}; s.RimOf(0) != 0xff123456 {
		t.Errorf("the owner's colour became %v", s.RimOf(0))
	}
}
