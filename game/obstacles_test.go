package game_test

import (
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

func TestBadObstacleNamesThePlaceAndTheCause(t *testing.T) {
	one := func(obstacle string) string {
		return `{"bodies": [], "obstacles": [{"x": 5, "y": 5, "r": 1}, ` + obstacle + `]}`
	}
	rail := func(points int) string {
		return `{"points": [` + strings.Repeat(`[0, 0], [100, 100], `, points/2) + `[0, 0]]}`
	}
	for _, c := range [][2]string{
		{`{"bodies": [], "obstacles": {}}`, `obstacles: must be an array, got an object`},
		{one(`{}`), `obstacles[1]: needs either x, y and r for a peg, or points for a rail`},
		{one(`{"x": 5, "points": [[0, 0], [1, 1]]}`), `obstacles[1]: needs either`},
		{one(`{"x": 5, "y": 5}`), `obstacles[1].r: must be more than 0, got nothing`},
		{one(`{"x": 5, "r": 1}`), `obstacles[1].y: must be a number, got nothing`},
		{one(`{"x": 500, "y": 5, "r": 2}`), `obstacles[1].x: must be at most 103, got 500`},
		{one(`{"x": 5, "y": 5, "r": 1, "restitution": 2}`), `obstacles[1].restitution: must be at most 1, got 2`},
		{one(`{"x": 5, "y": 5, "r": 1, "bounce": 2}`), `obstacles[1].bounce: unknown key`},
		{one(`{"points": [[0, 0]]}`), `obstacles[1].points: must have at least 2 points, got 1`},
		{one(`{"points": [[0, 0], [1]]}`), `obstacles[1].points[1]: must be [x, y]`},
		{one(`{"points": [[0, 0], [1, "1"]]}`), `obstacles[1].points[1][1]: must be a number, got "1"`},
		{one(`{"points": [[0, 0], [1, 1]], "r": -1}`), `obstacles[1].r: must be at least 0, got -1`},
		{one(rail(10_000)), `obstacles: must have at most 10000 pegs and rail segments in all`},
		{`{"obstacles": [` + rail(10_000) + `], ` + heap(200, `{"x": 50, "y": 50, "r": 1}`) + `}`, `bodies: too crowded by obstacles`},
		{`{"bodies": [], "attractor": {"x": 50}}`, `attractor.y: must be a number, got nothing`},
		{`{"bodies": [], "attractor": {"x": 50, "y": 101}}`, `attractor.y: must be at most 100, got 101`},
		{`{"bodies": [], "mode": "grand", "attractor": {"x": 50, "y": 50}}`, `attractor: cannot be given with a mode`},
	} {
		if _, err := scenetest.Parse(t, c[0]); game.Code(err) != game.BadScene || !strings.HasPrefix(err.Error(), c[1]) {
			t.Errorf("%.80s gave %v, want %s", c[0], err, c[1])
		}
	}
}

func TestAimStopsOnAnObstacleWhereThePieceLands(t *testing.T) {
	g := load(t, `{"mode": "grand", "bodies": [], "obstacles": [{"points": [[20, 60], [80, 60]], "r": 2}]}`)
	aim := g.Aim(50)
	want(t, "the aim", aim, game.Aim{X: 50, Y: 62 + aim.R, R: aim.R, HalfWidth: aim.R, Under: physics.Wall, Tier: game.NoTier})
	drop(t, g, 50)
	settle(t, g)
	wantNear(t, "where it rests", g.Bodies()[0].Y, aim.Y, 0.001)
	want(t, "the obstacles of Grand itself", len(game.Grand.Obstacles), 0)
}

func TestPiecesDoNotMergeThroughARail(t *testing.T) {
	g := load(t, `{"bodies": [{"x": 46, "y": 4, "tier": 0}, {"x": 54, "y": 4, "tier": 0}], "obstacles": [{"points": [[50, 0], [50, 30]]}]}`)
	settle(t, g)
	wantTiers(t, g, 0, 0)
}

func TestMergesInACupStayInItAndComeToRest(t *testing.T) {
	for _, seed := range []string{"1", "2", "3"} {
		g := load(t, `{"mode": "grand", "seed": `+seed+`, "bodies": [], "obstacles": [
			{"points": [[0, 70], [30, 40], [70, 40], [100, 70]]}, {"x": 30, "y": 105, "r": 2}]}`)
		for i := 0; i < 50 && g.Drop(float32(i*37%100)); i++ {
			for range 40 {
				g.Step()
				for _, b := range g.Bodies() {
					if b.Y < 40 || b.Y < 70-b.X || b.Y < b.X-30 {
						t.Fatalf("seed %s: %+v is under the cup", seed, b)
					}
				}
			}
		}
		step(g, 8*physics.StepsPerSecond)
		if inside := scenes.Inside(g.Mode().Obstacles, g.Bodies()); g.Stats().Merges < 10 || !g.Idle() || inside > 0.01 {
			t.Errorf("seed %s: after %d merges idle is %v, and an edge is %v inside", seed, g.Stats().Merges, g.Idle(), inside)
		}
	}
}
