package e2e

import (
	"math"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestAHintAimsAndAutoplayPlaysUntilAClick(t *testing.T) {
	p := openPlay(t, harness.Options{Attrs: `mode="grand" seed="5"`, Init: heldDisplay, NoSpy: true})
	p.Run(dropSome(6) + `display.run(Infinity)`)
	tasks := `let tasks = 0, done = false;
		const channel = new MessageChannel();
		channel.port1.onmessage = () => done || channel.port2.postMessage(tasks++);
		channel.port2.postMessage(0);
		const x = await game.hint();
		done = true;
		return [x, tasks]`
	hint := harness.Eval[[2]float64](p, tasks)
	p.Run(`$("canvas").focus()`)
	p.Key(" ")
	if x := heardDrops(p)[6]; math.Abs(x-hint[0]) > 1e-6 || hint[1] == 0 || !p.State().Assisted {
		t.Errorf("the hint was %v, the page ran %v tasks meanwhile, and the key dropped at %v", hint[0], hint[1], x)
	}

	p.Run(`game.setAttribute("autoplay", "")`)
	p.Until(`display.run(60); return heard.drop.length >= 10`)
	p.Click(boardPoint(p, 0.5))
	p.Until(`display.run(60); return display.idle()`)
}

func TestALinkIsWatchedAndChallengedOnOurPage(t *testing.T) {
	p := openPlay(t, harness.Options{Path: "/accrete/", Init: heldDisplay, NoSpy: true})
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
	p.Run(`const scrubber = $("[data-action=seek]");
		scrubber.value = 300;
		scrubber.dispatchEvent(new Event("input", {bubbles: true}));
		$("[data-action=play-on]").click()`)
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
