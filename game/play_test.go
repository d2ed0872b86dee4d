package game_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/soak"
)

func TestModesHaveTheirBoxesAndOpenings(t *testing.T) {
	g := game.New(game.Classic, 1)
	wantTiers(t, g, 1, 2, 0)
	for i, at := range [][3]float32{{30, 70, 5.25}, {50, 60, 7}, {70, 75, 4}} {
		b := g.Bodies()[i]
		want(t, "an opening piece", [3]float32{b.X, b.Y, b.R}, at)
	}
	settle(t, g)
	for _, b := range g.Bodies() {
		want(t, "a resting height", b.Y, b.R)
	}
	wantTiers(t, game.New(game.Grand, 1))
	want(t, "a new game is assisted", g.Assisted(), false)
}

func TestEveryModeIsConsistent(t *testing.T) {
	for _, m := range game.Modes {
		found, err := game.ModeNamed(m.Name)
		top, hand := m.Radii[len(m.Radii)-1], m.Radii[m.DropTiers-1]
		if err != nil || found != m || !slices.IsSorted(m.Radii) || len(m.Points) > len(m.Radii) || len(m.Radii) > 16 ||
			!m.Fits(top) || m.Attractor.Y+m.HeldY+hand > m.Height || m.HeldY-hand < m.Line || m.Row < 1 || m.Cooldown < 1 {
			t.Errorf("mode %+v, %v", m, err)
		}
	}
	_, err := game.ModeNamed("zen")
	want(t, "the error", err.Error(), `mode: must be one of classic, grand, orbit, daily, avalanche, got "zen"`)
}

func TestNextDropComesHalfASecondLater(t *testing.T) {
	g := game.New(game.Grand, 1)
	want(t, "the first drop", g.Drop(20), true)
	step(g, second/2-1)
	want(t, "a drop a step early", g.Drop(80), false)
	step(g, 1)
	want(t, "a drop on time", g.Drop(80), true)
	want(t, "the drops", g.Drops(), 2)
}

func TestDropIsHeldInsideTheWallsRoundedAndOffset(t *testing.T) {
	sides := map[bool]int{}
	for seed := range uint32(200) {
		r := game.Grand.Radii[game.New(game.Grand, seed).Held()]
		for x, aimed := range map[float32]float32{50.03: 50, 50.04: 50.0625, -7: r, float32(math.Inf(1)): 100 - r} {
			g := game.New(game.Grand, seed)
			want(t, "the guide's x", g.Aim(x).X, aimed)
			g.Drop(x)
			want(t, "the event's x", g.Events()[0].X, aimed)
			b := g.Bodies()[0]
			wantNear(t, "the offset", max(b.X-aimed, aimed-b.X), 0.2, 0.1)
			want(t, "height, radius and speed", [4]float32{b.Y, b.R, b.VX, b.VY}, [4]float32{138, r, 0, 0})
			if aimed == 50 {
				sides[b.X < aimed]++
			}
		}
	}
	wantNear(t, "the offsets to the left", float32(sides[true]), 100, 25)
	want(t, "a drop at NaN", game.New(game.Grand, 1).Drop(float32(math.NaN())), false)
}

func TestPiecesDroppedOnOneSpotTumble(t *testing.T) {
	g := game.New(game.Grand, 3)
	for range 6 {
		drop(t, g, 50)
	}
	settle(t, g)
	if !slices.ContainsFunc(g.Bodies(), func(b body) bool { return b.X < 45 || b.X > 55 }) {
		t.Errorf("the pieces stand in a column: %+v", g.Bodies())
	}
}

// dealt lists the first pieces that come to the hand, with play between them.
func dealt(m *game.Mode, seed uint32, play func(g *game.Game, n int)) (tiers []game.Tier) {
	g := game.New(m, seed)
	for n := range 25 {
		tiers = append(tiers, g.Held())
		play(g, n)
	}
	return tiers
}

func TestSeedAloneFixesTheOrderOfPieces(t *testing.T) {
	hasty := func(g *game.Game, n int) { drop(t, g, float32(n*31%100)) }
	patient := func(g *game.Game, n int) { step(g, 100); drop(t, g, float32(n*17%100)) }
	first := dealt(game.Grand, 5, hasty)
	if got := dealt(game.Grand, 5, patient); !slices.Equal(got, first) {
		t.Errorf("other play dealt %v, want %v", got, first)
	}
	if slices.Equal(dealt(game.Grand, 6, hasty), first) {
		t.Error("another seed dealt the same pieces")
	}
}

func TestEachDroppableTierIsEquallyLikely(t *testing.T) {
	for m, tiers := range map[*game.Mode]int{game.Classic: 3, game.Grand: 5} {
		// Pairs of neighbours, over neighbouring seeds such as dates.
		counts := make([]int, tiers*tiers)
		for seed := range uint32(400 * len(counts)) {
			next := game.New(m, 20270101+seed).Next()
			counts[int(next[1])*tiers+int(next[2])]++
		}
		for _, n := range counts {
			wantNear(t, m.Name+": the count of a pair of tiers", float32(n), 400, 80)
		}
	}
}

func TestPreviewShowsTheNextThreePieces(t *testing.T) {
	g := game.New(game.Grand, 9)
	for _, tier := range g.Next() {
		drop(t, g, 50)
		want(t, "the held piece", g.Held(), tier)
	}
}

