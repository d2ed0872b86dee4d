package physics

// unknownEnergy asks the next step to measure the world's energy afresh.
const unknownEnergy = -1

// limitEnergy keeps the world's energy at what it was when its bodies last
// changed. One bounce cannot gain energy, but many elastic ones in one step
// can; the excess is taken from the bodies that were pushed.
func (w *World) limitEnergy() {
	if w.parting {
		w.maxEnergy = unknownEnergy // making room for a new body lifts others
		return
	}
	total, pushed := w.energy()
	excess := total - w.maxEnergy
	if excess <= 0 || pushed == 0 {
		return
	}
	scale, zero, one := splat(sqrt(max(0, 1-excess/pushed))), splat(0), splat(1)
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		s := scale.IfElse(b.load.Greater(zero), one)
		b.vx, b.vy, b.roll = b.vx.Mul(s), b.vy.Mul(s), b.roll.Mul(s)
	}
}

func (w *World) energyCeiling() float32 {
	total, _ := w.energy()
	return total * energyAllowance
}

// energy returns the world's total, and the kinetic energy of the bodies that
// were pushed in this step.
func (w *World) energy() (total, pushed float32) {
	var all, inContact tally
	zero, half, gravity := splat(0), splat(0.5), splat(abs(w.cfg.Gravity))
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		height := positive(b.y.Sub(b.r))
		if w.cfg.Gravity < 0 {
			height = b.maxY.Sub(b.y)
		}
		mass := b.r.Mul(b.r)
		kinetic := dot(b.vx, b.vy, b.vx, b.vy).Add(b.roll.Mul(b.roll).Mul(half)).Mul(half).Mul(mass)
		all.add(i, kinetic.Add(mass.Mul(gravity).Mul(height)))
		inContact.add(i, kinetic.Masked(b.load.Greater(zero)))
	}
	return all.sum(), inContact.sum()
}
