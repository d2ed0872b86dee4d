package physics_test

import (
	"math"
	"testing"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

// requireSamePath fails unless a ball moves among some obstacles as it does among others.
func requireSamePath(t *testing.T, cfg config, ball body, smooth, seamed []obstacle, tolerance float64) {
	t.Helper()
	want := film(t, among(cfg, smooth, ball), second)
	for step, got := range film(t, among(cfg, seamed, ball), second) {
		if scenes.Distance(got[0], want[step][0]) > tolerance {
			t.Errorf("%+v, arcade %v, step %d: %+v, and without seams %+v", ball, cfg.Arcade, step, got[0], want[step][0])
			return
		}
	}
}

func TestBallDoesNotFeelEndsThatARailHides(t *testing.T) {
	for _, drop := range []float32{0, 0.3} {
		secant := float32(math.Hypot(1, float64(drop)))
		at := func(x, depth float32) point { return point{X: x, Y: 150 - drop*x - depth*secant} }
		ramp := physics.Rail(0, at(0, 0), at(450, 0))
		for name, piece := range map[string]func(x float32) obstacle{
			"overlaps":      func(x float32) obstacle { return physics.Rail(0, at(x, 0), at(x+7, 0)) },
			"posts":         func(x float32) obstacle { return physics.Rail(0, at(x, 0), at(x, 9)) },
			"braces":        func(x float32) obstacle { return physics.Rail(0, at(x-4, 1), at(x, 0), at(x+4, 2)) },
			"thicker rails": func(x float32) obstacle { return physics.Rail(2, at(x, 2), at(x+3, 2)) },
			"pegs":          func(x float32) obstacle { return physics.Peg(at(x, 1).X, at(x, 1).Y, 1) },
			"buried ends":   func(x float32) obstacle { return physics.Rail(0, at(x, 0.1), at(x+3, 5)) },
		} {
			t.Run(name, func(t *testing.T) {
				seamed := []obstacle{ramp}
				for x := float32(20); x < 400; x += 5.3 {
					seamed = append(seamed, piece(x))
				}
				for _, arcade := range []bool{false, true} {
					cfg := config{Width: 450, Height: 200, Gravity: 250, Restitution: 0.4, Friction: 0.3, Arcade: arcade}
					for _, v := range []float32{10, 60, 300} {
						for _, height := range []float32{4, 4.3, 14} {
							ball := body{X: 16, Y: at(16, -height).Y, VX: v, VY: -v * drop, R: 4}
							requireSamePath(t, cfg, ball, []obstacle{ramp}, seamed, 0.3)
						}
					}
				}
			})
		}
	}
}

func TestBallFollowsACurveOfRailsThatCross(t *testing.T) {
	for _, segments := range []int{12, 40, 200} {
		curve := scenes.HalfCircle(50, 50, 40, segments)
		var crossing []obstacle
		for i := range segments {
			p, q := curve.Segment(i)
			dx, dy := (q.X-p.X)/4, (q.Y-p.Y)/4
			crossing = append(crossing, line(p.X-dx, p.Y-dy, q.X+dx, q.Y+dy))
		}
		for _, cfg := range []config{box, arcade} {
			for _, y := range []float32{48, 90} {
				requireSamePath(t, cfg, body{X: 13, Y: y, R: 2}, []obstacle{curve}, crossing, 1)
			}
		}
	}
}

func TestBallRestsAgainstAPegThatStandsOutOfARail(t *testing.T) {
	w := among(arcade, []obstacle{line(0, 60, 100, 50), physics.Peg(30, 57, 3)}, body{X: 20, Y: 62.1, R: 4})
	settle(t, w, 5*second)
	near(t, "its distance from the peg", float32(scenes.Distance(w.Body(0), body{X: 30, Y: 57})), 7, 0.01)
}
