package sketch

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/lanes"
)

// A feel is the tuned values and a mode's numbers as vectors, in the units in
// which they are used. See [lanes.Done] for why they are not splatted in place.
type feel struct {
	one, two, half, third, hair, far, leap vector

	rate, substep                  vector
	seconds, nudge, topSpeed       [maxSubsteps + 1]vector // by the substeps in a tick
	normals                        [walls][2]vector
	width, fall, friction, rebound vector

	sight, margin, touchGap, bearGap, strikeGap vector
	spring, leak, keep, give, tolerance, bias   vector
	heft, maxHeft, drag                         vector
	tilt, resistance, settleFrom, settling      vector
	watch, leastWatch, calmSpeed, calmTime      vector
}

func (f *feel) set(m *game.Mode) {
	s := lanes.Splat
	*f = feel{
		one: s(1), two: s(2), half: s(0.5), third: s(1.0 / 3), hair: s(hair), far: s(far * far), leap: s(leap),
		rate: s(substepRate), substep: s(1.0 / substepRate),
		normals: [walls][2]vector{floor: {s(0), s(1)}, leftWall: {s(1), s(0)}, rightWall: {s(-1), s(0)}},
		width:   s(m.Width), fall: s(-m.Gravity / substepRate), friction: s(m.Friction), rebound: s(-m.Restitution),
		sight: s(sight), margin: s(margin), touchGap: s(touchGap), bearGap: s(bearGap), strikeGap: s(touchGap * substepRate),
		spring: s(spring), leak: s(leak), keep: s(1 - leak), give: s(-give), tolerance: s(tolerance), bias: s(upwardBias),
		heft: s(1.0 * substepRate / loadPerMass), maxHeft: s(maxHeft), drag: s(buriedDrag),
		tilt: s(tilt), resistance: s(resistance), settleFrom: s(settleFrom), settling: s(settling),
		watch: s(watch), leastWatch: s(leastWatch), calmSpeed: s(calmSpeed * calmSpeed), calmTime: s(calmTime),
	}
	for i := 1; i <= maxSubsteps; i++ {
		n := float32(i)
		speed := stride * substepRate / n
		f.seconds[i], f.nudge[i], f.topSpeed[i] = s(n/substepRate), s(nudgeSpeed*n), s(speed*speed)
	}
	lanes.Done()
}
