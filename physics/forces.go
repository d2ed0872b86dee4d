package physics

// applyForces gives each body its inertia and the forces that are not contacts,
// from the loads of the last step.
func (w *World) applyForces(seconds float32) {
	var (
		zero, one    = splat(0), splat(1)
		fall         = splat(-w.cfg.Gravity * substepTime)
		worldSettled = splat(w.settled())
		middle       = splat(w.cfg.Width / 2)
		rollingShare = splat(w.aids.rolling)
	)
	for _, b := range w.active.blocks {
		x, y, r := b.place.get3()
		vx, vy, roll := b.velocity.get3()
		load, supports, lean, spread := b.loads.get4()
		massAbove, onSlope := b.bearing.get2()

		mass, held := r.Mul(r), supports.GreaterEqual(splat(firmSupport))
		needed := least(load.Mul(splat(1/(loadPerMass*substepTime))), mass.Mul(splat(maxInertia)))
		b.addedInertia = b.addedInertia.Add(needed.Sub(b.addedInertia).Mul(splat(inertiaRate))).Masked(held)
		slow := dot(vx, vy, vx, vy).Less(splat(inertiaSpeed * inertiaSpeed))
		inertia := most(mass, most(b.addedInertia, massAbove).Masked(held.And(slow)))
		invMass := b.awake.Div(inertia)
		b.place.set4(x, y, r, invMass)
		weight := fall.Mul(mass.Div(inertia)).Mul(b.awake)

		// A body on the very top of another is pushed the way it leans, or else
		// toward the middle.
		settled := w.settledShare(b, worldSettled, supports, onSlope)
		slope := splat(tilt).Add(splat(settledTilt).Mul(settled))
		balanced := load.Greater(zero).And(spread.Less(slope))
		rightward := lean.Greater(zero).Or(lean.GreaterEqual(zero).And(middle.GreaterEqual(x)))
		tip := fall.Mul(slope)
		tip = tip.Neg().IfElse(rightward, tip).Masked(balanced).Mul(b.awake)

		// Only a held or climbing body resists a slow roll.
		half := splat(seconds / 2)
		upX, upY := w.up(x.Add(vx.Mul(half)), y.Add(vy.Mul(half)), r)
		resists := held.And(spread.GreaterEqual(slope)).Or(dot(vx, vy, upX, upY).Greater(splat(restSpeed)))
		resistance := splat(rollingResistance).Add(splat(settledResistance).Mul(settled)).Mul(rollingShare)
		share := one.IfElse(resists, least(one, roll.Abs().Mul(settled.Div(splat(brakingSpeed)))))
		b.rollingLimit = load.Mul(invMass).Mul(resistance.Add(resistance)).Mul(share)
		b.rollingImpulse = within(b.rollingImpulse, b.rollingLimit)

		b.acceleration.set3(dot(weight, tip, upX, upY), weight.Mul(upY).Sub(tip.Mul(upX)), b.rollingImpulse)
		b.travel.set2(zero, zero)
		kept := one.Sub(b.awake) // sleepers keep their loads for when they wake
		b.loads.set4(load.Mul(kept), supports.Mul(kept), lean.Mul(kept), spread.Mul(kept))
		b.bearing.set2(massAbove.Mul(kept), onSlope.Mul(kept))
	}
}

// settled runs from 0 to 1 as the time since the last arrival grows.
func (w *World) settled() float32 { return float32(max(0, w.age-settleFrom)) / settleSteps }

// settledShare is settled for the bodies that it bears on: those that touch
// another, or in an arcade world all, but none that is free to roll down a slope.
func (w *World) settledShare(b *block, settled, supports, onSlope lanes) lanes {
	if !w.cfg.Arcade {
		settled = settled.Masked(b.neighbours.Greater(splat(0)))
	}
	return splat(0).IfElse(onSlope.Greater(splat(0)).And(supports.Less(splat(firmSupport))), settled)
}
