//go:build wide

package campaign_test

import (
	"math/rand/v2"
	"testing"

	"github.com/accrete-game/accrete/game/bot/solver"
	"github.com/accrete-game/accrete/game/campaign"
)

// lessons is how many of the first levels may be won by chance.
const lessons = 6

func TestRandomPlaySeldomWinsAndAlwaysComesToRest(t *testing.T) {
	const tries = 400
	eachLevel(t, func(t *testing.T, l campaign.Level, _ []move) {
		dice, wins := rand.New(rand.NewPCG(3, 4)), 0
		for range tries {
			m := play(l, nil, patiently)
			g := m.GameOf(0)
			for !g.Over() {
				move{dice.Float32() * g.Mode().AimRange(), dice.IntN(2) == 0}.make(m)
				if wait(m, patient); !g.Asleep() && !g.Won() && g.Danger() == 0 {
					t.Errorf("the board still moves 8 s after the last of %v", m.Log())
				}
			}
			if g.Won() {
				wins++
			}
		}
		if t.Logf("%.1f%% of %d tries win", 100*float64(wins)/tries, tries); 5*wins >= tries && l.Scene.Mode.Level.Number > lessons {
			t.Error("that is a fifth or more")
		}
	})
}

func TestThreeStarsAskForTheFewestDropsThatTheSolverFinds(t *testing.T) {
	eachLevel(t, func(t *testing.T, l campaign.Level, _ []move) {
		fewer := solver.Usual
		fewer.MaxDrops = l.Scene.Mode.Level.Stars[1] - 1
		if log, err := solver.Solve(t.Context(), l.Scene.Start(), fewer); log != nil || err != nil {
			t.Errorf("the solver wins in fewer drops, by %v (%v)", log, err)
		}
	})
}
