package physics

// applyForces gives each body its inertia and the forces that are not contacts, from
// what the accumulateLoads found in the last step.
func (w *World) applyForces() {
	settled := w.settled()
	slope := tilt + float32(settledTilt*settled)
	resistance := float32((rollingResistance + float32(settledResistance*settled)) * min(1, w.cfg.Friction/fullGrip))
	var (
		zero, one = splat(0), splat(1)
		fall      = splat(-w.cfg.Gravity * substepTime)
		tip       = splat(w.cfg.Gravity * substepTime * slope)
		middle    = splat(w.cfg.Width / 2)
	)
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		mass, held := b.r.Mul(b.r), b.supports.GreaterEqual(splat(firmSupport))
		needed := least(b.load.Mul(splat(1/(loadPerMass*substepTime))), mass.Mul(splat(maxInertia)))
		b.addedInertia = b.addedInertia.Add(needed.Sub(b.addedInertia).Mul(splat(inertiaRate))).Masked(held)
		slow := dot(b.vx, b.vy, b.vx, b.vy).Less(splat(inertiaSpeed * inertiaSpeed))
		inertia := most(mass, most(b.addedInertia, b.massAbove).Masked(held.And(slow)))
		b.invMass = b.awake.Div(inertia)
		b.ay = fall.Mul(mass.Div(inertia)).Mul(b.awake)

		// A body on the very top of another is pushed the way it leans, or else
		// toward the middle. Only a held or climbing body resists a slow roll.
		balanced := b.load.Greater(zero).And(b.spread.Less(splat(slope)))
		rightward := b.lean.Greater(zero).Or(b.lean.GreaterEqual(zero).And(middle.GreaterEqual(b.x)))
		b.ax = tip.IfElse(rightward, tip.Neg()).Masked(balanced).Mul(b.awake)
		resists := held.And(b.spread.GreaterEqual(splat(slope))).Or(b.vy.Greater(splat(restSpeed)))
		b.rollingLimit = b.load.Mul(b.invMass).Mul(splat(resistance + resistance)).Mul(one.IfElse(resists, least(one, b.roll.Abs().Mul(splat(settled/brakingSpeed)))))
		b.rollingImpulse = within(b.rollingImpulse, b.rollingLimit)
		b.aRoll = b.rollingImpulse

		b.dx, b.dy = zero, zero
		kept := one.Sub(b.awake) // sleepers keep their loads for when they wake
		b.load, b.supports, b.massAbove = b.load.Mul(kept), b.supports.Mul(kept), b.massAbove.Mul(kept)
		b.lean, b.spread = b.lean.Mul(kept), b.spread.Mul(kept)
	}
}

// settled runs from 0 to 1 as the time since the last arrival grows.
func (w *World) settled() float32 { return float32(max(0, w.age-settleFrom)) / settleSteps }
