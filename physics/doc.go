// Package physics simulates discs among pegs and rails in a closed box, at a
// fixed 60 steps a second. Piles come to a full stop with almost no overlap, no
// edge ever leaves the box, and a run gives the same bits on every machine. It
// has no polygons and no joints, and needs only the standard library.
//
// Make a [World] from a [Config], [World.Add] bodies, and call [World.Step]:
//
//	w := physics.New(physics.Config{Width: 100, Height: 100, Gravity: 250, Friction: 0.3, Sleep: true})
//	w.Add(physics.Body{X: 50, Y: 80, R: 5})
//	for !w.Asleep() {
//		w.Step()
//	}
//
// A body is known by its index, which is its place in the order of adding.
// [World.Remove] closes the gaps, so put your own name for a body in its Tag.
// There are no callbacks: after a step, read [World.Bodies], [World.Impacts]
// and [World.Touches]. [World.SetVelocity] and [World.ApplyImpulse] set a body
// moving, and [World.CastRay] and [World.At] ask what is where.
//
// # Obstacles and gravity
//
// [New] takes any number of fixed shapes, each a [Peg] or a [Rail]. No body
// passes through one, even if it has no thickness. Where a body's index is
// expected, a number below [Wall] names an obstacle: see [Impact.Obstacle].
// Gravity points down, or at [Config.Attractor].
//
// # Contacts
//
// A contact that closes at 3 units/s or more bounces with the world's
// restitution, and a slower one stops dead. A body may be added on top of
// others: they are moved apart over the next steps without gaining speed.
//
// Lengths have no fixed meaning, but the tuning suits radii from about 1 to 50
// and a gravity in the hundreds. It stays stable for radii from 0.25, a box of
// up to 10,000, and speeds and gravity of up to 10,000.
//
// # Copies
//
// [World.CopyFrom] makes a world that runs on exactly as the original does,
// without allocating, which serves undo and look-ahead. [World.AppendBinary]
// does the same through bytes, and [World.Hash] tells whether two worlds are
// alike.
package physics
