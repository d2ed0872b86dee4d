package input

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestAKeyThatTheGameTakesGoesNoFurther(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{Body: articleBody, Init: `noteKeysThatArrive()`})
	p.Click(p.BoardPoint(0.5))
	p.Key("s" + kb.ArrowLeft + "xp")
	p.AwaitCard("menu")
	p.Key(kb.ArrowDown + "p")
	p.AwaitCard("")
	harness.Want(p, `arrived.join()`, "keydown x,keypress x")
}

func TestEscapeClosesTheHostsDialog(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{
		Body: `<dialog><accrete-game style="width: 240px; height: 380px"></accrete-game></dialog>`,
	})
	const dialog = `document.querySelector("dialog")`
	p.Run(dialog + `.showModal(); await nextFrames(2)`)
	p.Click(p.BoardPoint(0.5))
	p.Key("p")
	p.AwaitCard("menu")
	p.Key(kb.Escape)
	p.AwaitCard("")
	harness.Want(p, dialog+`.open`, true)
	p.Key(kb.Escape)
	harness.Want(p, dialog+`.open || game.paused`, false)
}

func TestOurPageInAnArticlesFrameLetsTheReaderScroll(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{
		NoWait: true, Touch: true,
		Body: `<iframe src="/accrete/" width="290" height="440"></iframe><div style="height: 3000px"></div>`,
	})
	p.Until(`frames[0]?.document.querySelector("accrete-game")?.ready?.then(() => true)`)
	const x, y, drops = 150, 250, `frames[0].heard.drop.length`
	for name, scroll := range map[string]func(){
		"a swipe": func() { swipeUp(p, x, y) },
		"the wheel": func() {
			harness.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: y, DeltaX: 1, DeltaY: 50})
		},
	} {
		painted(p)
		scroll()
		p.Until(`scrollY > 0`)
		if n := harness.Eval[int](p, drops); n != 0 {
			t.Errorf("%s dropped %d pieces", name, n)
		}
		p.Until(`scrollTo(0, 0); await nextFrames(10); return scrollY === 0`)
	}
	p.Tap(x, y)
	p.Until(drops + ` === 1`)
}

func TestAFirstDragSidewaysAims(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{Body: articleBody, Touch: true})
	painted(p)
	x, y := p.BoardPoint(0.2)
	p.Touch("touchStart", x, y)
	for _, share := range []float64{0.4, 0.6, 0.8} {
		x, _ = p.BoardPoint(share)
		p.Touch("touchMove", x, y)
	}
	p.Touch("touchEnd")
	p.Until(`heard.drop.length === 1 && Math.abs(heard.drop[0].x - 80) < 1`)
}

func TestAReaderScrollsPastADemoAfterMutingIt(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Body: articleBody, Touch: true})
	p.Run(`game.setAttribute("autoplay", ""); await sleep(100)`)
	mute := p.Rect(`$("[data-action=mute]")`)
	p.Tap(mute.X+mute.Width/2, mute.Y+mute.Height/2)
	p.Until(`document.activeElement === game && sleep(100).then(() => true)`)
	x, y := p.BoardPoint(0.5)
	swipeUp(p, x, y)
	p.Until(`scrollY > 0`)
	harness.Want(p, `"autoplay" in $(".game").dataset`, true)
}
