package app

import "testing"

func TestAnImpactSaysWhatWasHit(t *testing.T) {
	for material, peg := range map[string]object{
		"none":     {"x": 90.0},
		"plain":    {"x": 50.0},
		"springy":  {"x": 50.0, "restitution": 0.8},
		"slippery": {"x": 50.0, "friction": 0.0},
	} {
		peg["y"], peg["r"] = 40.0, 5.0
		r := openGame(t, object{})
		r.must("load", object{"obstacles": []any{peg}, "bodies": []any{object{"x": 51.0, "y": 80.0, "r": 4.0}}})
		r.wait(1)
		if impacts := r.heard("impact"); len(impacts) == 0 || impacts[0]["material"] != material {
			t.Errorf("a ball that falls toward %v makes the impacts %v, want %s first", peg, impacts, material)
		}
	}
}
