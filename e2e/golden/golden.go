// Package golden holds the runs whose hashes must be the same on every platform. It imports
// nothing of the browser, so its test is quick to build for another processor.
package golden

import (
	_ "embed"
	"encoding/json"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

//go:embed hashes.json
var hashesFile []byte

// Hashes returns the hash that each run must end with, by name.
func Hashes() (hashes map[string]string, err error) {
	err = json.Unmarshal(hashesFile, &hashes)
	return hashes, err
}

// A Run starts from a scene, or else from a mode and a seed. It makes each drop and takes Steps
// after it, and then takes Steps once more.
type Run struct {
	Name  string         `json:"name"`
	Scene map[string]any `json:"scene"`
	Mode  string         `json:"mode"`
	Seed  uint32         `json:"seed"`
	Drops []float32      `json:"drops"`
	Steps int            `json:"steps"`
}

// Runs between them reach every path of the solver and every mode.
func Runs() []Run {
	sleeping := scenes.Pile(1000, 200, 1)
	sleeping.Config.Sleep = true
	elastic := scenes.Board(2)
	elastic.Config.Restitution, elastic.Config.Friction = 1, 0
	fast := scenes.Pile(60, 60, 3)
	fast.Config.Gravity, fast.Config.Friction, fast.Bodies[7].VX = 10_000, 2, 5000
	weightless := scenes.Crush(4)
	weightless.Config.Gravity, weightless.Bodies[41].VY = 0, -80
	heap := scenes.Scene{Config: physics.Config{Width: 60, Height: 45, Gravity: 250, Friction: 0.3, Sleep: true}}
	for range 31 {
		heap.Bodies = append(heap.Bodies, physics.Body{X: 30, Y: 20, R: 5})
	}

	bumpers := scenes.Pegs(60, 4, 5)
	bumpers.Config.Sleep, bumpers.Obstacles[30].Restitution, bumpers.Bodies[9].VY = true, new(float32(0.9)), -5000
	bumpers.Obstacles = append(bumpers.Obstacles, physics.Rail(0, physics.Point{Y: 60}, physics.Point{X: 30, Y: 5}, physics.Point{X: 64, Y: 60}))
	core := scenes.Core(100, 70, 6)
	core.Config.Sleep, core.Config.Restitution, core.Bodies[1] = true, 0.6, core.Bodies[0]

	beside := scenes.BesideAPile(100, 8)
	beside.Config.Sleep = true

	runs := []Run{
		{Name: "board", Scene: scenes.Board(1).Tree(), Steps: 480},
		{Name: "crush", Scene: scenes.Crush(1).Tree(), Steps: 480},
		{Name: "pile", Scene: sleeping.Tree(), Steps: 300},
		{Name: "elastic", Scene: elastic.Tree(), Steps: 480},
		{Name: "fast", Scene: fast.Tree(), Steps: 120},
		{Name: "weightless", Scene: weightless.Tree(), Steps: 240},
		{Name: "heap", Scene: heap.Tree(), Steps: 480},
		{Name: "bumpers", Scene: bumpers.Tree(), Steps: 480},
		{Name: "bowl", Scene: scenes.Bowl(200, 60, 7).Tree(), Steps: 120},
		{Name: "core", Scene: core.Tree(), Steps: 240},
		{Name: "beside", Scene: beside.Tree(), Steps: 240},
	}
	for _, m := range game.Modes {
		run := Run{Name: m.Name, Mode: m.Name, Seed: 20270102, Steps: 2 * m.Cooldown}
		for i := range 100 {
			run.Drops = append(run.Drops, float32(i*37%int(m.AimRange())))
		}
		runs = append(runs, run)
	}
	return runs
}
