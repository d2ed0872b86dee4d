package game

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/physics"
)

// fullTurn is the range of aims around an attractor, in degrees.
const fullTurn = 360

// Altitude is how high a place is: its y, or its distance from the attractor.
func (a *Arena) Altitude(x, y float32) float32 {
	if !a.Attracts {
		return y
	}
	x, y = x-a.Attractor.X, y-a.Attractor.Y
	return float32(math.Sqrt(float64(float32(x*x) + float32(y*y))))
}

// Up is the unit vector that points away from gravity at a place.
func (a *Arena) Up(x, y float32) physics.Point {
	if altitude := a.Altitude(x, y); a.Attracts && altitude > 0 {
		return physics.Point{X: (x - a.Attractor.X) / altitude, Y: (y - a.Attractor.Y) / altitude}
	}
	return physics.Point{Y: 1}
}

// Solids lists all that is fixed in the arena: its obstacles, and then its core.
func (a *Arena) Solids() []physics.Obstacle {
	if a.Core == 0 {
		return a.Obstacles
	}
	return append(slices.Clip(a.Obstacles), physics.Peg(a.Attractor.X, a.Attractor.Y, a.Core))
}

// AimRange is the end of the aims, which start at 0. An aim is an x or, around
// an attractor, an angle in degrees, clockwise from the top.
func (a *Arena) AimRange() float32 {
	if a.Attracts {
		return fullTurn
	}
	return a.Width
}

// FirstAim is where the hand begins: at the top, in the middle.
func (a *Arena) FirstAim() float32 { return a.AimToward(a.Width/2, a.Height) }

// AimToward is the aim that drops a piece over a place. It is for pointing, and
// may differ in its last bit between machines.
func (a *Arena) AimToward(x, y float32) float32 {
	if a.Attracts {
		x = float32(math.Atan2(float64(x-a.Attractor.X), float64(y-a.Attractor.Y)) * (fullTurn / (2 * math.Pi)))
	}
	return a.InRange(x)
}

// InRange holds an x between the walls, and takes whole turns off an angle.
func (a *Arena) InRange(aim float32) float32 {
	if !a.Attracts {
		return min(max(aim, 0), a.Width)
	}
	turns := math.Floor(float64(aim) / fullTurn)
	if aim = float32(float64(aim) - float64(turns*fullTurn)); aim > 0 && aim < fullTurn {
		return aim
	}
	return 0 // also for an angle too large to tell its turns
}

// AimGap is the shortest way from one aim to another, with its sign.
func (a *Arena) AimGap(from, to float32) float32 {
	if !a.Attracts {
		return to - from
	}
	return a.InRange(to-from+fullTurn/2) - fullTurn/2
}

// Release is where a drop at an aim in range lets go, and which way is up there.
func (r *Rules) Release(aim float32) (at, up physics.Point) {
	if !r.Attracts {
		return physics.Point{X: aim, Y: r.HeldY}, physics.Point{Y: 1}
	}
	up = physics.Point{X: sine(aim), Y: sine(aim + fullTurn/4)}
	return physics.Point{X: r.Attractor.X + float32(r.HeldY*up.X), Y: r.Attractor.Y + float32(r.HeldY*up.Y)}, up
}

// sine takes degrees that are not negative. Unlike math.Sin it gives the same
// bits on every machine: it sums the series with each product rounded apart.
func sine(degrees float32) float32 {
	angle, sign := float64(degrees), 1.0
	for ; angle >= fullTurn/2; angle -= fullTurn / 2 {
		sign = -sign
	}
	x := float64(min(angle, fullTurn/2-angle) * (2 * math.Pi / fullTurn))
	sum := 1.0
	for n := 16.0; n > 0; n -= 2 {
		sum = 1 - float64(sum*x*x)/float64(n*(n+1))
	}
	return float32(sign * x * sum)
}
