package game_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/physics"
)

func TestSceneHasDefaultsAndTakesOtherValues(t *testing.T) {
	want(t, "the defaults", load(t, `{"bodies": []}`).Mode().Config,
		physics.Config{Width: 100, Height: 100, Gravity: 250, Restitution: 0.1, Friction: 0.3, Sleep: true})
	g := load(t, `{"width": 1e4, "height": 50, "gravity": 0, "restitution": 1, "friction": 2, "sleep": false, "bodies": [
		{"x": 0, "y": 50, "r": 0.25, "tier": null}, {"x": 50, "y": 20, "vx": 10, "vy": -2, "tier": 2, "r": 7}]}`)
	want(t, "the box", g.Mode().Config, physics.Config{Width: 10000, Height: 50, Restitution: 1, Friction: 2})
	wantTiers(t, g, game.NoTier, 2)
	a, b := g.Bodies()[0], g.Bodies()[1]
	want(t, "a body that poked out", [2]float32{a.X, a.Y}, [2]float32{0.25, 49.75})
	want(t, "a piece", [5]float32{b.X, b.Y, b.VX, b.VY, b.R}, [5]float32{50, 20, 10, -2, 7})
}

func TestSceneWithAModeIsPlayable(t *testing.T) {
	g := load(t, `{"mode": "grand", "seed": 4294967295, "bodies": [{"x": 50, "y": 140, "tier": 10}]}`)
	want(t, "the mode", g.Mode(), game.Grand)
	want(t, "the preview", g.Next(), game.New(game.Grand, math.MaxUint32).Next())
	want(t, "a drop", g.Drop(50), true)
	wantTiers(t, load(t, `{"mode": "classic", "bodies": []}`))
}

func heap(n int, body string) string {
	return `"bodies": [` + strings.Repeat(body+",", n-1) + body + `]`
}

func TestBadSceneNamesThePlaceAndTheCause(t *testing.T) {
	one := func(body string) string { return `{"bodies": [{"x": 5, "y": 5, "r": 1}, ` + body + `]}` }
	for _, c := range [][2]string{
		{`[]`, `scene: must be an object, got an array`},
		{`{}`, `bodies: must be an array, got nothing`},
		{`{"bodies": [], "zoom": 1, "Width": 1}`, `Width: unknown key; the keys are bodies, mode, seed, sleep, width, height, gravity, restitution, friction`},
		{`{"bodies": [], "\u001b[2J": 1}`, `\u001b[2J: unknown key`},
		{`{"bodies": [], "width": 10001}`, `width: must be at most 10000, got 10001`},
		{`{"bodies": [], "height": 0}`, `height: must be at least 0.5, got 0`},
		{`{"bodies": [], "gravity": "250"}`, `gravity: must be a number, got "250"`},
		{`{"bodies": [], "gravity": null}`, `gravity: must be a number, got null`},
		{`{"bodies": [], "gravity": 1e300}`, `gravity: must be at most 10000, got 1e+300`},
		{`{"bodies": [], "restitution": 1.01}`, `restitution: must be at most 1, got 1.01`},
		{`{"bodies": [], "friction": -0.1}`, `friction: must be at least 0, got -0.1`},
		{`{"bodies": [], "sleep": 0}`, `sleep: must be true or false, got 0`},
		{`{"bodies": [], "mode": "daily"}`, `mode: must be classic, grand or orbit, got "daily"`},
		{`{"bodies": [], "mode": "grand", "width": 100}`, `width: cannot be given with a mode`},
		{`{"bodies": [], "seed": 1}`, `seed: needs a mode`},
		{`{"bodies": [], "mode": "grand", "seed": 4294967296}`, `seed: must be at most 4294967295, got 4294967296`},
		{`{"bodies": [], "mode": "grand", "seed": 1.5}`, `seed: must be a whole number, got 1.5`},
		{one(`7`), `bodies[1]: must be an object, got 7`},
		{one(`{"y": 5, "r": 1}`), `bodies[1].x: must be a number, got nothing`},
		{one(`{"x": 5, "y": 100.5, "r": 1}`), `bodies[1].y: must be at most 100, got 100.5`},
		{one(`{"x": 5, "y": 5}`), `bodies[1]: needs r or tier`},
		{one(`{"x": 5, "y": 5, "r": -1}`), `bodies[1].r: must be at least 0.25, got -1`},
		{one(`{"x": 5, "y": 5, "r": 51}`), `bodies[1].r: a radius of 51 does not fit in a box of 100 by 100`},
		{one(`{"x": 5, "y": 5, "tier": 6}`), `bodies[1].tier: must be at most 5, got 6`},
		{one(`{"x": 5, "y": 5, "tier": 1, "r": 5}`), `bodies[1].r: must be 5.25, the radius of tier 1, got 5`},
		{one(`{"x": 5, "y": 5, "r": 1, "radius": 1}`), `bodies[1].radius: unknown key`},
		{one(`{"x": 5, "y": 5, "r": 1, "vx": 8000, "vy": -8000}`), `bodies[1]: its speed must be at most 10000`},
		{`{` + heap(50001, `0`) + `}`, `bodies: must have at most 50000 items, got 50001`},
		{`{` + heap(9, `{"x": 50, "y": 50, "r": 40}`) + `}`, `bodies: `},
		{`{"width": 9000, ` + heap(20000, `{"x": 50, "y": 50, "r": 1}`) + `}`, `bodies: `},
	} {
		if _, err := scenetest.Parse(t, c[0]); game.Code(err) != game.BadScene || !strings.HasPrefix(err.Error(), c[1]) {
			t.Errorf("%.80s gave %v, want %s", c[0], err, c[1])
		}
	}
}

