package physics

// bounce gives each contact that pushed its final speed along the normal:
// zero for a resting contact, and restitution × the closing speed otherwise.
func (w *World) bounce() {
	blocks := w.moving()
	for i := range blocks {
		b := &blocks[i]
		b.dx, b.dy = b.dx.Add(b.vx), b.dy.Add(b.vy)
	}
	w.rebound(&w.pairs)
	w.rebound(&w.statics)
}

func (w *World) rebound(list *contacts) {
	base, zero, restitution := w.base(), splat(0), splat(w.cfg.Restitution)
	for i := range list.batches {
		c := &list.batches[i]
		a, b := pick(base, &c.a), pick(base, &c.b)
		pushed := c.totalImpulse.Greater(zero).And(c.mass.Greater(zero))
		hard := c.closing.GreaterEqual(splat(restingSpeed)).And(pushed)

		ax, ay, bx, by := a.get(fVX), a.get(fVY), b.get(fVX), b.get(fVY)
		lack := c.closing.Mul(restitution).Masked(hard).Sub(dot(c.nx, c.ny, bx.Sub(ax), by.Sub(ay)))
		// It may take back what it pushed in this step, but never pull.
		impulse := most(lack.Div(c.invMassA.Add(c.invMassB)), c.totalImpulse.Neg()).Masked(pushed)
		px, py := c.nx.Mul(impulse), c.ny.Mul(impulse)
		a.set(fVX, ax.Sub(px.Mul(c.invMassA)))
		a.set(fVY, ay.Sub(py.Mul(c.invMassA)))
		b.set(fVX, bx.Add(px.Mul(c.invMassB)))
		b.set(fVY, by.Add(py.Mul(c.invMassB)))

		if anyLane(hard) {
			// A blow is over; it is no guess at the next step's impulse.
			c.normalImpulse, c.tangentImpulse = zero.IfElse(hard, c.normalImpulse), zero.IfElse(hard, c.tangentImpulse)
			w.listImpacts(list.links[i*width:], c.closing.Masked(hard))
		}
	}
}

func (w *World) listImpacts(links []link, speeds lanes) {
	for i := range width {
		speed, l := *lane(&speeds, i), links[i]
		switch {
		case speed == 0:
		case l.a < walls:
			w.impacts = append(w.impacts, Impact{l.b - walls, Wall, speed})
		default:
			w.impacts = append(w.impacts, Impact{l.a - walls, l.b - walls, speed})
		}
	}
}
