package game_test

import (
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/soak"
)

var floating = weightless(game.Classic)

func TestM1PairBecomesTheNextTierAtItsMidpointWithItsMeanVelocity(t *testing.T) {
	for _, m := range []*game.Mode{game.Classic, game.Grand} {
		for tier := range game.Tier(len(m.Radii) - 1) {
			r := m.Radii[tier]
			g := board(weightless(m),
				game.Placement{X: 50 - r/2, Y: 49, VX: 12, VY: -6, Tier: tier},
				game.Placement{X: 50 + r/2, Y: 51, VX: -6, VY: 18, Tier: tier})
			merges := run(g, 1, game.Merged)
			wantTiers(t, g, tier+1)
			points := int(tier+1) * int(tier+2) / 2
			want(t, "the score", g.Score(), points)
			want(t, "the event", merges[0], game.Event{
				Kind: game.Merged, X: 50, Y: 50, R: m.Radii[tier+1], Tier: tier + 1, ID: 3, A: 1, B: 2, Points: points, Chain: 1, Multiplier: 1,
			})
			b := g.Bodies()[0]
			want(t, "radius and velocity", [3]float32{b.R, b.VX, b.VY}, [3]float32{m.Radii[tier+1], 3, 6})
			wantNear(t, "x after a step", b.X, 50+3.0/second, 1e-3)
			wantNear(t, "y after a step", b.Y, 50+6.0/second, 1e-3)
		}
	}
}

func TestM1ResultIsHeldInsideTheWalls(t *testing.T) {
	g := board(floating, piece(2, 7, 7), piece(2, 8, 7))
	e := run(g, 1, game.Merged)[0]
	want(t, "the place", [2]float32{e.X, e.Y}, [2]float32{9, 9})
}

func TestM2TrioMergesItsFirstTwoAndLeavesTheThird(t *testing.T) {
	g := board(floating, piece(0, 47, 50), piece(0, 53, 50), piece(0, 50, 54))
	merges := run(g, 1, game.Merged)
	wantTiers(t, g, 0, 1)
	want(t, "the number of merges", len(merges), 1)
	want(t, "the pair", [2]uint32{merges[0].A, merges[0].B}, [2]uint32{1, 2})
	want(t, "the piece left", g.Pieces()[0].ID, 3)
	want(t, "the score", g.Score(), 1)
}

func TestM2PieceTakesItsFirstPartnerNotItsNearest(t *testing.T) {
	g := board(floating, piece(0, 50, 50), piece(1, 20, 20), piece(0, 57.9, 50), piece(0, 49, 50))
	e := run(g, 1, game.Merged)[0]
	want(t, "the pair", [2]uint32{e.A, e.B}, [2]uint32{1, 3})
}

func TestM2PassComesBeforeAnythingMoves(t *testing.T) {
	g := board(floating, game.Placement{X: 46, Y: 50, VX: -600}, game.Placement{X: 54, Y: 50, VX: 600})
	step(g, 1)
	wantTiers(t, g, 1)
}

func TestM3ResultBornTouchingItsEqualMergesOnTheNextStep(t *testing.T) {
	g := board(floating, piece(0, 47, 50), piece(0, 53, 50), piece(1, 50, 60))
	step(g, 1)
	wantTiers(t, g, 1, 1)
	merges := run(g, 1, game.Merged)
	wantTiers(t, g, 2)
	want(t, "the score", g.Score(), 1+3)
	want(t, "the chain", merges[0].Chain, 2)
	want(t, "the statistics", g.Stats(), game.Stats{Largest: 2, LongestChain: 2, Merges: 2, Reached: 0b111})
}

func TestChainEndsAfterASecondWithoutAMerge(t *testing.T) {
	g := board(floating, piece(0, 17, 50), piece(0, 23, 50), game.Placement{X: 70, Y: 50, VX: -20, Tier: 1})
	merges := run(g, 3*second, game.Merged)
	wantTiers(t, g, 2)
	want(t, "the late merge's chain", merges[1].Chain, 1)
}

func TestM4SeparatePairsAllScoreInOneStep(t *testing.T) {
	g := board(floating, piece(2, 20, 20), piece(0, 70, 60), piece(0, 74, 60), piece(2, 30, 20))
	step(g, 1)
	wantTiers(t, g, 3, 1)
	want(t, "the score", g.Score(), 6+1)
}

func TestM5DifferentTiersAndPlainBallsNeverMerge(t *testing.T) {
	g := board(floating, piece(0, 48, 50), piece(1, 52, 50), ball(4, 50, 46), ball(4, 50, 44))
	step(g, second)
	wantTiers(t, g, 0, 1, game.NoTier, game.NoTier)
	want(t, "the score", g.Score(), 0)
}

func TestM5TopPairBouncesInClassic(t *testing.T) {
	g := board(floating, game.Placement{X: 30, Y: 50, VX: 50, Tier: 5}, game.Placement{X: 70, Y: 50, VX: -50, Tier: 5})
	step(g, second/2)
	wantTiers(t, g, 5, 5)
	wantNear(t, "the first's speed", g.Bodies()[0].VX, -5, 0.01)
	want(t, "the score", g.Score(), 0)
}

func TestTopPairVanishesFor66InGrand(t *testing.T) {
	g := board(game.Grand, piece(10, 29, 29), piece(10, 71, 69))
	merges := run(g, second, game.Merged)
	wantTiers(t, g)
	want(t, "the score", g.Score(), 66)
	want(t, "vanished, tier and ID", [3]any{merges[0].Vanished, merges[0].Tier, merges[0].ID}, [3]any{true, game.Tier(10), uint32(0)})
	want(t, "idle", g.Idle(), true)
}

