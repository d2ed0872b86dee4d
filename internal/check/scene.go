package check

import (
	"encoding/json"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/internal/check/baseline"
	"github.com/accrete-game/accrete/internal/check/judge"
	"github.com/accrete-game/accrete/physics"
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
	return Scene{Name: "Classic's opening", World: worldOf(game.Classic), Start: `await game.restart({mode: "classic", seed: 1})`}
}

// NewScene takes a scene as its JSON text, and as what game.ReadScene made of that.
func NewScene(name string, text []byte, scene *game.Scene) Scene {
	literal, _ := json.Marshal(string(text)) // a string always marshals
	return Scene{Name: name, World: worldOf(scene.Mode), Start: "await game.load(JSON.parse(" + string(literal) + "))"}
}

func worldOf(mode *game.Mode) judge.World {
	vector := func(p physics.Point) mgl64.Vec2 { return mgl64.Vec2{float64(p.X), float64(p.Y)} }
	world := judge.World{Width: mode.Width, Height: mode.Height, Gravity: mode.Gravity}
	if mode.Attracts {
		world.Attractor = new(vector(mode.Attractor))
	}
	for _, o := range mode.Solids() {
		for i := range o.Segments() {
			from, to := o.Segment(i)
			world.Obstacles = append(world.Obstacles, judge.Obstacle{From: vector(from), To: vector(to), R: float64(o.R)})
		}
	}
	return world
}
