package physics

// unknownEnergy asks the next step to measure the world's energy afresh.
const unknownEnergy = -1

// limitEnergy keeps the world's energy at what it was when its bodies last
// changed. One bounce cannot gain energy, but many elastic ones in one step
// can; the excess is taken from the bodies that were pushed.
func (w *World) limitEnergy() {
	pushed, rest := w.energy()
	// On ice nothing else would damp what the aids put into a pile, so once it
	// has had time to settle, energy that it has lost stays lost.
	if w.aids.hold < 1 && w.aids.drag > 0 && len(w.pairs.links) > 0 && w.settled() == 1 {
		w.maxEnergy = min(w.maxEnergy, (pushed+rest)*settledAllowance)
	}
	if pushed+rest <= w.maxEnergy || pushed == 0 {
		return
	}
	scale := splat(sqrt(max(0, (w.maxEnergy-rest)/pushed)))
	for _, b := range w.active.blocks {
		s := scale.IfElse(w.mayHaveGained(b), splat(1))
		vx, vy, roll := b.velocity.get3()
		b.velocity.set3(vx.Mul(s), vy.Mul(s), roll.Mul(s))
	}
}

// mayHaveGained is set for the bodies that were pushed, and around an attractor
// for all, since a curved fall is not exact either. Among lively balls, a
// neighbour counts too, since nudging out a dent can lift it without a push.
func (w *World) mayHaveGained(b *block) mask {
	load, _ := b.loads.get2()
	if w.cfg.Attracts {
		load = b.awake
	} else if w.relays() {
		load = load.Add(b.neighbours)
	}
	return load.Greater(splat(0))
}

// budgetEnergy sets the limit from the bodies as they are.
func (w *World) budgetEnergy() {
	var room tally
	for i := range int(w.paddedEnd()-walls) / width {
		b := w.blockOf(walls + id(i)*width)
		_, y, r := b.place.get3()
		rise := positive(b.maxY.Sub(y))
		if w.cfg.Attracts {
			rise = b.maxX.Add(b.maxY)
		}
		room.add(i, r.Mul(r).Mul(rise))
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

// energy returns the kinetic energy of the bodies that may have gained some in
// this step, and all the rest.
func (w *World) energy() (pushed, rest float32) {
	var inContact, others tally
	half := splat(0.5)
	for i, b := range w.active.blocks {
		x, y, r := b.place.get3()
		vx, vy, roll := b.velocity.get3()
		kinetic := dot(vx, vy, vx, vy).Add(roll.Mul(roll).Mul(half)).Mul(half).Mul(r.Mul(r))
		ofPushed := kinetic.Masked(w.mayHaveGained(b))
		inContact.add(i, ofPushed)
		others.add(i, kinetic.Sub(ofPushed).Add(w.potential(b, x, y, r)))
	}
	return inContact.sum(), others.sum() + w.active.restEnergy
}
