package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

// lateDropSteps is how early a drop may be asked for and still happen when the
// cooldown ends, so that a player's rhythm is not lost to a few milliseconds.
const lateDropSteps = 6

// Pointer reads a pointer at x, a share of the canvas's width.
func (a *App) Pointer(phase input.Phase, id int32, x float32) {
	a.input.Pointer(phase, id, x)
	a.obey()
	// The HUD's aim is for a screen reader. It is not worth a message at every
	// move of a pointer.
	a.hud.aim = a.aimPercent()
}

// Pad reads the gamepad.
func (a *App) Pad(x, y float32, buttons input.Buttons) {
	a.input.Pad(x, y, buttons)
	a.obey()
}

// playing reports whether there is a game that moves can be made in.
func (a *App) playing() bool {
	return a.session != nil && a.game.Mode().Deals() && !a.game.Over()
}

// obey acts on the intents that have come in. A drop is made and saved in the
// event that asked for it, not a frame later.
func (a *App) obey() {
	for _, in := range a.input.Intents() {
		switch {
		case in.Kind.ForMenu():
			a.out.menu(in.Kind)
		case a.playing() && !a.paused:
			a.steer(in)
		}
	}
}

func (a *App) steer(in input.Intent) {
	if a.helper.autoplay {
		if in.Kind == input.AimAt {
			return
		}
		a.setAutoplay(false)
	}
	mode := a.game.Mode()
	switch in.Kind {
	case input.AimAt:
		a.aimAt(a.toWorld(in.X))
	case input.AimBy:
		// From where the piece is seen, which may be short of the hand at a wall.
		a.aimAt(a.clampAim(a.aim) + in.X*mode.Width)
	case input.Grab:
		if mode.Repeats {
			a.drop(a.aim)
		}
	case input.Drop:
		if !mode.Repeats && !a.drop(a.aim) {
			a.lateDrop = lateDropSteps
		}
	case input.Swap:
		a.swap()
	case input.Undo:
		a.undo()
	case input.Hint:
		_ = a.hint(0) // a key that has no use in this mode does nothing
	default:
	}
}

func (a *App) toWorld(share float32) float32 {
	a.catchUpView()
	x, _ := a.view.ToWorld(share, 0)
	return x
}

func (a *App) clampAim(x float32) float32 {
	reach := a.game.Aim(x).HalfWidth
	return min(max(x, reach), a.game.Mode().Width-reach)
}

func (a *App) aimAt(x float32) {
	x = min(max(x, 0), a.game.Mode().Width)
	a.stale = a.stale || x != a.aim
	a.aim = x
}

func (a *App) drop(x float32) bool {
	if !a.playing() || !a.session.Drop(x) {
		return false
	}
	a.aimAt(x)
	a.lateDrop = 0
	a.out.events(a.game, a.game.Events(), false)
	a.moved()
	return true
}

func (a *App) swap() bool {
	if !a.playing() || !a.session.Swap() {
		return false
	}
	a.out.events(a.game, a.game.Events(), false)
	a.moved()
	return true
}

func (a *App) undo() bool {
	if a.session == nil || !a.session.Undo() {
		return false
	}
	a.ended, a.newBest = false, false
	a.jump()
	a.out.begin("undo").end()
	a.moved()
	return true
}

func (a *App) moved() {
	a.stale = true
	a.boardChanged()
	if a.slot != nil {
		a.slot.Moved()
	}
}

// liveStep is one step of real time.
func (a *App) liveStep() {
	if a.replay != nil {
		a.replay.Step()
		a.out.events(a.game, a.replay.Events(), a.speed == 1)
		return
	}
	if a.lateDrop > 0 || a.game.Mode().Repeats && (a.input.Holding() || a.helper.autoplay) {
		a.lateDrop = max(0, a.lateDrop-1)
		a.drop(a.aim)
	}
	a.step(true)
}

// Step runs n steps at once, for a script.
func (a *App) Step(n int) {
	if a.replay != nil {
		a.seek(a.game.Steps() + n)
		return
	}
	if n <= 0 {
		return
	}
	a.game.Assist()
	for range n {
		a.step(false)
	}
	a.jump()
	if a.slot != nil && !a.ended {
		a.slot.Touch()
	}
}

func (a *App) step(impacts bool) {
	a.session.Step()
	a.out.events(a.game, a.game.Events(), impacts)
	if a.game.Over() && !a.ended {
		a.finish()
	}
}

// finish moves a saved game that has ended into the profile. Its save goes
// only once the profile is safely stored.
func (a *App) finish() {
	a.ended = true
	a.boardChanged()
	if a.slot == nil {
		return
	}
	if a.keeper.Update(func(p *profile.Profile) { a.newBest = p.Finish(a.session, a.host.Date()) }) {
		a.slot.Remove()
	} else {
		a.slot.Flush()
	}
}

func (a *App) seek(step int) {
	a.replay.Seek(min(max(step, 0), a.replay.Len()))
	a.jump()
}

func unavailable(message string) error { return &game.Error{Code: "unavailable", Message: message} }
