package record

import (
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/scenetest"
)

func TestOnlyASoloGameWithAReplayAndNoCustomBoardHasARanking(t *testing.T) {
	level := scenetest.Read(t, levelScene)
	stored := ModeOrigin(game.Grand, 1)
	stored.From = new(Snapshot)
	for i, c := range []struct {
		origin Origin
		want   string
	}{
		{ModeOrigin(game.Orbit, 1), "orbit"},
		{ModeOrigin(game.Daily, 20270104), "daily-20270104"},
		{SceneOrigin(level), "level-" + SceneOrigin(level).LevelHash()},
		{ModeOrigin(game.Avalanche, 1), ""},
		{ModeOrigin(game.Versus, 1), ""},
		{ModeOrigin(game.Puzzle, 1), ""},
		{SceneOrigin(level.Numbered(1)), ""},
		{SceneOrigin(scenetest.Read(t, modeScene)), ""},
		{stored, ""},
	} {
		if got := c.origin.Ranking(); got != c.want {
			t.Errorf("%d, of %s: got %q, want %q", i, c.origin.Mode.Name, got, c.want)
		}
	}
}
