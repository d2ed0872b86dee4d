package physics_test

import (
	"fmt"
	"strings"

	"github.com/accrete-game/accrete/physics"
)

// A pachinko: balls are shot in from the top, rattle down through pegs, ring a
// bumper, and are counted in the bins where they come to rest.
func Example_pachinko() {
	const bins, binWidth, balls = 7, 14, 70

	// The bumper is obstacle 0, and has a restitution of its own.
	bumper := physics.Peg(49, 128, 4)
	bumper.Restitution = new(float32(0.9))
	obstacles := []physics.Obstacle{bumper}
	for row := range 7 {
		for x := 7 + 7*(row%2); x < bins*binWidth; x += binWidth {
			obstacles = append(obstacles, physics.Peg(float32(x), float32(50+10*row), 1.5))
		}
	}
	for bin := 1; bin < bins; bin++ {
		x := float32(bin * binWidth)
		obstacles = append(obstacles, physics.Rail(0, physics.Point{X: x}, physics.Point{X: x, Y: 40}))
	}
	w := physics.New(physics.Config{
		Width: bins * binWidth, Height: 160, Gravity: 250, Restitution: 0.4, Friction: 0.3, Sleep: true,
	}, obstacles...)

	rings := 0
	for step := 0; w.Len() < balls || !w.Asleep(); step++ {
		if step%20 == 0 && w.Len() < balls {
			w.Add(physics.Body{X: 49, Y: 155, R: 2})
			w.SetVelocity(w.Len()-1, float32(step%41-20), 0, 0)
		}
		w.Step()
		for _, impact := range w.Impacts() {
			if index, ok := impact.Obstacle(); ok && index == 0 {
				rings++
			}
		}
	}

	var counts [bins]int
	for _, ball := range w.Bodies() {
		counts[int(ball.X/binWidth)]++
	}
	for bin, count := range counts {
		// A ray from the mouth of a bin finds the top of what is in it.
		top := w.CastRay(physics.Point{X: (float32(bin) + 0.5) * binWidth, Y: 40}, physics.Point{Y: -1})
		fmt.Printf("%2.0f high |%s\n", top.Point.Y, strings.Repeat("o", count))
	}
	fmt.Println("the bumper rang", rings, "times")
	// Output:
	// 17 high |oooooooooooooooo
	// 11 high |ooooooooo
	//  7 high |oooooo
	// 14 high |oooooooooooo
	//  7 high |oooooo
	//  4 high |ooo
	// 21 high |oooooooooooooooooo
	// the bumper rang 44 times
}
