package browsers

import (
	"image/color"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// lightSky is the light theme's, a third of the way down.
var lightSky = color.RGBA{0xc8, 0xd4, 0xff, 0xff}

func TestNoShaderHasAFlatVarying(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Init: `noteShaders()`})
	harness.Want(p, `shaders.length > 0 && !shaders.some((source) => /^\s*flat\s/m.test(source))`, true)
}

func TestACanvasBeyondTheGPUsLimitIsClampedAndShowsTheWholeBoard(t *testing.T) {
	for name, limit := range map[string]string{"of a side": `limitSide(128)`, "of the area": `limitArea(10_000)`} {
		t.Run(name, func(t *testing.T) {
			p := harness.OpenPhone(t, harness.Options{Attrs: `theme="light"`, Init: limit})
			p.Run(`await game.load({gravity: 0, bodies: [{x: 85, y: 85, tier: 5}]}); await nextFrames(3)`)
			harness.Want(p, `$("canvas").getContext("webgl2").drawingBufferWidth <= 128`, true)
			box, screen := p.Rect(`$("canvas")`), p.Screenshot()
			at := func(x, y float64) color.Color { return screen.At(int(box.X+x*box.Width), int(box.Y+(1-y)*box.Height)) }
			if sky, piece := at(0.5, 0.68), at(0.85, 0.75); harness.ColorGap(sky, lightSky) > 30 || harness.ColorGap(piece, lightSky) < 50 {
				t.Errorf("the sky is %v, and the piece in the far corner %v", sky, piece)
			}
		})
	}
}

func TestAnEmbedWithNoHeightHasOneWithoutIntrinsicSizes(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Body: `<accrete-game style="contain-intrinsic-size: none"></accrete-game>`})
	harness.Want(p, `game.offsetHeight`, 600)
}
