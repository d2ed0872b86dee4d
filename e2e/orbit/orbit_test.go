package orbit

import (
	"math"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
)

// around is the point of the viewport at an angle from the board's middle, and a share of its width from there.
func around(p *harness.Page, degrees, share float64) (x, y float64) {
	box := p.Rect(`$("canvas")`)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return box.X + box.Width*(0.5+share*sin), box.Y + box.Height*(0.5-share*cos)
}

func TestEachDeviceDropsAtItsAngleAndTheRecordHolds(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Path: "/accrete/", Touch: true, Init: `fakePad(false);`})
	p.Run(`await game.restart({ mode: "orbit", seed: 3 }); display.run(2)`)
	var want []float64
	dropped := func(angle float64) {
		t.Helper()
		want = append(want, angle)
		p.Until(`display.run(Infinity); return display.idle()`)
		if got := p.Drops(); len(got) != len(want) || math.Abs(got[len(got)-1]-angle) > 1 {
			t.Fatalf("the drops are at %v, want %v", got, want)
		}
	}

	p.Click(around(p, 135, 0.3))
	dropped(135)

	// A thumb goes half-way round, close to the core, before it lifts.
	for i, phase := range []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove"} {
		x, y := around(p, 110+90*float64(i), 0.2)
		p.Touch(phase, x, y)
	}
	p.Touch("touchEnd")
	dropped(290)

	p.Run(`plugInPad(); pad.axes = [0, 1]; await tapPad(0); pad.axes = [0, 0]; await tapPad(13); pad.connected = false`)
	dropped(180)

	p.Key("aaa ")
	dropped(165)
	p.Until(`/^Holding \w+, over .+, at 165 degrees\.$/.test($("#announcer").textContent.replace(/.*Holding/, "Holding"))`)

	r, err := record.Parse(harness.Eval[string](p, `game.record()`))
	if err != nil {
		t.Fatal(err)
	}
	if v := record.Verify(r); v.Err != nil || r.Mode != game.Orbit || game.HashText(v.Hash) != p.State().Hash {
		t.Errorf("the record of %s gives %+v", r.Mode.Name, v)
	}
}

func TestAChainIsMultipliedAndSpoken(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{})
	p.Run(`await game.load({ mode: "orbit", bodies: [
		{ x: 97, y: 112, tier: 0 }, { x: 103, y: 112, tier: 0 }, { x: 100, y: 121, tier: 1 },
	] }); display.run(Infinity)`)
	harness.Want(p, `heard.merge.map((merge) => merge.points).join()`, "1,6")
	p.Until(`$("#announcer").textContent.includes("Chain, times 2. Made Moon, plus 7.")`)
}

func TestAHintIsAnAngleAndAutoplayFliesRound(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Attrs: `mode="orbit" seed="5"`})
	p.Run(`for (const angle of [200, 230, 260]) { game.drop(angle); display.run(Infinity) }`)
	hint := harness.Eval[float64](p, `game.hint()`)
	p.Run(`$("canvas").focus()`)
	if p.Key(" "); p.Drops()[3] != math.Mod(hint, 360) {
		t.Errorf("the hint was %v, and the key dropped at %v", hint, p.Drops()[3])
	}
	p.Run(`game.setAttribute("autoplay", "")`)
	p.Until(`display.run(60); return heard.drop.length >= 7 && game.state().score > 0`)
}
