package view

import "testing"

func TestObstaclesAreDrawnAsMarksAndNotAsBodies(t *testing.T) {
	obstacles := []any{
		object{"x": 50.0, "y": 60.0, "r": 3.0},
		object{"points": []any{[]any{0.0, 50.0}, []any{30.0, 40.0}, []any{40.0, 42.0}}},
	}
	s := sceneStage(t, object{"obstacles": obstacles}, piece(1, 20, 80))
	// A rim and a face for the peg and for each segment, and the peg's glint.
	for range 2 {
		if f := s.step(); len(f.Bodies) != 1 || len(f.Marks.Shapes) != 7 {
			t.Errorf("the frame has %d bodies and %d marks", len(f.Bodies), len(f.Marks.Shapes))
		}
	}
	if f := s.view.Frame(sceneStage(t, object{}).Game, s.moment); len(f.Marks.Shapes) != 0 {
		t.Errorf("the next board still has %d marks", len(f.Marks.Shapes))
	}
}
