package input

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

// articleBody is a long page with a game in its first screen.
const articleBody = `<p style="height: 40px; margin: 0">Text</p>
	<accrete-game mode="grand" style="height: 400px"></accrete-game><div style="height: 3000px"></div>`

func swipeUp(p *harness.Page, x, y float64) {
	p.Touch("touchStart", x, y)
	for i := range 5 {
		p.Touch("touchMove", x, y-float64(i+1)*20)
	}
	p.Touch("touchEnd")
}

// painted waits until the compositor, which routes touches, has the page's latest styles.
func painted(p *harness.Page) {
	p.Run(`nextFrames(3)`)
}

func TestAReleaseOutsideTheCanvasLeavesNoStuckAim(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Attrs: `mode="avalanche"`})
	x, y := p.BoardPoint(0.5)
	p.Do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft))
	p.Run(`display.run(20)`)
	p.Do(
		chromedp.MouseEvent(chromedp.MouseMoved, 1, 1, chromedp.ButtonLeft),
		chromedp.MouseEvent(chromedp.MouseReleased, 1, 1, chromedp.ButtonLeft),
	)
	poured := len(p.Drops())
	p.Run(`display.run(60)`)
	if after := len(p.Drops()); poured < 2 || after != poured {
		t.Errorf("%d drops while the button was held, and %d more after its release", poured, after-poured)
	}
}

func TestOnOurOwnPageTheFirstTouchPlays(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{Path: "/accrete/", Touch: true})
	painted(p)
	x, y := p.BoardPoint(0.2)
	p.Touch("touchStart", x, y)
	p.Touch("touchCancel")
	if drops := p.Drops(); len(drops) != 0 {
		t.Errorf("a cancelled touch dropped at %v", drops)
	}
	p.Touch("touchStart", x, y)
	x, y = p.BoardPoint(0.75)
	p.Touch("touchMove", x, y-30)
	p.Touch("touchEnd")
	p.Until(`heard.drop.length === 1 && Math.abs(heard.drop[0].x - 75) < 1`)

	p.Tap(x, y)
	p.Tap(x, y)
	painted(p)
	if !harness.Eval[bool](p, `visualViewport.scale === 1 && getSelection().isCollapsed`) {
		t.Error("a double tap zoomed or selected")
	}
}

func TestAReaderScrollsPastUntilTheGameIsChosen(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{Body: articleBody, Init: `noteTakenEvents()`})
	x, y := p.BoardPoint(0.5)
	p.Key(kb.ArrowLeft)

	p.Click(x, y)
	p.Run(`game.step(40)`)
	p.Key(" ")
	painted(p)
	if drops, top := p.Drops(), harness.Eval[float64](p, `scrollY`); len(drops) != 2 || top != 0 {
		t.Errorf("once chosen, a click and a key made drops at %v and scrolled by %v", drops, top)
	}

	p.Click(20, 20)
	p.Key(kb.ArrowLeft)

	p.Click(x, y)
	harness.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: "mouseWheel", X: x, Y: y, DeltaX: 1, DeltaY: 900,
	})
	p.Until(`scrollY >= 500 && document.activeElement !== game`)
	if taken, want := harness.Eval[[]bool](p, `taken`), []bool{false, true, false, false}; !slices.Equal(taken, want) {
		t.Errorf("of a key before, while and after it was chosen, and the wheel, the game took %v", taken)
	}
}

func TestAFingerScrollsPastUntilTheGameIsChosen(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{Body: articleBody, Touch: true})
	const touchAction = `getComputedStyle($("canvas")).touchAction`
	painted(p)
	x, y := p.BoardPoint(0.5)
	p.Tap(x, y)
	p.Until(`heard.drop.length === 1 && ` + touchAction + ` === "none"`)
	p.Run(`game.step(40)`)
	painted(p)
	swipeUp(p, x, y)
	p.Until(`heard.drop.length === 2 && scrollY === 0`)

	p.Tap(20, 20)
	p.Until(touchAction + ` !== "none"`)
	p.Run(`game.step(40)`)
	painted(p)
	swipeUp(p, x, y)
	p.Until(`scrollY > 0`)
	if drops := p.Drops(); len(drops) != 2 {
		t.Errorf("scrolling past dropped a piece: %v", drops)
	}
}

func TestKeysWorkAgainInAFrameAfterAClickElsewhere(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{
		NoWait: true,
		Body:   `<input style="height: 40px"><iframe src="/frame.html" width="290" height="400"></iframe>`,
		Files:  map[string]string{"/frame.html": harness.Script + `<accrete-game style="height: 380px"></accrete-game>`},
	})
	p.Until(`(window.inner = frames[0]?.document.querySelector("accrete-game"))?.ready?.then(() => true)`)
	for round := range 2 {
		p.Click(30, 30)
		p.Run(`inner.step(40)`)
		p.Key("s")
		p.Click(150, 280)
		p.Run(`inner.step(40)`)
		p.Key("s")
		if drops := harness.Eval[int](p, `frames[0].heard.drop.length`); drops != 2*(round+1) {
			t.Errorf("round %d: %d drops", round, drops)
		}
	}
	if typed := harness.Eval[string](p, `document.querySelector("input").value`); typed != "ss" {
		t.Errorf("the page's field has %q", typed)
	}
}

func TestAGamepadAimsDropsAndOpensTheMenu(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{Attrs: `standalone mode="grand"`, Init: `fakePad(false)`})
	p.Until(`display.idle()`)
	p.Run(`plugInPad(); window.requests = display.requests`)
	p.Until(`pad.reads > 10`)
	if !harness.Eval[bool](p, `display.requests === requests`) {
		t.Error("a gamepad at rest asks for frames")
	}
	p.Run(`display.take(); pad.axes[0] = 1; await tapPad(4); display.run(60); pad.axes[0] = 0; await tapPad(0)`)
	if drops := p.Drops(); len(drops) != 1 || slices.Min(drops) < 85 {
		t.Errorf("a second of the stick to the right and a press dropped at %v", drops)
	}
	for _, paused := range []bool{true, false} {
		if harness.Eval[bool](p, `await tapPad(9); return game.paused`) != paused {
			t.Errorf("the start button did not make paused %v", paused)
		}
	}
}

func TestAnOddGamepadIsIgnoredUntilItMoves(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{
		Attrs: `standalone mode="grand"`,
		Init:  `fakePad(); pad.mapping = ""; pad.axes[0] = -1; pad.buttons[14].pressed = true`,
	})
	p.Until(`pad.reads > 10 && display.idle()`)
	p.Run(`display.take(); display.run(60); await tapPad(0); game.step(60)`)
	p.Run(`pad.axes[0] = 1; await tapPad(4); display.run(60); pad.axes[0] = -1; await tapPad(4); display.run(60); await tapPad(0)`)
	if drops := p.Drops(); len(drops) != 2 || drops[0] != 50 || drops[1] < 85 {
		t.Errorf("at rest, and after a push to the right, it dropped at %v", drops)
	}
}