func TestScriptCannotPassNumbersThatJSONLacks(t *testing.T) {
	for _, n := range []any{math.NaN(), math.Inf(1), math.Inf(-1), struct{}{}} {
		_, err := game.ReadScene(map[string]any{"bodies": []any{map[string]any{"x": n, "y": 1.0, "r": 1.0}}})
		want(t, "the code for a scene", game.Code(err), game.BadScene)
		_, err = game.ReadSeed(n)
		want(t, "the code for a seed, wrapped", game.Code(fmt.Errorf("restart: %w", err)), game.BadSeed)
	}
}

func TestPrintedBodiesAreAScene(t *testing.T) {
	g := load(t, `{"bodies": [{"x": 30.1, "y": 80, "r": 3.6}, {"x": 31, "y": 60, "vx": 10, "tier": 1}]}`)
	step(g, 50)
	var state struct{ Bodies json.RawMessage }
	if err := json.Unmarshal(g.AppendState(nil), &state); err != nil {
		t.Fatal(err)
	}
	again := load(t, `{"bodies": `+string(state.Bodies)+`}`)
	wantTiers(t, again, game.NoTier, 1)
	for i, b := range again.Bodies() {
		a := g.Bodies()[i]
		want(t, "a body", [5]float32{b.X, b.Y, b.VX, b.VY, b.R}, [5]float32{a.X, a.Y, a.VX, a.VY, a.R})
	}
}

func FuzzScene(f *testing.F) {
	f.Add(`{"width": 30, "gravity": 9000, "restitution": 1, "bodies": [{"x": 3, "y": 8, "r": 5}, {"x": 5, "y": 6, "vx": 900, "tier": 2}]}`)
	f.Add(`{"mode": "grand", "seed": 7, "sleep": false, "bodies": [{"x": 0, "y": 0, "tier": 10}, {"x": 0, "y": 0, "tier": 10}]}`)
	f.Add(`{"mode": "classic", "level": {"title": "a", "titles": {"es": "b"}, "pieces": [5, 0], "drops": 1, "seconds": 1.5,
		"goal": {"left": 0}, "stars": [2, 1], "aids": ["reserve"]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if !json.Valid([]byte(text)) {
			return
		}
		var tree any
		_ = json.Unmarshal([]byte(text), &tree) // a number out of range is left out
		scene, err := game.ReadScene(tree)
		if err != nil {
			want(t, "the code", game.Code(err), game.BadScene)
			return
		}
		g := scene.Start()
		g.Swap()
		g.Drop(50)
		step(g, 10)
		if state := g.AppendState(nil); !json.Valid(state) {
			t.Errorf("the state is not JSON: %s", state)
		}
	})
}
