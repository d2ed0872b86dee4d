package game_test

import (
	"math"
	"testing"

	"github.com/accrete-game/accrete/game"
)

// orbiting is a piece at a distance from Orbit's centre, and at an angle as aims count them.
func orbiting(tier game.Tier, distance float32, degrees float64) game.Placement {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	centre := game.Orbit.Attractor
	return piece(tier, centre.X+distance*float32(sin), centre.Y+distance*float32(cos))
}

func TestEveryAngleReleasesOnTheCircleClockwiseFromTheTop(t *testing.T) {
	for i := range 360 * game.AimsPerUnit {
		aim := float32(i) / game.AimsPerUnit
		at, _ := game.Orbit.Release(aim)
		exact := orbiting(0, game.Orbit.HeldY, float64(aim))
		wantNear(t, "x", at.X, exact.X, 1e-4)
		wantNear(t, "y", at.Y, exact.Y, 1e-4)
		wantNear(t, "the way back to the aim", game.Orbit.AimGap(aim, game.Orbit.AimToward(at.X, at.Y)), 0, 1e-3)
	}
}

func TestAnAngleLosesItsWholeTurns(t *testing.T) {
	for aim, logged := range map[float32]float32{
		0: 0, 90.01: 90, 360: 0, 359.99: 0, -0.01: 0, -90: 270, 725: 5, 1e30: 0, float32(math.Inf(-1)): 0,
	} {
		m := game.NewMatch(game.New(game.Orbit, 1))
		want(t, "the drop", m.Do(game.Action{Kind: game.Drop, X: aim}), true)
		want(t, "the logged aim", m.Log()[0].X, logged)
	}
	want(t, "the way across the top", game.Orbit.AimGap(350, 10), 20)
	want(t, "the way back", game.Orbit.AimGap(10, 350), -20)
}

func TestADropComesToRestOnTheCoreWhereItsGuideSaid(t *testing.T) {
	for _, angle := range []float32{0, 45, 90, 180, 301.5} {
		g := game.New(game.Orbit, 1)
		aim := g.Aim(angle)
		want(t, "what is under it", aim.Tier, game.NoTier)
		drop(t, g, angle)
		settle(t, g)
		b := g.Bodies()[0]
		wantNear(t, "the altitude", game.Orbit.Altitude(b.X, b.Y), game.Orbit.Core+b.R, 0.05)
		wantNear(t, "x", b.X, aim.X, 0.5)
		wantNear(t, "y", b.Y, aim.Y, 0.5)
		want(t, "what is under the next", g.Aim(angle).Under, 0)
	}
}

func TestTwoSunsBarelyFitInTheRing(t *testing.T) {
	m := game.Orbit
	sun := m.Radii[m.Top()]
	g := board(m, orbiting(m.Top(), m.Core+sun, 90), orbiting(m.Top(), m.Core+sun, 270))
	settle(t, g)
	wantTiers(t, g, m.Top(), m.Top())
	want(t, "the danger", g.Danger(), 0)
	want(t, "a pebble fits over a sun", m.Core+2*sun+2*m.Radii[0] <= m.Line, false)
}

func TestTheRingEndsAGameOnEverySide(t *testing.T) {
	tight := *game.Orbit
	tight.Line = 30
	for _, angle := range []float64{0, 90, 180, 270} {
		g := board(&tight, orbiting(5, tight.Core+tight.Radii[5], angle))
		step(g, game.DangerSteps-1)
		want(t, "over before three seconds", g.Over(), false)
		step(g, 3)
		want(t, "over after them", g.Over(), true)
	}
}

func TestEachMergeOfAChainRaisesTheMultiplierOnlyInOrbit(t *testing.T) {
	for m, score := range map[*game.Mode]int{game.Orbit: 1 + 2*3 + 3*6, game.Grand: 1 + 3 + 6} {
		g := board(weightless(m), piece(0, 47, 50), piece(0, 53, 50), piece(1, 50, 59), piece(2, 50, 43.5))
		for i, e := range run(g, second, game.Merged) {
			want(t, "the place in the chain", e.Chain, i+1)
			want(t, "the points", e.Points, e.Multiplier*m.Points[i])
		}
		want(t, m.Name+"'s score", g.Score(), score)
	}
}

// Every piece is dropped on the same flank of the last, which is the way to wind a pile up.
func TestThePileCannotBeSetSpinning(t *testing.T) {
	g := game.New(game.Orbit, 3)
	for aim := float32(0); g.Drops() < 50 && g.Drop(aim); {
		step(g, game.Orbit.Cooldown)
		last := g.Bodies()[len(g.Bodies())-1]
		aim = game.Orbit.AimToward(last.X, last.Y) + 12

		var alone game.Game
		alone.CopyFrom(g)
		step(&alone, 5*second)
		want(t, "at rest", alone.Asleep() || alone.Over(), true)
	}
	want(t, "many drops were made", g.Drops() > 25, true)
}

func TestAnOrbitSceneKeepsItsCoreBesideItsObstacles(t *testing.T) {
	g := load(t, `{"mode": "orbit", "obstacles": [{"x": 20, "y": 20, "r": 3}], "bodies": [{"x": 150, "y": 100, "tier": 2}]}`)
	settle(t, g)
	wantNear(t, "x", g.Bodies()[0].X, 100+game.Orbit.Core+game.Orbit.Radii[2], 0.05)
}
