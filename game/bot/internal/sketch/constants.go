package sketch

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/lanes"
)

// constants are the tuned values and a mode's numbers as vectors, in the units in
// which they are used. See [lanes.Done] for why they are not splatted in place.
type constants struct {
	one, two, half, third, epsilon, far, maxSkip vector

	rate, substep                      vector
	seconds, nudge, topSpeed           [maxSubsteps + 1]vector // by the substeps in a tick
	normals                            [walls][2]vector
	width, fall, friction, restitution vector

	searchGap, margin, touchGap, restingGap, impactGap vector
	spring, leak, keep, slop, tolerance, bias          vector
	inertiaPerLoad, maxInertia, drag                   vector
	tilt, resistance, settleFrom, settling             vector
	followTime, leastFollowTime, calmSpeed, calmTime   vector
}

func (k *constants) set(m *game.Mode) {
	splat := lanes.Splat
	*k = constants{
		one: splat(1), two: splat(2), half: splat(0.5), third: splat(1.0 / 3), epsilon: splat(epsilon), far: splat(far * far), maxSkip: splat(maxSkip),
		rate: splat(substepRate), substep: splat(1.0 / substepRate),
		normals: [walls][2]vector{floor: {splat(0), splat(1)}, leftWall: {splat(1), splat(0)}, rightWall: {splat(-1), splat(0)}},
		width:   splat(m.Width), fall: splat(-m.Gravity / substepRate), friction: splat(m.Friction), restitution: splat(-m.Restitution),
		searchGap: splat(searchGap), margin: splat(margin), touchGap: splat(touchGap), restingGap: splat(restingGap), impactGap: splat(touchGap * substepRate),
		spring: splat(spring), leak: splat(leak), keep: splat(1 - leak), slop: splat(-slop), tolerance: splat(tolerance), bias: splat(upwardBias),
		inertiaPerLoad: splat(1.0 * substepRate / loadPerMass), maxInertia: splat(maxInertia), drag: splat(buriedDrag),
		tilt: splat(tilt), resistance: splat(resistance), settleFrom: splat(settleFrom), settling: splat(settling),
		followTime: splat(followTime), leastFollowTime: splat(leastFollowTime), calmSpeed: splat(calmSpeed * calmSpeed), calmTime: splat(calmTime),
	}
	for i := 1; i <= maxSubsteps; i++ {
		n := float32(i)
		speed := maxTravel * substepRate / n
		k.seconds[i], k.nudge[i], k.topSpeed[i] = splat(n/substepRate), splat(nudgeSpeed*n), splat(speed*speed)
	}
	lanes.Done()
}
