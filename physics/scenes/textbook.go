package scenes

import (
	"math"

	"github.com/accrete-game/accrete/physics"
)

// A Case is an experiment whose result a formula gives.
type Case struct {
	Name, Formula string
	Scene         Scene
	Steps         int
	// Measure reads the result from the bodies' centres, at the start and after each step.
	Measure func(Frames) float64
	Want    float64
}

// Frames are the bodies of a run, step by step.
type Frames [][]physics.Body

// speed is that of body i in the last step.
func (f Frames) speed(i int) float64 {
	return Distance(f[len(f)-2][i], f[len(f)-1][i]) * physics.StepsPerSecond
}

// momentum is the bodies' along x in the last step, with mass as r².
func (f Frames) momentum() (total float64) {
	for i, b := range f[len(f)-1] {
		total += float64(b.R*b.R) * float64(b.X-f[len(f)-2][i].X) * physics.StepsPerSecond
	}
	return total
}

// energy is that of the bodies' straight motion in the last step, with mass as r².
func (f Frames) energy() (total float64) {
	for i, b := range f[0] {
		total += float64(b.R*b.R) * f.speed(i) * f.speed(i) / 2
	}
	return total
}

// peak is the height of the first body's edge at the top of its n-th bounce, or 0.
func (f Frames) peak(n int) float64 {
	for step := 1; step+1 < len(f); step++ {
		if b := f[step][0]; b.Y > f[step-1][0].Y && b.Y >= f[step+1][0].Y {
			if n--; n == 0 {
				return float64(b.Y - b.R)
			}
		}
	}
	return 0
}

// period is the time from the first body's first crossing of x to its third, or 0.
func (f Frames) period(x float32) float64 {
	var times []float64
	for step := 1; step < len(f); step++ {
		if before, after := f[step-1][0].X-x, f[step][0].X-x; (before < 0) != (after < 0) {
			times = append(times, (float64(step)+float64(after/(before-after)))/physics.StepsPerSecond)
		}
	}
	if len(times) < 3 {
		return 0
	}
	return times[2] - times[0]
}

// Textbook returns the cases. A disc that should roll without loss has a restitution of 1.
func Textbook() []Case {
	const g, second = 250, physics.StepsPerSecond
	type ball = physics.Body
	scene := func(gravity, restitution, friction float32, balls ...ball) Scene {
		return Scene{Config: physics.Config{Width: 400, Height: 400, Gravity: gravity, Restitution: restitution, Friction: friction, Sleep: true}, Bodies: balls}
	}
	among := func(o physics.Obstacle, s Scene) Scene {
		s.Obstacles = []physics.Obstacle{o}
		return s
	}
	var (
		dropped = ball{X: 50, Y: 85, R: 5}
		row     = []ball{{X: 80, Y: 50, VX: 20, R: 5}, {X: 100, Y: 50, R: 5}, {X: 110, Y: 50, R: 5}, {X: 120, Y: 50, R: 5}, {X: 130, Y: 50, R: 5}}
		// The ramp falls 7 in 24, so its sine is 7/25.
		ramp, onRamp = physics.Rail(0, physics.Point{X: 0, Y: 200}, physics.Point{X: 384, Y: 88}), ball{X: 25.4, Y: 197.8, R: 5}
		// The centre runs on a circle of radius 95, from 0.2 radians up its side.
		bowl, inBowl = HalfCircle(200, 110, 100, 300), ball{X: 200 - 18.8736, Y: 110 - 93.1, R: 5}
		swing        = 2 * math.Pi * math.Sqrt(95.0/g) * (1 + 0.2*0.2/16)
		orbit        = scene(g, 0, 0, ball{X: 200, Y: 290, VX: 150, R: 2})
	)
	orbit.Config.Attracts, orbit.Config.Attractor = true, physics.Point{X: 200, Y: 200}
	peak := func(n int) func(Frames) float64 { return func(f Frames) float64 { return f.peak(n) } }
	speed := func(i int) func(Frames) float64 { return func(f Frames) float64 { return f.speed(i) } }
	travel := func(f Frames) float64 { return Distance(f[0][0], f[len(f)-1][0]) }
	period := func(f Frames) float64 { return f.period(200) }
	return []Case{
		{"A ball dropped 80 bounces, at restitution 0.3", "e²h", scene(g, 0.3, 0, dropped), 2 * second, peak(1), 0.09 * 80},
		{"Its third bounce, at restitution 0.8", "e⁶h", scene(g, 0.8, 0, dropped), 5 * second, peak(3), math.Pow(0.8, 6) * 80},
		{"Its tenth bounce, at restitution 1", "h", scene(g, 1, 0, dropped), 18 * second, peak(10), 80},
		{
			"Momentum after radius 20 meets radius 2 on ice", "mv",
			scene(g, 0.1, 0, ball{X: 30, Y: 20, VX: 20, R: 20}, ball{X: 60, Y: 2, R: 2}), 2 * second, Frames.momentum, 400 * 20,
		},
		{
			"Energy after a glancing elastic blow", "½mv²",
			scene(0, 1, 0, ball{X: 100, Y: 200, VX: 60, R: 5}, ball{X: 130, Y: 206, R: 8}), second, Frames.energy, 25 * 60 * 60 / 2,
		},
		{"Energy after a ball meets a row of four", "½mv²", scene(0, 1, 0, row...), 2 * second, Frames.energy, 25 * 20 * 20 / 2},
		{"The speed of the last of that row", "v", scene(0, 1, 0, row...), 2 * second, speed(4), 20},
		{"A ball glides on ice for 20 s at 0.45", "vt", scene(g, 0.1, 0, ball{X: 50, Y: 5, VX: 0.45, R: 5}), 20 * second, travel, 9},
		{"A disc that slid at 60 rolls", "⅔v", scene(g, 1, 0.3, ball{X: 50, Y: 5, VX: 60, R: 5}), second, speed(0), 40},
		{"A disc slides down an incline for 2 s", "½gt² sin θ", among(ramp, scene(g, 0.1, 0, onRamp)), 2 * second, travel, g * 2 * 7.0 / 25},
		{"A disc rolls down it", "⅓gt² sin θ", among(ramp, scene(g, 0.1, 0.3, onRamp)), 2 * second, travel, g * 4 * 7.0 / 25 / 3},
		{"The period of a ball that slides in a bowl", "2π√(l/g)", among(bowl, scene(g, 0.1, 0, inBowl)), 6 * second, period, swing},
		{"The period of one that rolls", "2π√(3l/2g)", among(bowl, scene(g, 1, 0.3, inBowl)), 7 * second, period, swing * math.Sqrt(1.5)},
		{"The period of a circular orbit", "2π√(r/g)", orbit, 7 * second, period, 2 * math.Pi * math.Sqrt(90.0/g)},
	}
}
