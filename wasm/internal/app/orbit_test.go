package app

import (
	"testing"

	"github.com/accrete-game/accrete/wasm/internal/input"
)

func TestEveryDeviceAimsOrbitByAngle(t *testing.T) {
	r := openGame(t, object{"mode": "orbit"})
	point := func(x, y float32) func() { return func() { r.app.Pointer(input.Moved, 1, x, y) } }
	tilt := func(x, y float32) func() { return func() { r.app.Pad(0, x, y, 0); r.wait(0.5) } }
	for _, c := range []struct {
		name string
		do   func()
		want float32
	}{
		{"nothing", func() {}, 0},
		{"the left arrow, across the top", func() { r.key("ArrowLeft") }, 355},
		{"the right arrow, back again", func() { r.key("ArrowRight"); r.key("ArrowRight") }, 5},
		{"a pointer on the right", point(0.9, 0.5), 90},
		{"a pointer in the middle of the core", point(0.499, 0.5), 90},
		{"a pointer outside the lower left corner", point(-0.25, 1.25), 225},
		{"a stick held down", tilt(0, 1), 180},
		{"a stick held left", tilt(-0.9, 0), 270},
		{"a stick that springs back", tilt(0.3, 0.1), 270},
	} {
		c.do()
		r.must("release")
		if gap := r.game().Mode().AimGap(r.app.table.seat.Aim(), c.want); max(gap, -gap) > 0.01 {
			t.Errorf("after %s the aim is %v, want %v", c.name, r.app.table.seat.Aim(), c.want)
		}
	}
	r.rest()
	r.expectHud(object{"round": true, "aim": 270})
	r.key(" ")
	if r.collect(); len(r.heard("drop")) != 1 || r.heard("drop")[0]["x"] != 270.0 || r.game().Bodies()[0].X > 21 {
		t.Errorf("the drop is %v, at %+v", r.heard("drop"), r.game().Bodies())
	}
}
