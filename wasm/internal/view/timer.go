package view

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// Of the time to drop, the last seconds are counted out, and the very last are red.
const countedSeconds, redSeconds = 3, 2

// markDropTimer draws a ring round the held piece, of radius r, that runs out with the time
// to drop. It fades in, so a player who drops briskly hardly sees it.
func (v *View) markDropTimer(g *game.Game, held Piece, r float32, still bool) {
	steps := g.StepsToDrop()
	if steps <= 0 {
		return
	}
	pen, theme, u := &v.frame.Marks, v.frame.Theme, unit(v.mode)
	share, seconds := float32(steps)/float32(v.mode.DropWithin), float32(steps)/physics.StepsPerSecond
	opacity, color := min((.85-share)*8, 1), theme.Gold
	if opacity <= 0 {
		return
	}
	if seconds <= redSeconds {
		color = theme.Danger
	}
	r += 1.3 * u
	pen.Disc(held.X, held.Y, r, color).Outline(.6 * u).Alpha(.22 * opacity)
	theme.Guide(.65*u, color, func(thickness float32, c paint.Color) {
		pen.Arc(held.X, held.Y, r, tau/4, tau/4+share*tau, thickness, c).Alpha(opacity)
	})
	if seconds > countedSeconds {
		return
	}
	count, side := (steps-1)/physics.StepsPerSecond+1, r+4.5*u
	if held.X > v.mode.Width/2 {
		side = -side
	}
	pen.Frame = paint.Frame{X: held.X + side, Y: held.Y - 3*u, Scale: 2.8 * u}
	if !still {
		pen.Frame.Scale *= overshoot(min(.4+3*(float32(count)-seconds), 1))
	}
	art.Number(pen, art.NoSign, count, chainColors[countedSeconds-count])
	pen.Frame = paint.Frame{Scale: 1}
}