func TestHeldPieceSwapsWithTheReserveOncePerDrop(t *testing.T) {
	g := game.New(game.Grand, 2)
	first, next := g.Held(), g.Next()
	want(t, "the reserve at first", g.Reserve(), game.NoTier)
	want(t, "a swap", g.Swap(), true)
	want(t, "held and reserve", [2]game.Tier{g.Held(), g.Reserve()}, [2]game.Tier{next[0], first})
	want(t, "a second swap", g.Swap(), false)
	g.Drop(50)
	preview := g.Next()
	want(t, "a swap after the drop", g.Swap(), true)
	want(t, "held and reserve", [2]game.Tier{g.Held(), g.Reserve()}, [2]game.Tier{first, next[1]})
	want(t, "the preview", g.Next(), preview)
	want(t, "a swap in Avalanche", game.New(game.Avalanche, 1).Swap(), false)
}

func TestHeldPieceIsNoBodyAndADropIntoThePilePartsGently(t *testing.T) {
	held := game.New(game.Classic, 0).Held()
	g := board(floating, piece(held, 50, 90))
	step(g, second)
	wantTiers(t, g, held)

	g = board(floating, piece(5, 50, 84))
	g.Drop(50)
	for range 2 * second {
		g.Step()
		for _, b := range g.Bodies() {
			if b.VX*b.VX+b.VY*b.VY > soak.ThrowLimit*soak.ThrowLimit {
				t.Fatalf("at step %d a piece flies off: %+v", g.Steps(), b)
			}
		}
	}
	wantApart(t, g, 0, 1, 0.1)
}

func TestAimShowsWhereThePieceFirstTouches(t *testing.T) {
	g := board(game.Grand, piece(6, 30, 14.5))
	r := game.Grand.Radii[g.Held()]
	want(t, "the aim at the floor", g.Aim(80), game.Aim{X: 80, Y: r, R: r, HalfWidth: r, Under: -1, Tier: game.NoTier})
	on := g.Aim(30)
	want(t, "what lies under", [2]int{on.Under, int(on.Tier)}, [2]int{0, 6})
	wantNear(t, "the height of the touch", on.Y, 29+r, 1e-3)
}

func TestOnlyCustomBoardsAndHelpMarkAGameAsAssisted(t *testing.T) {
	g := game.New(game.Classic, 7)
	g.Drop(40)
	want(t, "assisted by a seed and a drop", g.Assisted(), false)
	hash := g.Hash()
	g.Assist()
	want(t, "assisted", g.Assisted(), true)
	want(t, "the hash", g.Hash(), hash)
	want(t, "a custom board", load(t, `{"mode": "grand", "bodies": []}`).Assisted(), true)
}

func TestIdleMeansAsleepWithNoTimer(t *testing.T) {
	g := game.New(game.Grand, 1)
	want(t, "an empty board is idle", g.Idle(), true)
	g.Drop(50)
	want(t, "a falling piece is idle", g.Idle(), false)
	settle(t, g)
	before, steps := slices.Clone(g.Bodies()), g.Steps()
	step(g, 10)
	want(t, "idle steps count", g.Steps(), steps+10)
	want(t, "idle steps move nothing", slices.Equal(g.Bodies(), before), true)
}

func TestDailyIsSeededByThePlayersDate(t *testing.T) {
	midnight := time.Date(2027, 1, 2, 0, 0, 0, 0, time.FixedZone("Tokyo", 9*60*60))
	want(t, "at midnight", game.InstantOf(midnight).Date(), 20270102)
	want(t, "just before", game.InstantOf(midnight.Add(-1)).Date(), 20270101)
	want(t, "further west", game.InstantOf(midnight.UTC()).Date(), 20270101)
}

func TestDailyEndsWhenTheBoardRestsAfterTheHundredthDrop(t *testing.T) {
	roomy := *game.Daily
	roomy.Line = 0
	g := game.New(&roomy, 20270102)
	for n := range 100 {
		want(t, "the drops left", g.DropsLeft(), 100-n)
		drop(t, g, float32(n*37%100))
	}
	want(t, "the held piece", g.Held(), game.NoTier)
	for !g.Asleep() {
		want(t, "over, or another drop, while the board moves", g.Over() || g.Drop(50), false)
		g.Step()
	}
	want(t, "over at rest", g.Over(), true)
}

func TestAvalancheLasts90SecondsFromTheFirstDrop(t *testing.T) {
	g := game.New(game.Avalanche, 1)
	want(t, "idle before it", g.Idle(), true)
	step(g, second)
	g.Drop(0)
	want(t, "the pieces of one drop", len(g.Pieces()), game.Avalanche.Row)
	step(g, 90*second-1)
	want(t, "idle, over and the steps left", [3]any{g.Idle(), g.Over(), g.StepsLeft()}, [3]any{false, false, 1})
	want(t, "the end", len(run(g, 1, game.Ended)), 1)
}

// pour holds the button for a step, sweeping from wall to wall in six seconds.
func pour(g *game.Game) {
	phase := float32(g.Steps()%(12*second)) / (6 * second)
	g.Drop(min(phase, 2-phase) * g.Mode().Width)
	g.Step()
}

func TestAvalancheStreamDoesNotMergeInTheAir(t *testing.T) {
	for seed := range uint32(30) {
		g := game.New(game.Avalanche, seed)
		for range 3 * second / 4 { // until just before the first piece lands
			g.Drop(50)
			g.Step()
		}
		want(t, "the score", g.Score(), 0)
	}
}

func TestAvalancheDealsRunsAndPreviewsTheNextThree(t *testing.T) {
	g := game.New(game.Avalanche, 1)
	for range 5 {
		held, next := g.Held(), g.Next()
		for left := 3; left > 0; left-- {
			want(t, "the held tier, the preview and the run", [3]any{g.Held(), g.Next(), g.RunLeft()}, [3]any{held, next, left})
			want(t, "a drop", g.Drop(70), true)
			step(g, game.Avalanche.Cooldown)
		}
		want(t, "the next run", g.Held(), next[0])
	}
}
