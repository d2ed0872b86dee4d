package e2e

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// uiMisfits lists what is wrong with the layout as it stands.
const uiMisfits = `
const faults = [];
const card = $("#card").hidden ? null : $("#card");
const scope = card ?? $(".stage");
const name = (e) => e.dataset.action ?? (e.id || e.className);
const parts = [...scope.querySelectorAll("button, input, #board, #score, #next, #ladder, .chip, .limit, .brand")]
	.filter((e) => e.offsetWidth > 0)
	.map((e) => ({ e, box: e.getBoundingClientRect() }));
const frame = (card ?? game).getBoundingClientRect();
if (frame.height > game.offsetHeight || frame.width > game.offsetWidth) faults.push("the card is cut off");
if (scope.scrollHeight > scope.clientHeight + 1 || scope.scrollWidth > scope.clientWidth + 1) faults.push("it scrolls");
for (const [i, { e, box }] of parts.entries()) {
	if (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom) {
		faults.push(name(e) + " is cut off");
	}
	if (e.matches("button, input") && Math.min(box.width, box.height) < 23.9) faults.push(name(e) + " is under 24 px");
	if (e.matches(".key") && e.scrollWidth > e.clientWidth + 1) faults.push(name(e) + " spills its words");
	for (const other of parts.slice(i + 1)) {
		const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
		const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
		if (across > 1 && down > 1) faults.push(name(e) + " overlaps " + name(other.e));
	}
}
return faults;`

// uiSize sets the element's size, and waits for the layout to follow.
func uiSize(p *harness.Page, width, height int) {
	p.Run(fmt.Sprintf(`game.style.cssText = "width: %dpx; height: %dpx";
		for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);`, width, height))
}

func TestBoardIsLargeAndUncoveredAtEverySize(t *testing.T) {
	// The element is sized off screen, where it lays itself out but spends nothing on drawing.
	p := uiOpen(t, harness.Options{Body: `<accrete-game></accrete-game>`, Lang: "es"})
	p.Run(`document.body.style.cssText = "margin: 5000px 0 0"; game.pause()`)
	for mode, aspect := range map[string]float64{"classic": 1, "daily": 100.0 / 150} {
		p.Run(`await game.restart({ mode: "` + mode + `" })`)
		for _, size := range [][2]int{{320, 568}, {568, 320}, {390, 844}, {800, 450}, {768, 1024}, {3840, 2160}} {
			uiSize(p, size[0], size[1])
			where := fmt.Sprint(mode, " in ", size)
			uiNone(t, p, where, uiMisfits)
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
