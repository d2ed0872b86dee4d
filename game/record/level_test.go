package record

import (
	"reflect"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/scenetest"
)

const levelScene = `{"mode": "grand", "seed": 7, "obstacles": [{"x": 20, "y": 60, "r": 3}], "bodies": [{"x": 70, "y": 7.75, "tier": 3}],
	"level": {"title": "Two ways", "titles": {"ja": "二つの道"}, "pieces": [0, 3, 1], "seconds": 20.5, "goal": {"tier": 4},
	"stars": [3, 2], "aids": ["reserve", "undo"]}}`

var unseededLevel = strings.Replace(levelScene, `"seed": 7,`, "", 1)

func TestLinkCarriesItsLevelAndIsVerifiedByReplay(t *testing.T) {
	for name, scene := range map[string]*game.Scene{
		"seeded":   scenetest.Read(t, levelScene).Attempt(99),
		"unseeded": scenetest.Read(t, unseededLevel).Attempt(99),
		"campaign": scenetest.Read(t, levelScene).Numbered(12),
	} {
		t.Run(name, func(t *testing.T) {
			s := SceneOrigin(scene).Begin()
			s.Swap()
			s.Drop(70)
			r := parse(t, wait(s, 120).Record().Text())
			if v := Verify(r); v.Err != nil || !v.Won || v.Assisted || s.Stars() != 3 {
				t.Errorf("the verdict is %+v, with %d stars", v, s.Stars())
			}
			if !reflect.DeepEqual(r.Scene, scene) {
				t.Errorf("the level came back as %+v, want %+v", r.Mode.Level, scene.Mode.Level)
			}
			r.Tally.Won = false
			wantCode(t, "a false outcome", Verify(parse(t, r.Text())).Err, game.FalseClaim)
		})
	}
}

func TestLevelResumesWhileItsLastPieceFalls(t *testing.T) {
	s := begin(t, levelScene)
	for range 3 {
		wait(s, 30).Drop(10)
	}
	save, err := ReadSave(wait(s, 5).Record().AppendSave(nil))
	if err != nil {
		t.Fatal(err)
	}
	resumed := Resume(save, s.Checkpoint(nil)).Run(1)
	if resumed == nil {
		t.Fatal("the checkpoint was not used")
	}
	wantSame(t, wait(resumed, 500).Game(), wait(s, 500).Game())
	if !s.Over() || s.Stars() != 0 {
		t.Errorf("over is %t, with %d stars", s.Over(), s.Stars())
	}
}

func TestHintAfterAnUndoStillCostsTheThirdStar(t *testing.T) {
	s := begin(t, levelScene)
	s.Drop(10)
	if s.Undo(); s.StarsInReach() != 3 {
		t.Errorf("an undo leaves %d stars", s.StarsInReach())
	}
	if s.Assist(); s.StarsInReach() != 2 {
		t.Errorf("a hint leaves %d stars", s.StarsInReach())
	}
}

func TestLevelIsKnownByAllOfItsContentButItsTitle(t *testing.T) {
	original := scenetest.Read(t, levelScene)
	same := func(a, b *game.Scene) bool {
		equal := SceneOrigin(a).LevelHash() == SceneOrigin(b).LevelHash()
		if equal != SameLevel(a, b) {
			t.Errorf("the hashes are equal: %t, but SameLevel differs", equal)
		}
		return equal
	}
	for edit, keeps := range map[string]bool{
		`Two ways>Other`: true, `二つの道>道`: true, `"reserve", "undo">"undo", "reserve"`: true, `7.75>7.750`: true,
		`"grand">"classic"`: false, `"seed": 7>"seed": 8`: false, `"seed": 7,>`: false, `"x": 20>"x": 21`: false, `"x": 70>"x": 71`: false,
		`[0, 3, 1]>[0, 1, 3]`: false, `20.5>21`: false, `"tier": 4>"left": 4`: false, `[3, 2]>[3, 1]`: false, `, "undo">`: false,
	} {
		from, to, _ := strings.Cut(edit, ">")
		if same(original, scenetest.Read(t, strings.Replace(levelScene, from, to, 1))) != keeps {
			t.Errorf("after the edit %s, it is the same level: %t", edit, !keeps)
		}
	}
	unseeded := scenetest.Read(t, unseededLevel)
	if !same(original, original.Numbered(3)) || !same(unseeded.Attempt(1), unseeded.Attempt(2)) {
		t.Error("the place in the campaign, or an attempt's seed, makes another level")
	}
	// Scores are stored under it.
	if got := SceneOrigin(original).LevelHash(); got != "2709372f226138e4" {
		t.Errorf("the hash has changed to %s", got)
	}
	if got := SceneOrigin(scenetest.Read(t, modeScene)).LevelHash(); got != "" {
		t.Errorf("a scene that is no level has the hash %s", got)
	}
}
