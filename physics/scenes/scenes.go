// Package scenes holds the piles that tests and benchmarks share, and the
// measures by which a pile is judged. The measures use nothing of the engine,
// so they judge other engines alike.
package scenes

import (
	"math/rand/v2"

	"github.com/accrete-game/accrete/physics"
)

// A Scene is a box and the balls that start in it.
type Scene struct {
	Config    physics.Config
	Obstacles []physics.Obstacle
	Bodies    []physics.Body
}

// World builds the scene.
func (s Scene) World() *physics.World {
	w := physics.New(s.Config, s.Obstacles...)
	for _, b := range s.Bodies {
		w.Add(b)
	}
	return w
}

// Tree is the scene as a parsed scene file.
func (s Scene) Tree() map[string]any {
	bodies := make([]any, len(s.Bodies))
	for i, b := range s.Bodies {
		bodies[i] = map[string]any{"x": float64(b.X), "y": float64(b.Y), "vx": float64(b.VX), "vy": float64(b.VY), "r": float64(b.R)}
	}
	c := s.Config
	tree := map[string]any{
		"width": float64(c.Width), "height": float64(c.Height), "gravity": float64(c.Gravity),
		"restitution": float64(c.Restitution), "friction": float64(c.Friction), "sleep": c.Sleep, "bodies": bodies,
	}
	if c.Attracts {
		tree["attractor"] = map[string]any{"x": float64(c.Attractor.X), "y": float64(c.Attractor.Y)}
	}
	var obstacles []any
	for _, o := range s.Obstacles {
		obstacles = append(obstacles, obstacleTree(o))
	}
	if obstacles != nil {
		tree["obstacles"] = obstacles
	}
	return tree
}

func obstacleTree(o physics.Obstacle) map[string]any {
	tree := map[string]any{"r": float64(o.R)}
	if len(o.Points) == 1 {
		tree["x"], tree["y"] = float64(o.Points[0].X), float64(o.Points[0].Y)
	} else {
		var points []any
		for _, p := range o.Points {
			points = append(points, []any{float64(p.X), float64(p.Y)})
		}
		tree["points"] = points
	}
	for key, own := range map[string]*float32{"restitution": o.Restitution, "friction": o.Friction} {
		if own != nil {
			tree[key] = float64(*own)
		}
	}
	return tree
}

// A Kind makes scenes of one shape from seeds, with sleep off.
type Kind struct {
	Name    string
	Seconds int // by when it has come to rest
	Make    func(seed uint64) Scene
}

// Standard lists the benchmark scenes.
var Standard = []Kind{
	{"board", 8, Board},
	{"crush", 8, Crush},
	{"pile1k", 8, func(seed uint64) Scene { return Pile(1000, 200, seed) }},
	{"pile5k", 8, func(seed uint64) Scene { return Pile(5000, 600, seed) }},
	{"pile20k", 8, func(seed uint64) Scene { return Pile(20000, 2400, seed) }},
	{"pegs", 16, func(seed uint64) Scene { return Pegs(2000, 50, seed) }},
	{"bowl", 8, func(seed uint64) Scene { return Bowl(1000, 150, seed) }},
	{"core", 8, func(seed uint64) Scene { return Core(2000, 280, seed) }},
}

// Board is a game's board: 48 balls of radius 3.6 to 17, mostly small.
func Board(seed uint64) Scene {
	return rows(48, 100, seed, func(_ int, u float32) float32 { return 3.6 + float32(13.4*u*u*u) })
}

// Crush is 40 balls of radius 3, with two of radius 28 falling on them.
func Crush(seed uint64) Scene {
	return rows(42, 100, seed, func(i int, _ float32) float32 {
		if i < 40 {
			return 3
		}
		return 28
	})
}

// Pile is n balls of radius 1.5 to 3.
func Pile(n int, width float32, seed uint64) Scene {
	return rows(n, width, seed, func(_ int, u float32) float32 { return 1.5 + float32(1.5*u) })
}

// rows lays balls in loose rows from the floor up, none touching. radius is
// given each ball's index and a seeded number from 0 to 1.
func rows(n int, width float32, seed uint64, radius func(i int, u float32) float32) Scene {
	random := rand.NewPCG(seed, uint64(n))
	unit := func() float32 { return float32(random.Uint64()>>40) / (1 << 24) }
	const leastGap, spread = 0.2, 0.8
	bodies := make([]physics.Body, n)
	var x, foot, top float32
	for i := range bodies {
		r, gap := radius(i, unit()), leastGap+float32(spread*unit())
		if x+gap+r+r+leastGap > width {
			x, foot = 0, top
		}
		bodies[i] = physics.Body{X: x + gap + r, Y: foot + leastGap + r, R: r}
		x, top = bodies[i].X+r, max(top, bodies[i].Y+r)
	}
	return Scene{Config: physics.Config{Width: width, Height: top + 10, Gravity: 250, Restitution: 0.1, Friction: 0.3}, Bodies: bodies}
}
