package menus

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// resizeGame sets the element's size, and waits for the layout to follow.
func resizeGame(p *harness.Page, width, height int) {
	p.Run(fmt.Sprintf(`game.style.cssText = "width: %dpx; height: %dpx"; await nextFrames(2)`, width, height))
}

func TestBoardIsLargeAndUncoveredAtEverySize(t *testing.T) {
	// The element is sized off screen, where it lays itself out but spends nothing on drawing.
	p := harness.OpenPhone(t, harness.Options{Body: `<accrete-game></accrete-game>`, Lang: "es"})
	p.Run(`document.body.style.cssText = "margin: 5000px 0 0"; game.pause()`)
	for mode, aspect := range map[string]float64{"classic": 1, "daily": 100.0 / 150} {
		p.Run(`await game.restart({ mode: "` + mode + `" })`)
		for _, size := range [][2]int{{320, 568}, {568, 320}, {390, 844}, {800, 450}, {768, 1024}, {3840, 2160}} {
			resizeGame(p, size[0], size[1])
			where := fmt.Sprint(mode, " in ", size)
			p.WantNone(where, `misfits()`)
			board := p.Rect(`$("canvas")`)
			if off := board.Width - aspect*board.Height; off < -0.1 || off > 0.1 {
				t.Errorf("%s: the canvas is %v by %v, not in the shape of the box", where, board.Width, board.Height)
			}
			if most := min(float64(size[0]), aspect*float64(size[1])); board.Width < 0.78*most {
				t.Errorf("%s: the board is %v wide, where %v would fit without a HUD", where, board.Width, most)
			}
		}
	}
}

func TestInASmallFrameTheBoardTakesMostOfTheHeightOrTheWidth(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Body: `<accrete-game></accrete-game>`})
	p.Run(`document.body.style.cssText = "margin: 5000px 0 0"; game.pause()`)
	check := func(what string) {
		for _, size := range [][2]int{{300, 250}, {300, 400}, {336, 280}, {728, 250}} {
			resizeGame(p, size[0], size[1])
			p.WantNone(fmt.Sprint(what, " in ", size), `misfits()`)
			// The result card scales the board down, which its layout does not show.
			board := harness.Eval[[2]float64](p, `[$("canvas").offsetWidth, $("canvas").offsetHeight]`)
			if max(board[0]/float64(size[0]), board[1]/float64(size[1])) < 0.85 {
				t.Errorf("%s in %v: the board is %v", what, size, board)
			}
		}
	}
	for _, mode := range []string{"avalanche", "daily", "grand", "classic"} {
		p.Run(`await game.restart({ mode: "` + mode + `" })`)
		check(mode)
	}
	p.Run(`finish()`)
	check("the result")
	p.Until(`$("[data-action=watch]").ariaDisabled === null`)
	p.Run(`press("watch")`)
	p.Until(`$("[part=game]").dataset.phase === "replay"`)
	check("a replay")
}

func TestFaultNoticeCoversNoControl(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: `mode="grand" theme="sepia"`})
	p.Until(`$(".notice")?.getBoundingClientRect().bottom <= $(".score").getBoundingClientRect().top`)
	p.WantNone("under a notice", `misfits()`)
}
