package campaign_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/accrete-game/accrete/game/campaign"
	"github.com/accrete-game/accrete/game/record"
)

var languages = []string{"es", "ja", "zh"}

func TestEveryLevelIsItsOwnAndIsNamedInEveryLanguage(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	var chapters []map[string]string
	text, err := os.ReadFile("chapters.json")
	if err == nil {
		err = json.Unmarshal(text, &chapters)
	}
	if last := levels[len(levels)-1]; err != nil || last.Chapter > len(chapters) {
		t.Fatalf("chapters.json has no chapter for %s (%v)", last.Name, err)
	}
	names := map[string]string{}
	for _, l := range levels {
		level, hash := l.Scene.Mode.Level, record.SceneOrigin(l.Scene).LevelHash()
		if twin := names[hash]; twin != "" {
			t.Errorf("%s is the same level as %s", l.Name, twin)
		}
		names[hash] = l.Name
		if !level.Seeded || level.Target.Kind == "" || level.Stars[0] == 0 || level.Title == "" {
			t.Errorf("%s lacks a seed, a goal, stars or a title", l.Name)
		}
		for _, tag := range languages {
			if level.Titles[tag] == nil || chapters[l.Chapter-1][tag] == "" {
				t.Errorf("%s or its chapter has no title in %s", l.Name, tag)
			}
		}
	}
}
