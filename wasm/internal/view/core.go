package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

const (
	blazeSeconds = 1.4
	coreLight    = 0xffc95c
)

// blaze is the highest multiplier of the chain that is running, which the core shows.
type blaze struct {
	multiplier int
	until      float64 // by the view's clock
}

// wellOf is the zero value for an arena with no core.
func wellOf(m *game.Mode) art.Well {
	if m.Core == 0 {
		return art.Well{}
	}
	return art.Well{Ring: m.Line / m.Width, Path: m.HeldY / m.Width}
}

// multiply lights the core for a merge that a chain has made worth more, and sends a wave out to the ring.
func (v *View) multiply(e *game.Event) {
	if e.Multiplier < 2 || v.clock < v.blaze.until && e.Multiplier < v.blaze.multiplier {
		return
	}
	v.blaze = blaze{e.Multiplier, v.clock + blazeSeconds}
	v.restAt = max(v.restAt, v.blaze.until)
	m := v.mode
	v.effects.add(effect{
		kind: ripple, color: chainColor(e.Multiplier), from: pose{x: m.Attractor.X, y: m.Attractor.Y},
		size: m.Core, dx: m.Line - m.Core, life: .7,
	})
}

func chainColor(link int) paint.Color { return chainColors[min(link, longChain)-1] }

// markCore draws the core, with the multiplier in it while a chain runs.
func (v *View) markCore(still bool) {
	pen, m := &v.frame.Marks, v.mode
	pen.Frame = paint.Frame{X: m.Attractor.X, Y: m.Attractor.Y, Scale: m.Core}
	if left := float32(v.blaze.until-v.clock) / blazeSeconds; left <= 0 {
		v.frame.Theme.PaintCore(pen, coreLight, 0)
	} else {
		size := overshoot(min((1-left)*7, 1)) * min(left*8, 1)
		if still {
			left, size = 1, 1
		}
		light := chainColor(v.blaze.multiplier)
		v.frame.Theme.PaintCore(pen, light, left)
		if pen.Frame.Scale *= .85 * size / art.NumberWidth(v.blaze.multiplier); size > 0 {
			art.Number(pen, art.Times, v.blaze.multiplier, light)
		}
	}
	pen.Frame = paint.Frame{Scale: 1}
}
