//go:build wide

package display

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestAPrintedPageShowsTheBoard(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{
		Body: `<accrete-game theme="light" style="width: 300px; height: 440px"></accrete-game><div style="height: 2000px"></div>`,
	})
	p.Until(`game.state().step > 0 && display.idle()`)
	x, y := p.BoardPoint(0.1)
	for _, scrolled := range []int{0, 1000} {
		p.Run(fmt.Sprintf(`scrollTo(0, %d); await nextFrames(3)`, scrolled))
		const margin = 0.4 * 96 // the default, in pixels
		render := exec.CommandContext(t.Context(), "pdftoppm", "-png", "-r", "96", "-singlefile", "-")
		render.Stdin = bytes.NewReader(harness.Call(p, page.PrintToPDF, page.PrintToPDFParams{}).Data)
		out, err := render.Output()
		if err != nil {
			t.Fatal(err)
		}
		sheet, err := png.Decode(bytes.NewReader(out))
		if err != nil {
			t.Fatal(err)
		}
		if got := sheet.At(int(x+margin), int(y+margin)); harness.ColorGap(got, color.Black) < 150 || harness.ColorGap(got, color.White) < 15 {
			t.Errorf("scrolled by %d, the sky is printed as %v", scrolled, got)
		}
	}
}

func TestAGameInViewGetsBackTheContextThatLaterOnesTook(t *testing.T) {
	for _, browser := range []harness.Browser{harness.Chromium, harness.WebKit} {
		t.Run(browser.String(), func(t *testing.T) {
			p := harness.Open(t, harness.Options{
				Browser: browser, Init: `listen()`, NoSpy: true,
				Body: strings.Repeat(`<accrete-game style="width: 240px; height: 300px"></accrete-game>`, 18),
			})
			p.AllowErrors("too many active WebGL contexts")
			p.Run(`visitEachGame()`)
			const lost = `$("canvas").getContext("webgl2").isContextLost()`
			p.Until(lost)
			p.Run(`game.scrollIntoView()`)
			p.Until(`!` + lost)
			p.Click(p.BoardPoint(0.5))
			p.Until(`heard.drop.length === 1 && game.state().bodies.every((body) => body.y < 40)`)
		})
	}
}
