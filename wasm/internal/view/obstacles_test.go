package view

import (
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

func peg(x, y, r float64) object { return object{"x": x, "y": y, "r": r} }

func shelf() object { return object{"points": []any{[]any{20.0, 40.0}, []any{80.0, 40.0}}, "r": 1.5} }

func with(o object, key string, value float64) object {
	o[key] = value
	return o
}

// everyObstacle has a peg and a rail of each material, all under x = 50.
func everyObstacle() []object {
	return []object{
		peg(51, 40, 5), with(peg(51, 40, 5), "restitution", .8), with(peg(51, 40, 5), "friction", 0),
		shelf(), with(shelf(), "restitution", .8), with(shelf(), "friction", 0),
	}
}

func scenery(f *Frame) []paint.Shape {
	var pen paint.Pen
	f.PaintScenery(&pen)
	return pen.Shapes
}

func TestEachMaterialLooksItsOwn(t *testing.T) {
	var seen [][]paint.Shape
	for _, o := range everyObstacle() {
		shapes := scenery(sceneStage(t, object{"obstacles": []any{o}}).frame())
		if len(shapes) == 0 || slices.ContainsFunc(seen, func(s []paint.Shape) bool { return slices.Equal(s, shapes) }) {
			t.Errorf("%v is not drawn, or is drawn like another", o)
		}
		seen = append(seen, shapes)
	}
}

func TestObstaclesAddNothingToAFrame(t *testing.T) {
	var pegs []any
	for i := range game.MaxSegments {
		pegs = append(pegs, peg(float64(i%100), float64(i/100)/2, .1))
	}
	s := sceneStage(t, object{"obstacles": pegs}, piece(1, 20, 80))
	f := s.step()
	if baked := len(scenery(f)); len(f.Bodies) != 1 || len(f.Marks.Shapes) != 0 || baked != 2*len(pegs) {
		t.Errorf("the frame has %d bodies and %d marks, and %d shapes are baked", len(f.Bodies), len(f.Marks.Shapes), baked)
	}
	if f := s.view.Frame(sceneStage(t, object{}).Game, s.moment); len(scenery(f)) != 0 {
		t.Error("the next board still has obstacles")
	}
}

func TestAnObstacleAnswersAHitUnlessMotionIsReduced(t *testing.T) {
	for _, o := range everyObstacle() {
		for _, reduced := range []bool{false, true} {
			s := sceneStage(t, object{"obstacles": []any{o}}, piece(1, 50, 80))
			s.moment.ReducedMotion = reduced
			answered := false
			for range 60 {
				answered = len(s.step().Marks.Shapes) > 0 || answered
			}
			if answered == reduced {
				t.Errorf("%v, with reduced motion %v: answered is %v", o, reduced, answered)
			}
			if f := s.rest(t); len(f.Marks.Shapes) != 0 {
				t.Errorf("%v leaves %d marks on a board at rest", o, len(f.Marks.Shapes))
			}
		}
	}
}
