package physics

// unknownEnergy asks the next step to measure the world's energy afresh.
const unknownEnergy = -1

// limitEnergy keeps the world's energy at what it was when its bodies last
// changed. One bounce cannot gain energy, but many elastic ones in one step
// can; the excess is taken from the bodies that were pushed.
func (w *World) limitEnergy() {
	pushed, rest := w.energy()
	if pushed+rest <= w.maxEnergy || pushed == 0 {
		return
	}
	scale, zero, one := splat(sqrt(max(0, (w.maxEnergy-rest)/pushed))), splat(0), splat(1)
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		s := scale.IfElse(b.load.Greater(zero), one)
		b.vx, b.vy, b.roll = b.vx.Mul(s), b.vy.Mul(s), b.roll.Mul(s)
	}
}

// budgetEnergy sets the limit from the bodies as they are.
func (w *World) budgetEnergy() {
	var room tally
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		room.add(i, b.r.Mul(b.r).Mul(positive(b.maxY.Sub(b.y))))
	}
	pushed, rest := w.energy()
	w.maxEnergy, w.liftBudget = (pushed+rest)*energyAllowance, room.sum()*w.cfg.Gravity
}

// allowLift raises the limit by the work of making room for new bodies. That
// ends with their overlap, or with what would lift every body to the ceiling.
func (w *World) allowLift(work float32) {
	work = max(0, min(work, w.liftBudget))
	w.maxEnergy += work
	w.liftBudget -= work
}

// energy returns the kinetic energy of the bodies that were pushed in this
// step, and all the rest.
func (w *World) energy() (pushed, rest float32) {
	var inContact, others tally
	zero, half, gravity := splat(0), splat(0.5), splat(w.cfg.Gravity)
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		height := positive(b.y.Sub(b.r))
		mass := b.r.Mul(b.r)
		kinetic := dot(b.vx, b.vy, b.vx, b.vy).Add(b.roll.Mul(b.roll).Mul(half)).Mul(half).Mul(mass)
		ofPushed := kinetic.Masked(b.load.Greater(zero))
		inContact.add(i, ofPushed)
		others.add(i, kinetic.Sub(ofPushed).Add(mass.Mul(gravity).Mul(height)))
	}
	return inContact.sum(), others.sum()
}
