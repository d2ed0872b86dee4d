package bot_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/scenetest"
)

var quick = bot.Options{Budget: 700, Swap: true}

func chooser(o bot.Options) func(*game.Game) bot.Move {
	var s bot.Search
	return func(g *game.Game) bot.Move { return s.Choose(g, o) }
}

func engineOnly(o bot.Options) bot.Options {
	o.EngineOnly = true
	return o
}

// A choice makes options choose one planner.
type choice = func(bot.Options) bot.Options

// eachPlanner runs a test for both of the planners that search.
func eachPlanner(t *testing.T, test func(t *testing.T, by choice)) {
	t.Run("box", func(t *testing.T) { test(t, func(o bot.Options) bot.Options { return o }) })
	t.Run("engine", func(t *testing.T) { test(t, engineOnly) })
}

// played returns a game of Grand that has just had that many drops.
func played(tb testing.TB, seed uint32, drops int) *game.Game {
	tb.Helper()
	s, choose := record.NewSession(game.Grand, seed), chooser(quick)
	for s.Game().Drops() < drops {
		if !bot.Turn(s, choose) {
			tb.Fatalf("the game ended after %d drops", s.Game().Drops())
		}
	}
	return s.Game()
}

type object = map[string]any

func start(tb testing.TB, scene object) *game.Game {
	tb.Helper()
	text, _ := json.Marshal(scene)
	return scenetest.Read(tb, string(text)).Start()
}

func settle(g *game.Game) {
	for !g.Idle() {
		g.Step()
	}
}

// seedHolding finds a seed whose first piece in Grand is of that tier.
func seedHolding(tier game.Tier) (seed uint32) {
	for game.New(game.Grand, seed).Held() != tier {
		seed++
	}
	return seed
}

func TestHintSetsOffAChain(t *testing.T) {
	eachPlanner(t, func(t *testing.T, by choice) {
		// A twin on the right grows into the tier beside it; the one on the left is alone.
		g := start(t, object{"mode": "grand", "seed": seedHolding(4), "bodies": []object{
			{"x": 87.5, "y": 12.5, "tier": 5}, {"x": 65, "y": 10, "tier": 4}, {"x": 8, "y": 7.75, "tier": 3},
		}})
		move := new(bot.Search).Choose(g, by(bot.Hint))
		g.Drop(move.X)
		settle(g)
		if move.Swap || g.Stats().Largest != 6 {
			t.Errorf("%+v left tier %d as the largest, want 6", move, g.Stats().Largest)
		}
	})
}

func TestMoveDoesNotDependOnWhatIsHidden(t *testing.T) {
	eachPlanner(t, func(t *testing.T, by choice) {
		for _, drops := range []int{0, 1, 12, 40} {
			g := played(t, 1, drops)
			want := new(bot.Search).Choose(g, by(bot.Demo))
			for _, seed := range []uint32{2, 77, game.MaxSeed} {
				var other game.Game
				other.CopyVisible(g, seed)
				if got := new(bot.Search).Choose(&other, by(bot.Demo)); got != want {
					t.Errorf("after %d drops, seed %d gives %+v, want %+v", drops, other.Seed(), got, want)
				}
			}
		}
	})
}

func TestSeedsThatOpenAlikeGetTheSameMove(t *testing.T) {
	first := game.New(game.Classic, 0)
	want := new(bot.Search).Choose(first, bot.Demo)
	for seed, found := uint32(1), 0; found < 5; seed++ {
		if g := game.New(game.Classic, seed); g.Held() == first.Held() && g.Next() == first.Next() {
			found++
			if got := new(bot.Search).Choose(g, bot.Demo); got != want {
				t.Errorf("seed %d gives %+v, want %+v", seed, got, want)
			}
		}
	}
}

func TestMoveDoesNotDependOnSlicesOrEarlierSearches(t *testing.T) {
	eachPlanner(t, func(t *testing.T, by choice) {
		g, elsewhere := played(t, 2, 30), played(t, 3, 10)
		hash := g.Hash()
		var whole, s bot.Search
		want := whole.Choose(g, by(bot.Demo))
		for _, slice := range []int{1, 7, 16, 1000} {
			s.Start(elsewhere, by(bot.Demo))
			s.Run(2*slice + 500) // and abandoned
			s.Start(g, by(bot.Demo))
			for before := 0; !s.Run(slice); before = s.Spent() {
				if s.Spent()-before != slice {
					t.Fatalf("a slice of %d ran %d steps", slice, s.Spent()-before)
				}
			}
			if s.Move() != want || s.Spent() != whole.Spent() {
				t.Errorf("slices of %d give %+v in %d steps, want %+v in %d", slice, s.Move(), s.Spent(), want, whole.Spent())
			}
		}
		if g.Hash() != hash {
			t.Error("the search changed the game")
		}
	})
}