func TestM6GapUnderATenthIsATouch(t *testing.T) {
	for gap, merges := range map[float32]int{0: 1, 0.09: 1, 0.11: 0} {
		g := board(game.Classic, piece(0, 40, 4), piece(0, 48+gap, 4))
		want(t, "the number of merges", len(run(g, second, game.Merged)), merges)
	}
}

func TestM6ContactThatPushedLastStepIsATouch(t *testing.T) {
	bouncy := *floating
	bouncy.Restitution = 1
	g := board(&bouncy, game.Placement{X: 40, Y: 50, VX: 300}, game.Placement{X: 60, Y: 50, VX: -300})
	step(g, 4)
	wantTiers(t, g, 1)
}

// fullBoard is a Grand board of random play, at rest and at least half full.
func fullBoard(t testing.TB, seed uint32) *game.Game {
	t.Helper()
	g := game.New(game.Grand, seed)
	for i := 0; ; i++ {
		drop(t, g, float32(i*37%100))
		settle(t, g)
		for _, b := range g.Bodies() {
			if b.Y+b.R > 110 {
				return g
			}
		}
	}
}

// Splitting a buried piece in two on the spot makes a merge from rest whose
// result is larger than the room that it has.
func TestM7MergeAnywhereInAFullBoardLaunchesNothing(t *testing.T) {
	for seed := range uint32(3) {
		full := fullBoard(t, seed)
		var pile []game.Placement
		for i, b := range full.Bodies() {
			pile = append(pile, piece(full.Pieces()[i].Tier, b.X, b.Y))
		}
		for _, twin := range pile {
			g := board(game.Grand, append(slices.Clip(pile), twin)...)
			if err := soak.New(g).Run(second); err != nil {
				t.Errorf("board %d, merge of %+v: %v", seed, twin, err)
			}
			if g.Score() == 0 {
				t.Fatal("nothing merged")
			}
		}
	}
}

func TestM7MergeInACornerNudgesItsNeighbours(t *testing.T) {
	g := board(game.Classic, piece(4, 11.5, 11.5), piece(4, 11.5, 34.5), ball(1, 23.5, 22), piece(0, 25.1, 4))
	if err := soak.New(g).Settle(); err != nil {
		t.Fatal(err)
	}
	wantTiers(t, g, game.NoTier, 0, 5)
}

func TestSleepingPieceFallsWhenItsSupportMergesAway(t *testing.T) {
	// In a shaft barely wider than they are, the top pair vanishes from under two balls.
	shaft := *game.Grand
	shaft.Width, shaft.Height, shaft.Line, shaft.HeldY = 58, 400, 0, 29
	shaft.Radii, shaft.Points, shaft.DropTiers = []float32{29}, []int{66}, 1
	g := board(&shaft, piece(0, 29, 29), ball(28, 28, 86), ball(28, 30, 142))
	settle(t, g)
	drop(t, g, 29)
	settle(t, g)
	wantTiers(t, g, game.NoTier, game.NoTier)
	wantNear(t, "the lower ball's height", g.Bodies()[0].Y, 28, 0.05)
	wantNear(t, "the upper ball's height", g.Bodies()[1].Y, 84, 0.6)
}

func TestSmallBallUnderAHundredTimesItsMassIsNeitherSquashedNorShot(t *testing.T) {
	g := load(t, `{"width": 41, "bodies": [{"x": 20.5, "y": 2, "r": 2}, {"x": 20.5, "y": 24, "r": 20}]}`)
	for range 5 * second {
		g.Step()
		small := g.Bodies()[0]
		if small.Y < small.R || small.VX*small.VX+small.VY*small.VY > 100*100 {
			t.Fatalf("at step %d the small ball is %+v", g.Steps(), small)
		}
		wantApart(t, g, 0, 1, 0.1*small.R)
	}
}

func wantApart(t *testing.T, g *game.Game, i, j int, overlap float32) {
	t.Helper()
	a, b := g.Bodies()[i], g.Bodies()[j]
	dx, dy, reach := a.X-b.X, a.Y-b.Y, a.R+b.R-overlap
	if dx*dx+dy*dy < reach*reach {
		t.Fatalf("at step %d, %+v and %+v overlap by more than %v", g.Steps(), a, b, overlap)
	}
}

func TestFastSmallBallHitsAWallOrABall(t *testing.T) {
	g := load(t, `{"gravity": 0, "bodies": [
		{"x": 10, "y": 20, "vx": 2000, "r": 1},
		{"x": 10, "y": 70, "vx": 2000, "r": 1}, {"x": 60, "y": 70, "r": 1}]}`)
	for range 4 {
		g.Step()
		if b := g.Bodies(); b[0].X > 99 || b[1].X > b[2].X {
			t.Fatalf("at step %d a ball has passed through: %+v", g.Steps(), b)
		}
	}
	wantNear(t, "the speed off the wall", g.Bodies()[0].VX, -200, 1)
	if g.Bodies()[2].X == 60 {
		t.Error("the ball in the way was not hit")
	}
}

func TestPairDoesNotMergeIntoAPieceTooLargeForItsBox(t *testing.T) {
	g := load(t, `{"width": 12, "bodies": [{"x": 6, "y": 6, "tier": 1}, {"x": 6, "y": 16, "tier": 1}]}`)
	step(g, second)
	wantTiers(t, g, 1, 1)
}

func TestHardLandingIsReportedAndASoftOneIsNot(t *testing.T) {
	hits := run(board(game.Classic, piece(0, 20, 54), piece(1, 70, 5.3)), second*2/3, game.Hit)
	want(t, "the number of hits", len(hits), 1)
	want(t, "the piece", hits[0].ID, 1)
	wantNear(t, "the speed of a fall of 50", hits[0].Speed, 158, 5)
}
