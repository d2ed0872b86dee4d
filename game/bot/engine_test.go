package bot_test

import (
	"math/rand/v2"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/record"
)

// smallBox is an arena that the judge was not tuned on.
func smallBox() *game.Mode {
	m := *game.Grand
	m.Width, m.Height, m.Line, m.HeldY, m.Gravity = 85, 120, 98, 109, 200
	return &m
}

func TestEnginePlannerClearlyBeatsRandomPlay(t *testing.T) {
	total := func(choose func(*game.Game) bot.Move) (score int) {
		for seed := range uint32(3) {
			s := record.NewSession(smallBox(), seed)
			for playing := true; playing; {
				playing = bot.Turn(s, choose)
			}
			score += s.Game().Score()
		}
		return score
	}
	source := rand.New(rand.NewPCG(1, 0))
	random := total(func(g *game.Game) bot.Move { return bot.Move{X: source.Float32() * g.Mode().Width} })
	if planned := total(chooser(bot.Hint)); planned < 2*random {
		t.Errorf("it scored %d, and random play %d", planned, random)
	}
}

func TestRulesChooseThePlanner(t *testing.T) {
	renamed, otherLadder := *game.Grand, *game.Grand
	renamed.Name, otherLadder.Ladder = "renamed", game.Classic.Ladder
	for name, c := range map[string]struct {
		mode   *game.Mode
		engine bool
	}{"Grand by another name": {&renamed, false}, "another box": {smallBox(), true}, "another ladder": {&otherLadder, true}} {
		var chosen, engine bot.Search
		g := game.New(c.mode, 1)
		alike := chosen.Choose(g, bot.Demo) == engine.Choose(g, engineOnly(bot.Demo)) && chosen.Spent() == engine.Spent()
		if alike != c.engine {
			t.Errorf("%s: the engine planner was chosen: %v", name, alike)
		}
	}
}