func TestAnyBudgetIsKeptAndGivesAMoveInTheBox(t *testing.T) {
	eachPlanner(t, func(t *testing.T, by choice) {
		g := played(t, 4, 10)
		var s bot.Search
		for _, budget := range []int{-1, 0, 1, 31, 100, 300, 1000} {
			m := s.Choose(g, by(bot.Options{Budget: budget}))
			if s.Spent() > max(budget, 0) || m.Swap || m.X < 0 || m.X > g.Mode().Width {
				t.Errorf("a budget of %d gave %+v in %d steps", budget, m, s.Spent())
			}
		}
	})
}

func TestReserveIsUsedOnlyWhenTheRulesAllow(t *testing.T) {
	eachPlanner(t, func(t *testing.T, by choice) {
		s, choose, swaps := record.NewSession(game.Grand, 5), chooser(by(quick)), 0
		for range 20 {
			bot.Turn(s, func(g *game.Game) bot.Move {
				var swapped game.Game
				swapped.CopyFrom(g)
				swapped.Swap()
				if choose(&swapped).Swap {
					t.Error("it swapped twice for one drop")
				}
				move := choose(g)
				if move.Swap {
					swaps++
				}
				return move
			})
		}
		if swaps == 0 {
			t.Error("it never used the reserve")
		}
	})
}

func TestSearchEndsWithNothingToDrop(t *testing.T) {
	eachPlanner(t, func(t *testing.T, by choice) {
		var s bot.Search
		for _, g := range []*game.Game{start(t, object{"bodies": []object{{"x": 50, "y": 50, "r": 5}}}), lost()} {
			if s.Choose(g, by(bot.Options{Budget: math.MaxInt})); s.Spent() > 1 {
				t.Errorf("%s: %d steps were spent", g.Mode().Name, s.Spent())
			}
		}
		if !new(bot.Search).Run(1) {
			t.Error("a search that was never started has work to do")
		}
	})
}

func lost() *game.Game {
	g := game.New(game.Classic, 1)
	for !g.Over() {
		g.Drop(0)
		g.Step()
	}
	return g
}

func TestCrowdedCustomBoardGetsAMove(t *testing.T) {
	eachPlanner(t, func(t *testing.T, by choice) {
		var bodies []object
		for i := range 120 {
			column, row := i%12, i/12
			body := object{"x": 4 + 8*column, "y": 4 + 8*row, "tier": 0}
			if (column+row)%2 == 0 {
				body = object{"x": body["x"], "y": body["y"], "r": 4}
			}
			bodies = append(bodies, body)
		}
		g := start(t, object{"mode": "grand", "bodies": bodies})
		if m := new(bot.Search).Choose(g, by(quick)); !(m.X >= 0 && m.X <= g.Mode().Width) {
			t.Errorf("got %+v", m)
		}
	})
}

func TestCrowdedBoardGetsFewerSteps(t *testing.T) {
	var bodies []object
	for i := range 36 {
		bodies = append(bodies, object{"x": 6 + 11*(i%9), "y": 5 + 10*(i/9), "r": 5})
	}
	var s bot.Search
	if s.Choose(start(t, object{"mode": "grand", "bodies": bodies}), bot.Full); s.Spent() > bot.Full.Budget/3 {
		t.Errorf("%d steps were spent", s.Spent())
	}
}

func TestWarmSearchAllocatesNothing(t *testing.T) {
	eachPlanner(t, func(t *testing.T, by choice) {
		g := played(t, 6, 30)
		var s bot.Search
		for range 5 {
			s.Choose(g, by(bot.Demo))
		}
		if n := testing.AllocsPerRun(2, func() { s.Choose(g, by(bot.Demo)) }); n != 0 {
			t.Errorf("%v allocations", n)
		}
	})
}

// BenchmarkSearch times a move on a late board of Grand.
func BenchmarkSearch(b *testing.B) {
	g := played(b, 1, 150)
	settle(g)
	for name, o := range map[string]bot.Options{"hint": bot.Hint, "demo": bot.Demo, "full": bot.Full} {
		b.Run(name, func(b *testing.B) {
			var s bot.Search
			for b.Loop() {
				s.Choose(g, o)
			}
		})
	}
}
