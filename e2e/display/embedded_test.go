package display

import (
	"fmt"
	"math"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestTheBoardIsSharpAndTheAimTrueUnderAnyTransform(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{
		Width: 500, Height: 500,
		Body: `<div><accrete-game mode="grand" style="width: 200px; height: 240px"></accrete-game></div>`,
	})
	// across and down are where the aim 30 lies in the box that the board covers.
	for i, c := range []struct {
		style               string
		scale, across, down float64
	}{
		{"transform: scale(2); transform-origin: 0 0", 2, 0.3, 0.5},
		{"zoom: 2", 2, 0.3, 0.5},
		{"transform: scaleX(-1)", 1, 0.7, 0.5},
		{"transform: translate(50px) rotate(90deg)", 1.5, 0.5, 0.3},
		{"transform: scale(0.8)", 1, 0.3, 0.5},
	} {
		p.Run(`game.parentElement.style = "width: 200px; ` + c.style + `"; await game.restart()`)
		box := p.Rect(`$("canvas")`)
		p.Click(box.X+c.across*box.Width, box.Y+c.down*box.Height)
		if x := p.Drops()[i]; math.Abs(x-30) > 1.5 {
			t.Errorf("under %s, a click at 30 dropped at %v", c.style, x)
		}
		p.Until(fmt.Sprintf(`Math.abs($("canvas").width / $("canvas").clientWidth - %v) < 0.03`, c.scale))
	}
}
