package game_test

import (
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/scenetest"
)

func level(t *testing.T, keys, rest string) *game.Game {
	t.Helper()
	return load(t, `{"mode": "grand", "seed": 1, "level": {`+keys+`}`+rest+`}`)
}

func wantOutcome(t *testing.T, g *game.Game, over, won bool) {
	t.Helper()
	want(t, "over and won", [2]bool{g.Over(), g.Won()}, [2]bool{over, won})
}

func TestLevelDealsItsPiecesInOrderAndShowsNoOthers(t *testing.T) {
	g := level(t, `"pieces": [7, 0, 2]`, "")
	want(t, "assisted", g.Assisted(), false)
	want(t, "the preview", g.Next(), [3]game.Tier{0, 2, game.NoTier})
	for _, x := range []float32{20, 60, 90} {
		drop(t, g, x)
	}
	wantTiers(t, g, 7, 0, 2)
	want(t, "the hand", g.Held(), game.NoTier)
	wantOutcome(t, g, false, false)
	settle(t, g)
	wantOutcome(t, g, true, false)
	want(t, "at rest", g.Asleep(), true)
}

func TestPiecePutAsideIsALevelsLast(t *testing.T) {
	g := level(t, `"pieces": [3, 1]`, "")
	g.Swap()
	drop(t, g, 20)
	want(t, "the hand and the reserve", [2]game.Tier{g.Held(), g.Reserve()}, [2]game.Tier{3, game.NoTier})
	want(t, "a swap for nothing", g.Swap(), false)
	drop(t, g, 80)
	wantTiers(t, g, 1, 3)
}

func TestLevelHasTheLesserOfItsDropsAndPieces(t *testing.T) {
	want(t, "fewer drops", level(t, `"pieces": [0, 0, 0], "drops": 2`, "").DropsLeft(), 2)
	want(t, "fewer pieces", level(t, `"pieces": [0, 0, 0], "drops": 9`, "").DropsLeft(), 3)
	want(t, "the seed's pieces", level(t, `"drops": 9`, "").Next(), game.New(game.Grand, 1).Next())
}

func TestEachGoalIsWonAtTheMergeThatMeetsIt(t *testing.T) {
	const bodies = `, "bodies": [{"x": 50, "y": 6.75, "tier": 2}, {"x": 85, "y": 12.5, "tier": 5}, {"x": 5, "y": 2, "r": 2}]`
	for goal, won := range map[string]bool{
		`"tier": 3`: true, `"tier": 4`: false, `"score": 6`: true, `"score": 7`: false, `"left": 2`: true, `"left": 1`: false,
	} {
		t.Run(goal, func(t *testing.T) {
			g := level(t, `"pieces": [2], "goal": {`+goal+`}`, bodies)
			step(g, second)
			wantOutcome(t, g, false, false) // though "left": 2 holds already
			drop(t, g, 50)
			for g.Score() == 0 && !g.Over() {
				g.Step()
			}
			want(t, "the score", g.Score(), 6)
			wantOutcome(t, g, won, won)
			settle(t, g)
			wantOutcome(t, g, true, won)
			want(t, "won in the state", strings.Contains(string(g.AppendState(nil)), `"won":true`), won)
		})
	}
}

func TestLevelsBoardRunsOnAfterItsSeconds(t *testing.T) {
	g := level(t, `"pieces": [2, 2, 2], "seconds": 1, "goal": {"tier": 3}`, "")
	step(g, 5*second)
	drop(t, g, 50)
	step(g, second-1)
	drop(t, g, 50)
	step(g, 1)
	want(t, "the hand", g.Held(), game.NoTier)
	wantOutcome(t, g, false, false)
	settle(t, g)
	wantOutcome(t, g, true, true)
}

func TestLevelThatNeverRestsEndsEightSecondsAfterItsLastDrop(t *testing.T) {
	g := level(t, `"drops": 1, "goal": {"tier": 9}`, `, "sleep": false`)
	drop(t, g, 50)
	step(g, 8*second-1)
	wantOutcome(t, g, false, false)
	step(g, 1)
	wantOutcome(t, g, true, false)
}

