package game

import "github.com/accrete-game/accrete/physics"

// A Material is how an obstacle differs from the box, as far as a player must be shown.
type Material uint8

// The materials. An obstacle that is both springy and slippery counts as springy.
const (
	Plain    Material = iota
	Springy           // bouncier than the box
	Slippery          // with less friction
)

// MaterialOf sorts one of the arena's obstacles.
func (a *Arena) MaterialOf(o *physics.Obstacle) Material {
	switch {
	case o.Restitution != nil && *o.Restitution > a.Restitution:
		return Springy
	case o.Friction != nil && *o.Friction < a.Friction:
		return Slippery
	}
	return Plain
}

// obstacleIn returns the obstacle that was hit, or nil.
func (a *Arena) obstacleIn(impact physics.Impact) *physics.Obstacle {
	if i, ok := impact.Obstacle(); ok && i < len(a.Obstacles) {
		return &a.Obstacles[i]
	}
	return nil
}
