package paint

import (
	"math"
	"testing"
	"unsafe"
)

func TestShapeIsNineVec4s(t *testing.T) {
	if size := unsafe.Sizeof(Shape{}); size != 9*16 {
		t.Errorf("a Shape is %d bytes; the shader reads 144", size)
	}
}

func TestSagOfHalfTheLengthMakesAHalfCircle(t *testing.T) {
	var p Pen
	got, want := *p.Line(-2, 0, 2, 0, .1, White).Sag(2), *p.Arc(0, 0, 2, math.Pi, 2*math.Pi, .1, White)
	for i, pair := range [][2]float32{{got.x, want.x}, {got.y, want.y}, {got.cos, want.cos}, {got.w, want.w}, {got.curve, want.curve}} {
		if math.Abs(float64(pair[0]-pair[1])) > 1e-5 {
			t.Errorf("field %d: the line has %v, the arc %v", i, pair[0], pair[1])
		}
	}
}