func TestPieceOnAShelfAboveTheLineLosesALevel(t *testing.T) {
	g := level(t, `"goal": {"tier": 9}`, `, "obstacles": [{"points": [[30, 128], [70, 128]]}]`)
	drop(t, g, 50)
	step(g, 4*second)
	wantOutcome(t, g, true, false)
}

func TestStarsAreForFewDropsAndOnlyHelpCostsOne(t *testing.T) {
	play := func(actions ...game.Action) int {
		m := game.NewMatch(level(t, `"pieces": [2, 2, 2, 2, 2], "goal": {"tier": 3}, "stars": [3, 2]`, ""))
		for _, a := range actions {
			want(t, "an action", m.Do(a), true)
			for !m.Idle() {
				m.Step()
			}
		}
		return m.Stars()
	}
	at := func(x float32) game.Action { return game.Action{Kind: game.Drop, X: x} }
	want(t, "no win", play(at(10)), 0)
	want(t, "two drops", play(at(10), at(10)), 3)
	want(t, "three drops", play(at(10), at(90), at(10)), 2)
	want(t, "four drops", play(at(10), at(90), at(50), at(10)), 1)
	want(t, "an undo", play(at(10), at(90), game.Action{Kind: game.Undo}, at(10)), 3)
	want(t, "a hint", play(at(10), game.Action{Kind: game.Assist}, at(10)), 2)
}

func TestLevelAllowsOnlyItsAids(t *testing.T) {
	want(t, "by default", level(t, `"drops": 1`, "").Mode().Aids, game.Grand.Aids)
	want(t, "none", level(t, `"drops": 1, "aids": []`, "").Mode().Aids, game.Aids{})
	want(t, "two", level(t, `"drops": 1, "aids": ["hint", "reserve"]`, "").Mode().Aids, game.Aids{Reserve: true, Hint: true})
	want(t, "Grand's own level", game.Grand.Level, nil)
}

func TestBadLevelNamesThePlaceAndTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		`7`:                                            `level: must be an object, got 7`,
		`{"title": "x"}`:                               `level: needs at least one of pieces, drops, seconds and goal`,
		`{"drop": 1}`:                                  `level.drop: unknown key`,
		`{"drops": 0}`:                                 `level.drops: must be at least 1, got 0`,
		`{"drops": 1, "title": 5}`:                     `level.title: must be a string, got 5`,
		`{"drops": 1, "titles": {"es": []}}`:           `level.titles.es: must be a string, got an array`,
		`{"seconds": "60"}`:                            `level.seconds: must be a number, got "60"`,
		`{"pieces": []}`:                               `level.pieces: must have at least 1 tier`,
		`{"pieces": [0, 6]}`:                           `level.pieces[1]: must be at most 5, got 6`,
		`{"goal": {}}`:                                 `level.goal: must have exactly one of tier, score and left`,
		`{"goal": {"tier": 1, "left": 1}}`:             `level.goal: must have exactly one of`,
		`{"goal": {"points": 1}}`:                      `level.goal.points: unknown key`,
		`{"goal": {"tier": 6}}`:                        `level.goal.tier: must be at most 5, got 6`,
		`{"goal": {"left": -1}}`:                       `level.goal.left: must be at least 0, got -1`,
		`{"goal": {"score": 1}, "stars": [3]}`:         `level.stars: must be [the most drops for two stars, the most for three]`,
		`{"goal": {"score": 1}, "stars": [3, 4]}`:      `level.stars[1]: must be at most 3, since three stars`,
		`{"drops": 5, "stars": [4, 3]}`:                `level.stars: needs a goal`,
		`{"drops": 5, "aids": ["undo", "rewind"]}`:     `level.aids[1]: must be reserve, undo or hint, got "rewind"`,
		`{"title": "` + strings.Repeat("星", 81) + `"}`: `level.title: must have at most 80 characters, got 81`,
	} {
		if _, err := scenetest.Parse(t, `{"mode": "classic", "level": `+text+`}`); game.Code(err) != game.BadScene || !strings.HasPrefix(err.Error(), cause) {
			t.Errorf("%s gave %v, want %s", text, err, cause)
		}
	}
	if _, err := scenetest.Parse(t, `{"level": {"drops": 1}}`); err == nil || !strings.HasPrefix(err.Error(), "level: needs a mode") {
		t.Errorf("a level with no mode gave %v", err)
	}
}
