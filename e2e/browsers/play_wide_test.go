//go:build wide

package browsers

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestAGameIsPlayedDrawnSavedAndResumedOffline(t *testing.T) {
	eachBrowser(t, func(t *testing.T, browser harness.Browser) {
		var h host
		p := harness.Open(t, harness.Options{Browser: browser, Path: "/accrete/", Wrap: h.wrap, Init: `listen()`})
		p.Run(`await game.restart({mode: "grand", seed: 5})`)
		play(t, p)
		wantBoardShown(t, p)

		p.Until(`(await navigator.serviceWorker.getRegistration())?.active?.state === "activated"`)
		p.AllowErrors("net::ERR_")
		played := p.State()
		for _, offline := range []bool{false, true} {
			h.offline.Store(offline)
			p.Goto("/accrete/")
			p.Until(`atRest()`)
			if got := p.State(); fmt.Sprint(places(got), got.Score) != fmt.Sprint(places(played), played.Score) {
				t.Fatalf("offline %v: the game came back as %+v, want %+v", offline, got, played)
			}
			wantBoardShown(t, p)
		}
		p.Click(p.BoardPoint(0.5))
		p.Until(`heard.drop.length === 1`)
	})
}

func places(s harness.State) (all [][3]float32) {
	for _, b := range s.Bodies {
		all = append(all, [3]float32{b.X, b.Y, b.R})
	}
	return all
}

// play drops by mouse and by keys until something has merged, and opens and closes the menu.
func play(t *testing.T, p *harness.Page) {
	for round := 0; round < 2 || p.State().Score == 0; round++ {
		p.Click(p.BoardPoint(0.3))
		p.Until(fmt.Sprintf(`heard.drop.length === %d && atRest()`, 2*round+1))
		p.Key(strings.Repeat(kb.ArrowRight, 5) + " ")
		p.Until(fmt.Sprintf(`heard.drop.length === %d && atRest()`, 2*round+2))
		// A key that is down for long enough glides on.
		if drops := p.Drops()[2*round:]; math.Abs(drops[0]-30) > 1 || drops[1] < drops[0]+9.9 {
			t.Fatalf("a click at 30, and five taps to the right, dropped at %v", drops)
		}
	}
	p.Key("p")
	p.Until(`game.paused`)
	p.Key(kb.Escape)
	p.Until(`!game.paused`)
}

// wantBoardShown looks at the screen for the sky, and for every piece in front of it.
func wantBoardShown(t *testing.T, p *harness.Page) {
	t.Helper()
	p.Run(`game.setAttribute("theme", "light")`)
	shot := p.ShootBoard(100)
	sky := shot.At(92, 100)
	if harness.ColorGap(sky, lightSky) > 40 {
		t.Errorf("the sky is %v", sky)
	}
	for _, b := range p.State().Bodies {
		// The rim is dark on every tier, and the sky is pale.
		darkest := 0.0
		for i := range 20 {
			darkest = max(darkest, harness.ColorGap(shot.At(b.X, b.Y+b.R*(1-float32(i)/100)), shot.At(99, b.Y)))
		}
		if darkest < 50 {
			t.Errorf("no piece is shown at %v, %v", b.X, b.Y)
		}
	}
	harness.Want(p, `$("canvas").getContext("webgl2").getError()`, 0)
	harness.Want(p, `heard.error.length`, 0)
}
