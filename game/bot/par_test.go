package bot_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
)

func parOf(date uint32, slice int) int {
	par := bot.NewPar(game.Daily, date)
	for finished := false; !finished; {
		finished = par.Run(slice)
	}
	return par.Score()
}

func TestParIsTheSameHoweverItIsSliced(t *testing.T) {
	whole, sliced := parOf(20270104, math.MaxInt), parOf(20270104, 7)
	// Dropping anywhere scores about 600.
	if whole != sliced || whole < 750 {
		t.Errorf("the par is %d at once and %d in slices", whole, sliced)
	}
}

// onTwin plays as a beginner does: on a piece of the same size if it can reach
// one, and otherwise on the smallest that is larger.
func onTwin(g *game.Game, random *rand.Rand) (move bot.Move) {
	best := -1.0
	for x := float32(2); x < g.Mode().Width; x += 4 {
		worth := random.Float64()
		if larger := g.Aim(x).Tier - g.Held(); larger >= 0 {
			worth += 20 - float64(larger)
		}
		if worth > best {
			best, move.X = worth, x
		}
	}
	return move
}

// BenchmarkMedals gives the share of 56 days on which each player wins each medal.
func BenchmarkMedals(b *testing.B) {
	pars := map[uint32]int{}
	for day := range uint32(56) {
		date := 20270301 + day/28*100 + day%28
		pars[date] = parOf(date, math.MaxInt)
	}
	var search bot.Search
	for _, player := range []struct {
		name   string
		choose func(*game.Game, *rand.Rand) bot.Move
	}{
		{"random", func(g *game.Game, r *rand.Rand) bot.Move { return bot.Move{X: r.Float32() * g.Mode().Width} }},
		{"twin", onTwin},
		{"hints", func(g *game.Game, _ *rand.Rand) bot.Move { return search.Choose(g, bot.Hint) }},
	} {
		b.Run(player.name, func(b *testing.B) {
			var medals [profile.Gold + 1]float64
			for date, par := range pars {
				s, random := record.NewSession(game.Daily, date), rand.New(rand.NewPCG(uint64(date), 0))
				for playing := true; playing; {
					playing = bot.Turn(s, func(g *game.Game) bot.Move { return player.choose(g, random) })
				}
				medals[profile.MedalFor(s.Game().Score(), par)] += 100 / float64(len(pars))
			}
			for medal, name := range []string{"none", "bronze", "silver", "gold"} {
				b.ReportMetric(medals[medal], "%"+name)
			}
		})
	}
}

func BenchmarkPar(b *testing.B) {
	for day := uint32(0); b.Loop(); day++ {
		parOf(20270301+day%28, math.MaxInt)
	}
}
