package judge

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// stage is a page that a test paints by hand.
type stage struct {
	canvas  image.Rectangle // in a viewport of 300 by 300
	cover   image.Rectangle
	painted []Disc
	hollow  bool // only the rims differ from the sky
	turned  bool // the canvas is upside down
}

func (s stage) photos(bodies []Disc) Photos {
	shoot := func(sky uint8, bodies []Disc) image.Image {
		picture := image.NewGray(image.Rect(0, 0, 300, 300))
		for i := range picture.Pix {
			pixel := image.Pt(i%300, i/300)
			if !pixel.In(s.canvas) || pixel.In(s.cover) {
				continue
			}
			x := 100 * (float32(pixel.X-s.canvas.Min.X) + 0.5) / float32(s.canvas.Dx())
			y := 100 * (float32(s.canvas.Max.Y-pixel.Y) - 0.5) / float32(s.canvas.Dy())
			if s.turned {
				x, y = 100-x, 100-y
			}
			picture.SetGray(pixel.X, pixel.Y, color.Gray{sky})
			for _, d := range bodies {
				if depth := float64(d.R) - Distance(d, Disc{X: x, Y: y}); depth > 0 && (!s.hollow || depth < 0.5) {
					picture.SetGray(pixel.X, pixel.Y, color.Gray{200})
				}
			}
		}
		return picture
	}
	left, top, right, bottom := float64(s.canvas.Min.X), float64(s.canvas.Min.Y), float64(s.canvas.Max.X), float64(s.canvas.Max.Y)
	corners := [4]mgl64.Vec2{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
	if s.turned {
		corners = [4]mgl64.Vec2{corners[2], corners[3], corners[0], corners[1]}
	}
	return Photos{
		Black: shoot(0, nil), White: shoot(255, nil), Empty: shoot(100, nil), Full: shoot(100, s.painted),
		Corners: corners, Bodies: bodies, Areas: [][4]float64{{0, 0, 1, 1}},
	}
}

func TestPhotosShowWhatAVisitorCanSee(t *testing.T) {
	bodies := []Disc{disc(20, 8, 8), disc(36, 8, 8), disc(80, 5, 5)}
	usual := image.Rect(50, 50, 250, 250)
	for name, test := range map[string]struct {
		stage
		visibility, pixels string
	}{
		"a clear view":               {stage{canvas: usual, painted: bodies}, "", ""},
		"bodies of the sky's colour": {stage{canvas: usual, painted: bodies, hollow: true}, "", ""},
		"upside down":                {stage{canvas: usual, painted: bodies, turned: true}, "", ""},
		"larger than the viewport":   {stage{canvas: image.Rect(-100, -200, 400, 300), painted: bodies}, "", ""},
		"a banner over the top":      {stage{canvas: usual, cover: image.Rect(0, 0, 300, 80), painted: bodies}, "", ""},
		"a banner over the bodies":   {stage{canvas: usual, cover: image.Rect(0, 215, 300, 300), painted: bodies}, "", "no body can be seen"},
		"half covered":               {stage{canvas: usual, cover: image.Rect(0, 0, 300, 150), painted: bodies}, "only 50%", ""},
		"half off the page":          {stage{canvas: image.Rect(-100, 50, 100, 250), painted: bodies}, "only 50%", ""},
		"small":                      {stage{canvas: image.Rect(0, 0, 120, 120), painted: bodies}, "too small", ""},
		"no bodies":                  {stage{canvas: usual}, "", "body 0 is at (20, 8)"},
		"one body elsewhere":         {stage{canvas: usual, painted: append(bodies[:2:2], disc(84, 5, 5))}, "", "body 2 is at (80, 5)"},
		"one body too large":         {stage{canvas: usual, painted: append(bodies[:2:2], disc(80, 5, 8))}, "", "beyond its radius"},
	} {
		photos := test.photos(bodies)
		wantFault(t, name, test.visibility, photos.Visibility())
		wantFault(t, name, test.pixels, photos.Pixels(box))
	}
	wantFault(t, "no size", "not displayed", stage{}.photos(nil).Visibility())
}

func TestEachBoardIsLookedForInItsOwnPartOfTheCanvas(t *testing.T) {
	photos := stage{canvas: image.Rect(0, 0, 300, 300), painted: []Disc{disc(10, 5, 5), disc(90, 5, 5)}}.
		photos([]Disc{disc(20, 10, 10), second(disc(80, 10, 10))})
	photos.Areas = [][4]float64{{0, 0, 0.5, 0.5}, {0.5, 0, 0.5, 0.5}}
	wantFault(t, "side by side", "", photos.Pixels(box))
	photos.Areas[1] = photos.Areas[0]
	wantFault(t, "in the other's part", "body 1", photos.Pixels(box))
}

func TestTheMiddleOfATiltedCanvasIsWhereItsDiagonalsCross(t *testing.T) {
	photos := Photos{Corners: [4]mgl64.Vec2{{100, 0}, {200, 0}, {300, 200}, {0, 200}}}
	if got := photos.onScreen(0.5, 0.5); math.Abs(got.X()-150) > 1e-6 || math.Abs(got.Y()-50) > 1e-6 {
		t.Errorf("got %v, want (150, 50)", got)
	}
}
