package physics_test

import (
	"fmt"

	"github.com/accrete-game/accrete/physics"
)

var config100 = physics.Config{Width: 100, Height: 100, Gravity: 250, Restitution: 0.1, Friction: 0.3, Sleep: true}

// A ball falls, bounces, and rests at exactly its radius.
func Example() {
	w := physics.New(config100)
	w.Add(physics.Body{X: 50, Y: 80, R: 5})
	for !w.Asleep() {
		w.Step()
		for _, impact := range w.Impacts() {
			fmt.Printf("bounced at %.0f units/s\n", impact.Speed)
		}
	}
	fmt.Println("rests at", w.Body(0).Y)
	// Output:
	// bounced at 192 units/s
	// bounced at 18 units/s
	// rests at 5
}

// Two balls that touch are replaced by one.
func ExampleWorld_Touches() {
	w := physics.New(config100)
	w.Add(physics.Body{X: 50, Y: 5, R: 5})
	w.Add(physics.Body{X: 52, Y: 40, R: 5})
	for len(w.Touches()) == 0 {
		w.Step()
	}
	pair := w.Touches()[0]
	a, b := w.Body(int(pair.A)), w.Body(int(pair.B))
	w.Remove(pair.A, pair.B)
	w.Add(physics.Body{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2, R: 7})
	fmt.Println(w.Len(), "body of radius", w.Body(0).R)
	// Output: 1 body of radius 7
}

// A copy looks ahead, and the original then does exactly what the copy did.
func ExampleWorld_CopyFrom() {
	w := physics.New(config100)
	for i := range 20 {
		w.Add(physics.Body{X: 50, Y: float32(10 + 4*i), R: 4})
	}
	var future physics.World
	future.CopyFrom(w)
	for range 120 {
		future.Step()
	}
	fmt.Println(w.Hash() == future.Hash())
	for range 120 {
		w.Step()
	}
	fmt.Println(w.Hash() == future.Hash())
	// Output:
	// false
	// true
}
