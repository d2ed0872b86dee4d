package physics

// move applies the step's travel, keeps every edge inside the walls, turns the
// bodies and slows those that are held or buried.
func (w *World) move(seconds float32) {
	zero, one, h := splat(0), splat(1), splat(substepTime)
	// More load than its own weight and a resting contact could give a body alone.
	heavy := splat(float32(w.cfg.Gravity*substepTime) + restingSpeed)
	drag, lag := splat(w.aids.drag), splat(w.flightLag(seconds))
	firm := splat(firmSupport)
	if w.cfg.Gravity == 0 {
		firm = zero // without gravity there is nothing to tip off
	}
	for _, b := range w.active.blocks {
		startX, startY, r, invMass := b.place.get4()
		vx, vy, roll := b.velocity.get3()
		dx, dy := b.travel.get2()
		load, supports := b.loads.get2()
		awake, pushed := b.awake.Greater(zero), load.Greater(zero)
		upX, upY := w.up(startX, startY, r)
		rise := zero.IfElse(pushed, lag)
		x, vx := confine(startX.Add(dx.Add(upX.Mul(rise)).Mul(h)), vx, r, b.maxX, pushed)
		y, vy := confine(startY.Add(dy.Add(upY.Mul(rise)).Mul(h)), vy, r, b.maxY, pushed)
		b.startX, b.startY = startX, startY
		b.place.set4(x.IfElse(awake, startX), y.IfElse(awake, startY), r, invMass)
		b.landed = one.IfElse(pushed, b.landed)

		speed, dust := dot(vx, vy, vx, vy).Sqrt(), splat(dustSpeed)
		held := pushed.And(supports.GreaterEqual(firm))
		still := held.And(speed.Less(dust))
		scale := splat(maxSpeed).Div(most(speed, splat(maxSpeed)))
		buried := held.And(load.Greater(r.Mul(r).Mul(heavy)))
		scale = scale.Sub(least(splat(buriedDrag), splat(maxDrag).Div(speed)).Mul(drag).Masked(buried))
		roll = zero.IfElse(still.And(roll.Abs().Less(dust)), roll)
		b.velocity.set3(zero.IfElse(still, vx.Mul(scale)), zero.IfElse(still, vy.Mul(scale)), roll)

		// t stands for the tangent of half the turn, which needs no sine or cosine.
		t := roll.Mul(splat(seconds / 2)).Div(r)
		turned := t.Abs().Greater(zero)
		if !anyLane(turned) {
			continue
		}
		cos, sin := one.Sub(t.Mul(t)), t.Add(t)
		cos, sin = b.cos.Mul(cos).Sub(b.sin.Mul(sin)), b.sin.Mul(cos).Add(b.cos.Mul(sin))
		length := dot(cos, sin, cos, sin).Sqrt()
		b.cos, b.sin = cos.Div(length).IfElse(turned, b.cos), sin.Div(length).IfElse(turned, b.sin)
	}
}

// flightLag, in units/substepTime, is how far substeps leave a falling body
// below its true parabola, since each moves at the speed that it ends with.
func (w *World) flightLag(seconds float32) float32 {
	if w.cfg.Arcade {
		return 0
	}
	return min(w.cfg.Gravity*seconds/2, maxFlightLag/substepTime)
}

// confine holds a coordinate between low and high. A pushed body within
// rounding of a wall is put exactly on it, with exactly no speed across it.
func confine(p, v, low, high lanes, pushed mask) (position, velocity lanes) {
	resting := pushed.And(v.Abs().Less(splat(snapSpeed)))
	snap := splat(snapGap).Masked(resting)
	atLow, atHigh := p.Less(low.Add(snap)), p.Greater(high.Sub(snap))
	return high.IfElse(atHigh, low.IfElse(atLow, p)), splat(0).IfElse(resting.And(atLow.Or(atHigh)), v)
}
