package solver_test

import (
	"context"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/bot/solver"
	"github.com/accrete-game/accrete/game/scenetest"
)

var quick = solver.Options{Aims: 20, Boards: 3, MaxDrops: 5}

func TestSolverFindsTheFewestDrops(t *testing.T) {
	const lone = `"bodies": [{"x": 80, "y": 7.75, "tier": 3}]`
	for scene, fewest := range map[string]int{
		`"mode": "grand", "level": {"pieces": [3, 3], "goal": {"tier": 4}}, ` + lone:                     1,
		`"mode": "grand", "level": {"pieces": [0, 3], "goal": {"tier": 4}}, ` + lone:                     1, // by a swap
		`"mode": "grand", "level": {"pieces": [0, 3], "goal": {"tier": 4}, "aids": []}, ` + lone:         2,
		`"mode": "grand", "level": {"pieces": [1, 1, 2, 0], "goal": {"left": 1}, "seconds": 9}, ` + lone: 3,
		`"mode": "orbit", "level": {"pieces": [2, 2, 2], "goal": {"score": 6}}`:                          2,
		`"mode": "grand", "level": {"pieces": [0, 1], "goal": {"tier": 4}}, ` + lone:                     0, // it cannot be won
	} {
		s := scenetest.Read(t, "{"+scene+"}")
		log, err := solver.Solve(t.Context(), s.Start(), quick)
		m := game.NewMatch(s.Start())
		for done := false; !done && err == nil; {
			done, err = m.Follow(log, 60*60)
		}
		if g := m.GameOf(0); err != nil || g.Drops() != fewest || g.Won() != (fewest > 0) {
			t.Errorf("%s: won is %t after %d drops (%v), want %d", scene, g.Won(), g.Drops(), err, fewest)
		}
	}
}

func TestSolverStopsWhenItIsTold(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := solver.Solve(ctx, scenetest.Read(t, `{"mode": "grand", "level": {"goal": {"tier": 10}}}`).Start(), solver.Usual); err == nil {
		t.Error("it went on")
	}
}

func TestHintPrefersTheGoalToATidyBoard(t *testing.T) {
	// Either twin merges, but only the one on the right goes on to the goal.
	g := scenetest.Read(t, `{"mode": "grand", "level": {"pieces": [5], "goal": {"tier": 7}},
		"obstacles": [{"points": [[45, 0], [45, 70]]}], "bodies": [{"x": 14.5, "y": 14.5, "tier": 5},
		{"x": 85.5, "y": 14.5, "tier": 6}, {"x": 58.6, "y": 12.5, "tier": 5}]}`).Start()
	for !g.Idle() {
		g.Step()
	}
	g.Drop(new(bot.Search).Choose(g, bot.Hint).X)
	for !g.Idle() {
		g.Step()
	}
	if !g.Won() {
		t.Errorf("the hinted drop left %+v", g.Bodies())
	}
}
