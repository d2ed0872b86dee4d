package versus

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
)

// countIn runs the frames of a countdown.
const countIn = `display.run(135)`

func hold(p *harness.Page, phase input.DispatchKeyEventType, keys ...string) {
	for _, key := range keys {
		harness.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: phase, Key: key})
	}
}

func tap(p *harness.Page, keys ...string) {
	hold(p, "keyDown", keys...)
	hold(p, "keyUp", keys...)
}

func verify(t *testing.T, p *harness.Page) {
	t.Helper()
	r, err := record.Parse(harness.Eval[string](p, `game.record()`))
	if err == nil {
		err = record.Verify(r).Err
	}
	if err != nil {
		t.Error(err)
	}
}

func TestTwoPlayersShareAKeyboardAndNoEdgeLeavesEitherBoard(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{Path: "/accrete/", Width: 640, Height: 360, Init: `display.take();`})
	p.Run(fmt.Sprintf(`await startMatch({ rival: "local" }); watchBoards(%v, %v)`, game.Versus.Width, game.Versus.Height))
	tap(p, "s")
	harness.Want(p, `display.run(60); return display.idle() && $(".invitation[data-joined] .who").textContent`, "Player 1")
	tap(p, "ArrowDown")
	harness.Want(p, `$(".count small").textContent`, "Round 1")
	p.Run(countIn)

	// Both steer at once, in opposite directions, and drop while they do.
	steering := [][]string{{"a", "ArrowRight"}, {"d", "ArrowLeft"}}
	for turn, decided := 0, false; !decided; turn++ {
		keys := steering[turn%2]
		hold(p, "keyDown", keys...)
		for range 3 {
			p.Run(`display.run(16, 30)`)
			hold(p, "keyDown", "s", "ArrowDown")
		}
		hold(p, "keyUp", keys...)
		decided = harness.Eval[bool](p, `game.state().rounds.length > 0`)
	}
	harness.Want(p, `heard.drop.slice(0, 2).map(({ seat, x }) => [seat, Math.sign(x - 50)]).join(" ")`, "0,-1 1,1")
	harness.Want(p, `game.state().seats.every(({ drops }) => drops > 20) && gpu.read > 500`, true)
	p.WantNone("outside a board", `gpu.outside`)
	p.Until(`/takes the round|A draw/.test($(".outcome").textContent) && /Rounds: Player 1 \d, Player 2 \d/.test($("#announcer").textContent)`)
	p.Run(`game.pause(); display.run(1)`)
	p.WantNone("at the round's end", `boardsAmiss()`)
	harness.Want(p, `game.state().assisted`, false)
	verify(t, p)
}

func TestTwoFingersPlayAtOnce(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Path: "/accrete/", Width: 640, Height: 360, Touch: true})
	p.Run(`await startMatch({ rival: "local" })`)
	touch := func(phase input.DispatchTouchEventType, share float64) {
		var points []*input.TouchPoint
		for seat := range 2 {
			box := p.Rect(fmt.Sprintf(`$('.rim[data-seat="%d"]')`, seat))
			points = append(points, &input.TouchPoint{ID: new(float64(seat + 1)), X: box.X + box.Width*share, Y: box.Y + box.Height*0.9})
			share = 1 - share
		}
		harness.Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: points})
	}
	touch("touchStart", 0.5)
	p.Run(countIn)
	touch("touchMove", 0.2)
	p.Touch("touchEnd")
	p.Until(`heard.drop.length === 2`)
	harness.Want(p, `heard.drop.map(({ seat, x }) => [seat, Math.round(x / 5) * 5]).sort().join(" ")`, "0,20 1,80")
}

func TestTwoPadsPlayAndOneThatIsUnpluggedPauses(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Path: "/accrete/", Init: `fakePads();`})
	p.Run(`await startMatch({ rival: "local" }); await tapA(1); await tapA(0); ` + countIn + `; await tapA(0); await tapA(1)`)
	harness.Want(p, `heard.drop.map(({ seat }) => seat).join()`, "1,0")
	p.Run(`pads[1] = null`)
	p.AwaitCard("menu")
	harness.Want(p, `game.paused && $("#notices").textContent`, "A gamepad was unplugged.")
	p.Run(`await tapA(0)`)
	p.AwaitCard("")
	harness.Want(p, `$('.rim[data-seat="0"] p').textContent`, "Press to join")
}

func TestAMatchWithABotIsChosenResumedAndPlayedAgain(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Path: "/accrete/"})
	p.PickMode("versus")
	p.Press("rule-timed")
	p.Press("rival-easy")
	p.Until(`display.run(20); return game.state().seats?.[1].drops >= 2`)
	harness.Want(p, `$('.rim[data-seat="1"]').offsetWidth < $('.rim[data-seat="0"]').offsetWidth / 3`, true)
	harness.Want(p, `$(".round-clock").textContent.startsWith("2:5")`, true)

	p.Reload()
	p.Until(`display.run(5); return $(".invitation") && display.idle()`)
	harness.Want(p, `game.state().seats[1].drops >= 2 && $('.panel[data-seat="1"]').ariaLabel`, "Easy bot")
	p.Key(" ")
	harness.Want(p, `$(".count") !== null && heard.drop.length`, 0)

	p.Run(`finish()`)
	p.AwaitCard("result")
	harness.Want(p, `$("#title").textContent + heard.over.map(({ winner }) => winner)`, "Easy bot wins!1")
	verify(t, p)
	p.Press("again")
	p.Until(`$(".count") && game.state().rounds.length === 0 && $(".round-clock").textContent === "3:00"`)
}

func TestAScreenReaderHearsTheStonesThatThreaten(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Path: "/accrete/"})
	p.Run(`await startMatch({ rival: "hard" })`)
	p.Until(`game.step(120); await sleep(5); return /Stones about to fall: [1-9]/.test($("#announcer").textContent)`)
}
