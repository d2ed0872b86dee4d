package display

import (
	"image/color"
	"math"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/internal/spy"
)

// shootScene loads a scene into a paused game, and photographs it once it is drawn.
func shootScene(p *harness.Page, scene string, width float64) harness.BoardShot {
	p.Run(`await game.load(` + scene + `)`)
	return p.ShootBoard(width)
}

// pixelsPage opens a paused game with nothing laid over its canvas.
func pixelsPage(t *testing.T, o harness.Options) *harness.Page {
	p := harness.Open(t, o)
	p.Run(`showOnlyTheCanvas()`)
	return p
}

func TestPixelsShowEachPieceWhereTheBufferSays(t *testing.T) {
	const scene = `sixTiersAndABall()`
	for _, c := range []struct {
		theme   string
		density float64
		sky     color.RGBA // a third of the way down, roughly
	}{{"light", 1, color.RGBA{0xc8, 0xd4, 0xff, 0xff}}, {"dark", 2, color.RGBA{0x20, 0x1c, 0x54, 0xff}}} {
		t.Run(c.theme, func(t *testing.T) {
			p := pixelsPage(t, harness.Options{Attrs: `theme="` + c.theme + `"`, Width: 340, Height: 560, Scale: c.density})
			sky, shot := shootScene(p, `{bodies: []}`, 100), shootScene(p, scene, 100)
			if got := shot.Around(spy.Disc{X: 58, Y: 68}, 0, 0); harness.ColorGap(got, c.sky) > 30 {
				t.Errorf("the sky is %v, want about %v", got, c.sky)
			}
			discs := p.Drawn()
			if len(discs) != 7 {
				t.Fatalf("the buffer holds %d bodies, want 7", len(discs))
			}
			for i, d := range discs {
				// The margin is in device pixels, so a canvas that is stretched to a dense screen fails.
				const spokes, margin = 90, 2
				edge, shown := float64(d.R)*shot.Scale, 0
				for k := range spokes {
					angle := 2 * math.Pi * float64(k) / spokes
					if harness.ColorGap(shot.Around(d, edge+margin, angle), sky.Around(d, edge+margin, angle)) > 0 {
						t.Fatalf("body %d is drawn beyond its radius, at angle %.2f", i, angle)
					}
					if harness.ColorGap(shot.Around(d, edge-margin, angle), sky.Around(d, edge-margin, angle)) > 8 {
						shown++
					}
				}
				// Here and there a world has the colour of the sky behind it.
				if shown < spokes*9/10 {
					t.Errorf("body %d reaches its radius at only %d of %d angles", i, shown, spokes)
				}
			}
			checkSoftEdge(t, sky, shot, discs[5])
		})
	}
}

// checkSoftEdge wants the pixels that a disc's edge crosses to be blends of it and the sky.
func checkSoftEdge(t *testing.T, sky, shot harness.BoardShot, d spy.Disc) {
	const spokes = 200
	edge, blends := float64(d.R)*shot.Scale, 0
	for k := range spokes {
		angle := 2 * math.Pi * float64(k) / spokes
		behind := sky.Around(d, edge, angle)
		share := harness.ColorGap(shot.Around(d, edge, angle), behind) / harness.ColorGap(shot.Around(d, edge-1.5, angle), behind)
		if share > .15 && share < .85 {
			blends++
		}
	}
	if blends < spokes/3 {
		t.Errorf("%d of %d pixels on the edge are blends: it is jagged", blends, spokes)
	}
}

func TestTiersDifferWithoutColourAt24Pixels(t *testing.T) {
	p := pixelsPage(t, harness.Options{Attrs: `mode="grand"`, Width: 320, Height: 568})
	// Each tier is boiled down to a grid of greys, less their mean: what is left is pattern.
	const side = 24
	var patterns [11][]float64
	shot := shootScene(p, `everyTier()`, 100)
	for tier, d := range p.Drawn() {
		mean := 0.0
		for cell := range side * side {
			x, y := (float64(cell%side)+.5)/side*2-1, (float64(cell/side)+.5)/side*2-1
			if r := math.Hypot(x, y); r < .85 {
				grey, _, _, _ := color.GrayModel.Convert(shot.Around(d, r*float64(d.R)*shot.Scale, math.Atan2(y, x))).RGBA()
				patterns[tier] = append(patterns[tier], float64(grey)/257)
				mean += float64(grey) / 257
			}
		}
		for i := range patterns[tier] {
			patterns[tier][i] -= mean / float64(len(patterns[tier]))
		}
	}
	for a := range patterns {
		for b := range a {
			var ab, aa, bb float64
			for i, x := range patterns[a] {
				y := patterns[b][i]
				ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
			}
			// One picture in two colours would correlate fully.
			if likeness := ab / math.Sqrt(aa*bb); !(likeness < .8) {
				t.Errorf("in grey, tiers %d and %d correlate by %.2f", b, a, likeness)
			}
		}
	}
}

func TestABusyFrameTakesAtMostFourDrawCalls(t *testing.T) {
	p := harness.Open(t, harness.Options{Width: 320, Height: 568})
	p.Run(`game.pause(); await game.load({mode: "grand", bodies: [{x: 25, y: 25, tier: 9}, {x: 74, y: 25, tier: 9}]})`)
	p.ShootBoard(100) // lets the baking pass
	before := p.Counts()
	p.Run(`game.resume()`)
	p.Until(`game.state().step > 10`)
	after := p.Counts()
	frames, draws := after.Frames-before.Frames, after.Draws-before.Draws
	if p.State().Score != 55 || frames == 0 || draws > 4*frames {
		t.Errorf("%d draw calls in %d frames, with a score of %d; want a sun to be made", draws, frames, p.State().Score)
	}
}
