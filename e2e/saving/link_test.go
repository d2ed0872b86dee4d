package saving

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestALinkIsWatchedAndChallengedOnOurPage(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Path: "/accrete/"})
	const moves = `for (let i = 0; i < 8; i++) { game.drop(10 + i * 37 % 80); display.run(Infinity, 10) }`
	p.Run(`await game.restart({mode: "grand", seed: 11});` + moves)
	theirs, link := p.State(), "/accrete/#r="+harness.Eval[string](p, `game.record()`)
	p.Run(`await game.restart({mode: "classic"})`)

	p.Goto(link)
	p.Until(`$("[data-action=watch]")`)
	p.Run(`$("[data-action=watch]").click()`)
	p.Until(`$("[data-phase=replay]")`)
	p.Run(`display.run(Infinity, 10)`)
	if got := p.State().Hash; got != theirs.Hash {
		t.Errorf("the replay ends on %s, want %s", got, theirs.Hash)
	}
	p.Run(`playOnFrom(300)`)
	if s := p.State(); s.Step != 300 || !s.Assisted || s.Seed != 11 {
		t.Errorf("playing on from step 300 gives step %d, assisted %v", s.Step, s.Assisted)
	}

	p = p.NewTab(link)
	p.Until(`$("[data-action=challenge]")`)
	if mode := p.State().Mode; mode != "classic" {
		t.Errorf("the player's own game is now %s", mode)
	}
	p.Run(`$("[data-action=challenge]").click()`)
	p.Until(`game.state().seed === 11`)
	p.Run(moves)
	if s := p.State(); s.Hash != theirs.Hash || s.Assisted {
		t.Error("the same moves in a challenge gave another game")
	}
}
