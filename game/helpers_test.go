package game_test

import (
	"math"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/physics"
)

const second = 60 // steps

type body = physics.Body

func load(t testing.TB, text string) *game.Game {
	t.Helper()
	return scenetest.Read(t, text).Start()
}

// board starts a game of a mode from these bodies.
func board(m *game.Mode, bodies ...game.Placement) *game.Game {
	return (&game.Scene{Mode: m, Bodies: bodies}).Start()
}

// weightless is a mode without gravity, in which pieces stay where they are put.
func weightless(m *game.Mode) *game.Mode {
	copied := *m
	copied.Gravity = 0
	return &copied
}

func piece(tier game.Tier, x, y float32) game.Placement {
	return game.Placement{X: x, Y: y, Tier: tier}
}

func ball(r, x, y float32) game.Placement {
	return game.Placement{X: x, Y: y, R: r, Tier: game.NoTier}
}

// run steps the game and returns the events of one kind.
func run(g *game.Game, steps int, kind game.EventKind) (events []game.Event) {
	for range steps {
		g.Step()
		for _, e := range g.Events() {
			if e.Kind == kind {
				events = append(events, e)
			}
		}
	}
	return events
}

func step(g *game.Game, steps int) { run(g, steps, 0) }

func settle(t testing.TB, g *game.Game) {
	t.Helper()
	for start := g.Steps(); !g.Idle(); g.Step() {
		if g.Steps() > start+20*second {
			t.Fatal("the board never came to rest")
		}
	}
}

// drop waits out the cooldown and drops.
func drop(t testing.TB, g *game.Game, x float32) {
	t.Helper()
	for g.Cooldown() > 0 && !g.Over() {
		g.Step()
	}
	if !g.Drop(x) {
		t.Fatalf("drop %d was refused at step %d", g.Drops()+1, g.Steps())
	}
}

func wantTiers(t *testing.T, g *game.Game, want ...game.Tier) {
	t.Helper()
	var got []game.Tier
	for _, p := range g.Pieces() {
		got = append(got, p.Tier)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("at step %d the board has tiers %v, want %v", g.Steps(), got, want)
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func wantNear(t *testing.T, what string, got, want, tolerance float32) {
	t.Helper()
	if !(math.Abs(float64(got-want)) <= float64(tolerance)) {
		t.Errorf("%s is %v, want %v within %v", what, got, want, tolerance)
	}
}
