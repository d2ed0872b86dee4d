package game_test

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/game"
)

func TestStateIsPrintedAsJSON(t *testing.T) {
	g := load(t, `{"bodies": [{"x": 30.1, "y": 8, "vx": -0.0, "r": 3.6}, {"x": 50, "y": 60, "vy": 1e-9, "tier": 1}]}`)
	want(t, "a plain scene's state", string(g.AppendState(nil)), fmt.Sprintf(
		`{"mode":null,"seed":0,"step":0,"score":0,"drops":0,"over":false,"assisted":true,"verified":true,`+
			`"held":null,"reserve":null,"next":[],"hash":"%016x",`+
			`"bodies":[{"x":30.1,"y":8,"vx":0,"vy":0,"r":3.6},{"x":50,"y":60,"vx":0,"vy":1e-09,"r":5.25,"tier":1}]}`, g.Hash()))

	g = game.New(game.Grand, 7)
	step(g, 2)
	next := g.Next()
	want(t, "a game's state", string(g.AppendState(nil)), fmt.Sprintf(
		`{"mode":"grand","seed":7,"step":2,"score":0,"drops":0,"over":false,"assisted":false,"verified":true,`+
			`"held":%d,"reserve":null,"next":[%d,%d,%d],`+
			`"hash":"%016x","bodies":[]}`, g.Held(), next[0], next[1], next[2], g.Hash()))
	want(t, "a short hash", game.HashText(0xab), "00000000000000ab")
}

// playOn makes a swap and a drop every 40 steps.
func playOn(g *game.Game, drops int) {
	for range drops {
		g.Swap()
		g.Drop(float32(g.Drops() * 37 % 100))
		for range 40 {
			g.Step()
		}
	}
}

func TestCopiedOrRestoredGameRunsOnExactlyAsTheOriginal(t *testing.T) {
	for _, m := range game.Modes {
		g := game.New(m, 4)
		playOn(g, 20)
		copied, restored := game.New(game.Classic, 99), new(game.Game)
		copied.CopyFrom(g)
		if err := restored.Restore(m, 4, g.AppendExact(nil)); err != nil {
			t.Fatal(err)
		}
		for _, each := range []*game.Game{g, copied, restored} {
			playOn(each, 20)
			want(t, m.Name+": the state", string(each.AppendState(nil)), string(g.AppendState(nil)))
		}
	}
}

func TestHashCoversTheHandAsWellAsTheBoard(t *testing.T) {
	g := game.New(game.Classic, 1)
	seen := map[uint64]bool{g.Hash(): true, game.New(game.Classic, 2).Hash(): true}
	for _, change := range []func(){func() { g.Swap() }, func() { g.Drop(1) }, g.Step} {
		change()
		seen[g.Hash()] = true
	}
	want(t, "the distinct hashes", len(seen), 5)
}

func TestVisibleCopyKnowsNothingBeyondThePreview(t *testing.T) {
	// Two seeds that look the same to a player.
	a, b := game.New(game.Grand, 0), game.New(game.Grand, 1)
	for b.Held() != a.Held() || b.Next() != a.Next() {
		b = game.New(game.Grand, b.Seed()+1)
	}
	var seenA, seenB game.Game
	seenA.CopyVisible(a, 77)
	seenB.CopyVisible(b, 77)
	want(t, "the preview", seenA.Next(), a.Next())
	playOn(&seenA, 10)
	playOn(&seenB, 10)
	want(t, "the other copy's hash", seenB.Hash(), seenA.Hash())
}

func TestWarmPlayAllocatesNothing(t *testing.T) {
	start, g := game.New(game.Grand, 1), new(game.Game)
	lookAhead := func() {
		g.CopyFrom(start)
		playOn(g, 40)
		g.Aim(50)
	}
	lookAhead()
	want(t, "some merges were made", g.Score() > start.Score(), true)
	want(t, "the allocations", testing.AllocsPerRun(3, lookAhead), 0)
}

func BenchmarkStepOfAFullBoard(b *testing.B) {
	start, g := fullBoard(b, 1), new(game.Game)
	start.Drop(50)
	for i := 0; b.Loop(); i++ {
		if i%second == 0 {
			g.CopyFrom(start)
		}
		g.Step()
	}
}

func BenchmarkCopyOfAFullBoard(b *testing.B) {
	start, g := fullBoard(b, 1), new(game.Game)
	for b.Loop() {
		g.CopyFrom(start)
	}
}

// BenchmarkAvalanche pours for a whole game.
func BenchmarkAvalanche(b *testing.B) {
	for b.Loop() {
		g, most := game.New(game.Avalanche, 1), 0
		for !g.Over() {
			pour(g)
			most = max(most, len(g.Pieces()))
		}
		b.ReportMetric(float64(most), "pieces")
		b.ReportMetric(float64(g.Steps()), "steps")
	}
}

func BenchmarkLargestScene(b *testing.B) {
	bodies := make([]any, game.MaxBodies)
	for i := range bodies {
		bodies[i] = map[string]any{"x": float64(i%1000*5 + 3), "y": float64(i/1000*5 + 3), "r": 2.1}
	}
	tree := map[string]any{"width": 5010.0, "height": 300.0, "bodies": bodies}
	var g *game.Game
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			scene, err := game.ReadScene(tree)
			if err != nil {
				b.Fatal(err)
			}
			g = scene.Start()
		}
	})
	b.Run("state", func(b *testing.B) {
		for b.Loop() {
			g.AppendState(nil)
		}
	})
}
