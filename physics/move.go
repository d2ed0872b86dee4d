package physics

// move applies the step's travel, keeps every edge inside the walls, turns the
// bodies and slows those that are held or buried.
func (w *World) move(seconds float32) {
	zero, one, h := splat(0), splat(1), splat(substepTime)
	// More load than its own weight and a resting contact could give a body alone.
	heavy := splat(float32(w.cfg.Gravity*substepTime) + restingSpeed)
	firm := splat(firmSupport)
	if w.cfg.Gravity == 0 {
		firm = zero // without gravity there is nothing to tip off
	}
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		awake, pushed := b.awake.Greater(zero), b.load.Greater(zero)
		x, vx := confine(b.x.Add(b.dx.Mul(h)), b.vx, b.r, b.maxX, pushed)
		y, vy := confine(b.y.Add(b.dy.Mul(h)), b.vy, b.r, b.maxY, pushed)
		b.x, b.y = x.IfElse(awake, b.x), y.IfElse(awake, b.y)
		b.landed = one.IfElse(pushed, b.landed)

		speed, dust := dot(vx, vy, vx, vy).Sqrt(), splat(dustSpeed)
		held := pushed.And(b.supports.GreaterEqual(firm))
		still := held.And(speed.Less(dust))
		scale := splat(maxSpeed).Div(most(speed, splat(maxSpeed)))
		buried := held.And(b.load.Greater(b.r.Mul(b.r).Mul(heavy)))
		scale = scale.Sub(least(splat(buriedDrag), splat(maxDrag).Div(speed)).Masked(buried))
		b.vx, b.vy = zero.IfElse(still, vx.Mul(scale)), zero.IfElse(still, vy.Mul(scale))
		b.roll = zero.IfElse(still.And(b.roll.Abs().Less(dust)), b.roll)

		// t stands for the tangent of half the turn, which needs no sine or cosine.
		t := b.roll.Mul(splat(seconds / 2)).Div(b.r)
		cos, sin := one.Sub(t.Mul(t)), t.Add(t)
		cos, sin = b.cos.Mul(cos).Sub(b.sin.Mul(sin)), b.sin.Mul(cos).Add(b.cos.Mul(sin))
		length, turned := dot(cos, sin, cos, sin).Sqrt(), t.Abs().Greater(zero)
		b.cos, b.sin = cos.Div(length).IfElse(turned, b.cos), sin.Div(length).IfElse(turned, b.sin)
	}
}

// confine holds a coordinate between low and high. A pushed body within
// rounding of a wall is put exactly on it, with exactly no speed across it.
func confine(p, v, low, high lanes, pushed mask) (position, velocity lanes) {
	resting := pushed.And(v.Abs().Less(splat(snapSpeed)))
	snap := splat(snapGap).Masked(resting)
	atLow, atHigh := p.Less(low.Add(snap)), p.Greater(high.Sub(snap))
	return high.IfElse(atHigh, low.IfElse(atLow, p)), splat(0).IfElse(resting.And(atLow.Or(atHigh)), v)
}
