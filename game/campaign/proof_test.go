package campaign_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/campaign"
	"github.com/accrete-game/accrete/physics"
)

const (
	second = physics.StepsPerSecond
	// patient is the wait of a player who lets the board come to rest.
	patient = 8 * second
)

// A move is one drop of a solution, with the swap before it.
type move struct {
	Aim  float32
	Swap bool
}

func readByLevel[T any](t *testing.T, file string) (byLevel map[string]T) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(text, &byLevel)
	}
	if err != nil {
		t.Fatal(err)
	}
	return byLevel
}

// eachLevel runs a subtest for each level, with its stored solution.
func eachLevel(t *testing.T, test func(t *testing.T, l campaign.Level, solution []move)) {
	t.Helper()
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	solutions := readByLevel[[]move](t, "testdata/solutions.json")
	if len(solutions) != len(levels) {
		t.Fatalf("there are %d solutions for %d levels", len(solutions), len(levels))
	}
	for _, l := range levels {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			test(t, l, solutions[l.Name])
		})
	}
}

// wait steps until the board rests or that many steps have passed, and then until a drop is allowed.
func wait(m *game.Match, steps int) {
	g := m.GameOf(0)
	for n := 0; !g.Over() && (!g.CanDrop() || !g.Asleep() && n < steps); n++ {
		m.Step()
	}
}

func (mv move) make(m *game.Match) {
	if mv.Swap {
		m.Do(game.Action{Kind: game.Swap})
	}
	m.Do(game.Action{Kind: game.Drop, X: mv.Aim})
}

// play makes the moves, each after a wait of at most pause() steps.
func play(l campaign.Level, moves []move, pause func() int) *game.Match {
	m := game.NewMatch(l.Scene.Start())
	for _, mv := range moves {
		wait(m, pause())
		mv.make(m)
	}
	wait(m, patient)
	return m
}

func patiently() int { return patient }

func TestEveryLevelBeginsAtRest(t *testing.T) {
	eachLevel(t, func(t *testing.T, l campaign.Level, _ []move) {
		g := play(l, nil, patiently).GameOf(0)
		if !g.Asleep() || len(g.Bodies()) != len(l.Scene.Bodies) {
			t.Fatalf("left alone, it has %d of its %d bodies, and asleep is %v", len(g.Bodies()), len(l.Scene.Bodies), g.Asleep())
		}
		for i, b := range g.Bodies() {
			if p := l.Scene.Bodies[i]; math.Hypot(float64(b.X-p.X), float64(b.Y-p.Y)) > 0.1 {
				t.Errorf("bodies[%d] comes to rest at %.2f, %.2f", i, b.X, b.Y)
			}
		}
	})
}

func TestEveryStoredSolutionEarnsThreeStars(t *testing.T) {
	eachLevel(t, func(t *testing.T, l campaign.Level, solution []move) {
		if m := play(l, solution, patiently); m.Stars() != game.MaxStars {
			t.Errorf("it earns %d stars in %d drops", m.Stars(), m.GameOf(0).Drops())
		}
	})
}

// wantNoLuck misses every aim by a unit, in each combination of sides. In Orbit the
// aims are off by a degree, which is 1.4 units where a piece is let go.
func wantNoLuck(t *testing.T, l campaign.Level, win []move) {
	t.Helper()
	wins, ways := 0, 1<<len(win)
	for sides := range ways {
		moves := slices.Clone(win)
		for i := range moves {
			moves[i].Aim += float32(sides>>i&1*2 - 1)
		}
		if play(l, moves, patiently).GameOf(0).Won() {
			wins++
		}
	}
	if t.Logf("%d of the %d ways to miss every aim by a unit win", wins, ways); 2*wins < ways {
		t.Error("that is under half")
	}
}

func TestNoLevelNeedsALuckyPixel(t *testing.T) { eachLevel(t, wantNoLuck) }

func TestSpareDropsCanStillWinTwoStarsAndOne(t *testing.T) {
	slower := readByLevel[[][]move](t, "testdata/slower.json")
	eachLevel(t, func(t *testing.T, l campaign.Level, _ []move) {
		var want, got []int
		mode := l.Scene.Mode
		if mode.Level.Stars[0] > mode.Level.Stars[1] {
			want = append(want, 2)
		}
		if mode.DropLimit > mode.Level.Stars[0] {
			want = append(want, 1)
		}
		for _, win := range slower[l.Name] {
			got = append(got, play(l, win, patiently).Stars())
			wantNoLuck(t, l, win)
		}
		if !slices.Equal(got, want) {
			t.Errorf("its drops leave room for %v stars, and the stored wins earn %v", want, got)
		}
	})
}

func TestAnUnsteadyHandCanRepeatThreeStars(t *testing.T) {
	const tries = 40
	eachLevel(t, func(t *testing.T, l campaign.Level, solution []move) {
		dice, wins := rand.New(rand.NewPCG(1, 2)), 0
		for range tries {
			moves := slices.Clone(solution)
			for i := range moves {
				moves[i].Aim += 2*dice.Float32() - 1
			}
			if play(l, moves, func() int { return 3*second/2 + dice.IntN(4*second) }).Stars() == game.MaxStars {
				wins++
			}
		}
		if t.Logf("%d of %d tries earn three stars", wins, tries); 4*wins < 3*tries {
			t.Error("that is under three quarters")
		}
	})
}
