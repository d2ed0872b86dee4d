package check

import (
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/internal/check/judge"
)

func TestAScenesShapesReachTheJudge(t *testing.T) {
	got := worldOf(scenetest.Read(t, `{"bodies": [], "attractor": {"x": 5, "y": 6}, "obstacles": [
		{"x": 50, "y": 60, "r": 3, "restitution": 0.8}, {"points": [[0, 90], [30, 80], [40, 82]], "r": 1}]}`).Mode)
	want := judge.World{Width: 100, Height: 100, Gravity: 250, Attractor: &mgl64.Vec2{5, 6}, Obstacles: []judge.Obstacle{
		{From: mgl64.Vec2{50, 60}, To: mgl64.Vec2{50, 60}, R: 3},
		{From: mgl64.Vec2{0, 90}, To: mgl64.Vec2{30, 80}, R: 1},
		{From: mgl64.Vec2{30, 80}, To: mgl64.Vec2{40, 82}, R: 1},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
