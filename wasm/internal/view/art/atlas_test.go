package art

import (
	"image"
	"testing"
)

func TestStripsNeverOverlapOrLeaveTheTexture(t *testing.T) {
	for _, scale := range []float32{.01, 1, 7, 26, 1e6} {
		for _, growth := range []float32{0, 5} {
			var diameters [Strips]float32
			for i := range diameters {
				diameters[i] = scale * (8 + growth*float32(i))
			}
			a := NewAtlas(&diameters)
			var placed []image.Rectangle
			for i, c := range a.cells {
				strip := image.Rect(c.x, c.y, c.x+c.side*cellsInStrip, c.y+c.side)
				if strip.Empty() || !strip.In(image.Rect(0, 0, min(a.Width, maxSide), min(a.Height, maxSide))) {
					t.Errorf("scale %v: strip %d is %v in %d × %d", scale, i, strip, a.Width, a.Height)
				}
				for _, other := range placed {
					if strip.Overlaps(other) {
						t.Errorf("scale %v: %v overlaps %v", scale, strip, other)
					}
				}
				placed = append(placed, strip)
			}
		}
	}
}

func TestAPhoneGetsATexelForEveryPixel(t *testing.T) {
	const pixelsPerUnit = 11 // a board 366 px wide, at three device pixels each
	var diameters [Strips]float32
	for i, r := range []float32{3.75, 5, 6.75, 7.75, 10, 12.5, 14.5, 17.5, 20, 24.5, 29} {
		diameters[i] = 2 * r * pixelsPerUnit
	}
	for i, c := range NewAtlas(&diameters).cells {
		if float32(c.side) < diameters[i] {
			t.Errorf("tier %d is %v px wide and baked at %d", i, diameters[i], c.side)
		}
	}
}
