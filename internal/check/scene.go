package check

import (
	"encoding/json"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/internal/check/baseline"
	"github.com/accrete-game/accrete/internal/check/judge"
)

// Scene is a board to check.
type Scene struct {
	Name     string
	World    judge.World
	Start    string             // statements that set the board up in game, which is paused; they may await
	Baseline *baseline.Baseline // how it must go, if that is known
}

// Opening is Classic's first three pieces.
func Opening() Scene {
	return Scene{Name: "Classic's opening", World: box(game.Classic), Start: `await game.restart({mode: "classic", seed: 1})`}
}

// NewScene takes a scene as its JSON text, and as what game.ReadScene made of that.
func NewScene(name string, text []byte, scene *game.Scene) (Scene, error) {
	literal, _ := json.Marshal(string(text)) // a string always marshals
	world, err := withShapes(box(scene.Mode), text)
	return Scene{Name: name, World: world, Start: "await game.load(JSON.parse(" + string(literal) + "))"}, err
}

func box(mode *game.Mode) judge.World {
	return judge.World{Width: mode.Width, Height: mode.Height, Gravity: mode.Gravity}
}

// withShapes adds a scene's obstacles and attractor to its box.
func withShapes(world judge.World, text []byte) (judge.World, error) {
	var scene struct {
		Attractor *struct{ X, Y float64 }
		Obstacles []struct {
			X, Y, R float64
			Points  []mgl64.Vec2
		}
	}
	err := json.Unmarshal(text, &scene)
	if a := scene.Attractor; a != nil {
		world.Attractor = &mgl64.Vec2{a.X, a.Y}
	}
	for _, o := range scene.Obstacles {
		if o.Points == nil {
			o.Points = []mgl64.Vec2{{o.X, o.Y}, {o.X, o.Y}}
		}
		for i := 1; i < len(o.Points); i++ {
			world.Obstacles = append(world.Obstacles, judge.Obstacle{From: o.Points[i-1], To: o.Points[i], R: o.R})
		}
	}
	return world, err
}
