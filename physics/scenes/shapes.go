package scenes

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/physics"
)

// Pegs is n balls of radius 1.5 to 3 above ten staggered rows of that many pegs.
func Pegs(n, columns int, seed uint64) Scene {
	const pitch, rowHeight, rows, clearance = 16, 12, 10, 70
	s := Pile(n, float32(pitch*columns), seed).shifted(0, clearance+rows*rowHeight)
	for row := range rows {
		for column := range columns {
			x := pitch*column + pitch/2 + row%2*pitch/2
			s.Obstacles = append(s.Obstacles, physics.Peg(float32(x), float32(clearance+row*rowHeight), 1.5))
		}
	}
	return s
}

// Bowl is n balls of radius 1.5 to 3 above a half circle of 300 segments of no thickness.
func Bowl(n int, radius float32, seed uint64) Scene {
	s := Pile(n, 2*radius, seed).shifted(0, radius+1)
	s.Obstacles = []physics.Obstacle{HalfCircle(radius, radius+1, radius, 300)}
	return s
}

// HalfCircle is a rail along the lower half of a circle.
func HalfCircle(x, y, radius float32, segments int) physics.Obstacle {
	var rail physics.Obstacle
	for i := range segments + 1 {
		// The rounding hides that sines differ by platform in their last bits.
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(segments))
		round := func(v float64) float32 { return float32(math.Round(v*float64(radius)*(1<<16)) / (1 << 16)) }
		rail.Points = append(rail.Points, physics.Point{X: x - round(cos), Y: y - round(sin)})
	}
	return rail
}

// Core is n balls of radius 1.5 to 3, in rows of that width, that gravity pulls onto a peg in their midst.
func Core(n int, width float32, seed uint64) Scene {
	const margin, coreRadius = 20, 15
	s := Pile(n+100, width, seed).shifted(margin, margin)
	core := physics.Body{X: margin + width/2, Y: s.Config.Height / 2, R: coreRadius}
	s.Config.Width += margin
	s.Config.Attracts, s.Config.Attractor = true, physics.Point{X: core.X, Y: core.Y}
	s.Obstacles = []physics.Obstacle{physics.Peg(core.X, core.Y, core.R)}
	s.Bodies = slices.DeleteFunc(s.Bodies, func(b physics.Body) bool { return Gap(b, core) < 0.1 })[:n]
	return s
}

// BesideAPile is a pile of n balls and, behind a rail, one more that bounces for ever.
func BesideAPile(n int, seed uint64) Scene {
	const pen = 20
	s := Pile(n, float32(n)*600/5000, seed).shifted(pen, 0)
	springboard := physics.Rail(0, physics.Point{Y: 1}, physics.Point{X: pen, Y: 1})
	springboard.Restitution = new(float32(1))
	s.Obstacles = []physics.Obstacle{springboard, physics.Rail(0, physics.Point{X: pen}, physics.Point{X: pen, Y: s.Config.Height})}
	s.Bodies = append(s.Bodies, physics.Body{X: pen / 2, Y: 80, R: 3})
	return s
}

// shifted moves the bodies right and up, and enlarges the box by as much.
func (s Scene) shifted(x, y float32) Scene {
	for i := range s.Bodies {
		s.Bodies[i].X += x
		s.Bodies[i].Y += y
	}
	s.Config.Width += x
	s.Config.Height += y
	return s
}
