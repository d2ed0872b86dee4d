package rival_test

import (
	"math"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/bot/rival"
)

func play(steps int, seats ...rival.Controller) *game.Match {
	m := game.NewMatch(game.New(game.Versus, 4))
	for range steps {
		rival.Step(m, seats...)
	}
	return m
}

func seat(p game.Player, seat int) *rival.Bot { return rival.New(rival.Skills[p], game.Versus, seat) }

// onMachine gives a bot so many steps of thought between two steps of the match, and more only when it is late.
func onMachine(b *rival.Bot, steps int, waited *int) rival.Controller {
	return func(g *game.Game, do func(game.ActionKind, float32) bool) {
		for b.Think(steps); b.Late(g); b.Think(7) {
			*waited++
		}
		b.Step(g, do)
	}
}

func TestABotsMovesDoNotDependOnTheMachinesSpeed(t *testing.T) {
	fast := play(1500, seat(game.Hard, 0).Play, seat(game.Normal, 1).Play)
	waited := 0
	slow := play(1500, onMachine(seat(game.Hard, 0), 1, &waited), onMachine(seat(game.Normal, 1), 0, &waited))
	if !slices.Equal(fast.Log(), slow.Log()) || len(fast.Log()) < 20 || waited == 0 {
		t.Errorf("after %d waits the slow machine gave %v, want %v", waited, slow.Log(), fast.Log())
	}
}

func TestBotsKeepAHumanPaceAndTheirHandsCanBeFollowed(t *testing.T) {
	for _, p := range []game.Player{game.Easy, game.Normal, game.Hard} {
		b, last := seat(p, 0), 0
		play(1500, func(g *game.Game, do func(game.ActionKind, float32) bool) {
			before := b.Aim()
			b.Play(g, func(kind game.ActionKind, aim float32) bool {
				if kind == game.Drop {
					if wait := g.Steps() - last; wait < 60 || wait > 240 || math.Abs(float64(aim-b.Aim())) > 0.01 {
						t.Errorf("%s dropped at %v after %d steps, with its hand at %v", p, aim, wait, b.Aim())
					}
					last = g.Steps()
				}
				return do(kind, aim)
			})
			if jump := math.Abs(float64(b.Aim() - before)); jump > 10 {
				t.Errorf("%s's hand jumped by %v", p, jump)
			}
		}, seat(game.Easy, 1).Play)
	}
}

func TestEqualBotsDoNotMirrorEachOther(t *testing.T) {
	m := play(1500, seat(game.Hard, 0).Play, seat(game.Hard, 1).Play)
	if m.GameOf(0).Hash() == m.GameOf(1).Hash() {
		t.Error("both boards are the same")
	}
}

func TestOfTwoMergesTheBotTakesTheOneThatCrumblesStones(t *testing.T) {
	held, r := game.New(game.Versus, 1).Held(), game.Versus.StoneRadius
	size := game.Versus.Radii[held]
	for _, x := range []float32{25, 75} {
		beside := size + r + 0.3
		g := (&game.Scene{Mode: game.Versus, Seed: 1, Bodies: []game.Placement{
			{X: 25, Y: size, Tier: held},
			{X: 75, Y: size, Tier: held},
			{X: x - beside, Y: r, R: r, Tier: game.NoTier},
			{X: x + beside, Y: r, R: r, Tier: game.NoTier},
		}}).Start()
		if move := new(bot.Search).Choose(g, rival.Skills[game.Normal].Options); math.Abs(float64(move.X-x)) > 15 {
			t.Errorf("with stones at %v it drops at %v", x, move.X)
		}
	}
}

func TestNeitherSeatIsFavoured(t *testing.T) {
	m := play(4000, seat(game.Normal, 0).Play, seat(game.Easy, 1).Play)
	swapped := play(4000, seat(game.Easy, 1).Play, seat(game.Normal, 0).Play)
	for i := range 2 {
		if g := m.GameOf(i); g.Hash() != swapped.GameOf(1-i).Hash() || g.Sent() == 0 {
			t.Errorf("after sending %d stones, the player of seat %d fares otherwise in the other seat", g.Sent(), i)
		}
	}
}
