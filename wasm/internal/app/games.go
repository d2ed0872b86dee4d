package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/save"
)

// seat puts another game on the board.
func (a *App) seat(t table, resumed bool) {
	a.flush()
	if t.replay != nil {
		t.game = t.replay.Game()
	} else {
		t.game = t.session.Game()
	}
	if mode := t.game.Mode(); a.game == nil || mode.Width != a.game.Mode().Width || mode.Height != a.game.Mode().Height {
		a.aim, a.reshaping = mode.Width/2, true
	}
	t.speed = 1
	a.table = t
	a.input.Release()
	a.boardChanged()
	a.jump()
	a.out.begin("start").flag("resumed", resumed).end()
	if a.session != nil && a.game.Over() {
		a.finish()
	}
}

// seatGuest puts a game on the board that is neither saved nor scored.
func (a *App) seatGuest(session *record.Session) {
	if a.helper.autoplay {
		session.Game().Assist()
	}
	a.seat(table{session: session}, false)
}

// seatOwn puts the player's own game of a mode on the board.
func (a *App) seatOwn(slot *save.Slot, resumed bool) {
	a.home = slot.Session.Game().Mode()
	a.own[a.home.Name] = slot
	a.seat(table{session: slot.Session, slot: slot}, resumed)
}

// want reads the mode and seed of a command's options.
func (a *App) want(options map[string]any, mode *game.Mode) (w save.Want, err error) {
	w = save.Want{Mode: mode, AnySeed: options["seed"] == nil}
	if value := options["mode"]; value != nil {
		name, _ := value.(string)
		if w.Mode, err = game.ModeNamed(name); err != nil {
			return w, err
		}
	}
	if !w.AnySeed {
		w.Seed, err = game.ReadSeed(options["seed"])
	}
	return w, err
}

func (a *App) newSession(w save.Want) *record.Session {
	switch {
	case !w.AnySeed:
	case w.Mode.Dated:
		w.Seed = game.DateSeed(a.host.Date())
	default:
		w.Seed = a.host.Random()
	}
	return record.NewSession(w.Mode, w.Seed)
}

// resumeOr returns the save that w names, or a new slot for the fresh game.
func (a *App) resumeOr(w save.Want, fresh *record.Session) (slot *save.Slot, resumed bool) {
	if slot = a.keeper.Resume(w); slot != nil {
		return slot, true
	}
	return a.keeper.NewSlot(fresh, w.Origin), false
}

// start seats the first game, as the element's attributes name it.
func (a *App) start(options map[string]any) error {
	w, err := a.want(options, a.keeper.LastMode())
	if err != nil {
		return err
	}
	a.home = w.Mode
	autoplay, _ := options["autoplay"].(bool)
	fresh := a.newSession(w)
	if tree, ok := options["scene"]; ok {
		if fresh, err = sceneSession(tree); err != nil {
			return err
		}
		g := fresh.Game()
		w = save.Want{Mode: g.Mode(), Seed: g.Seed(), Origin: g.Hash()}
	}
	if autoplay || !w.Mode.Playable() {
		a.seatGuest(fresh)
	} else {
		a.seatOwn(a.resumeOr(w, fresh))
	}
	a.setAutoplay(autoplay)
	return nil
}

// play goes to the player's own game of a mode.
func (a *App) play(options map[string]any) error {
	w, err := a.want(options, a.home)
	if err != nil {
		return err
	}
	a.helper.autoplay = false
	if slot := a.own[w.Mode.Name]; slot != nil && !slot.Session.Game().Over() && !slot.Stale() {
		a.seatOwn(slot, true)
	} else {
		a.seatOwn(a.resumeOr(w, a.newSession(w)))
	}
	a.keeper.SetLastMode(w.Mode)
	return nil
}

// restart begins a new game in place of the mode's save. Without options, a
// challenge starts over, and under autoplay the save is left alone.
func (a *App) restart(options map[string]any) error {
	mode := a.game.Mode()
	if !mode.Playable() {
		mode = a.home
	}
	w, err := a.want(options, mode)
	if err != nil {
		return err
	}
	if a.rival != nil && a.slot != nil && w.AnySeed && options["mode"] == nil {
		again := a.keeper.NewSlot(record.NewSession(mode, a.game.Seed()), a.slot.Origin())
		a.flush()
		again.Succeed(a.slot)
		a.seat(table{session: again.Session, slot: again, rival: a.rival}, false)
		again.Moved()
		return nil
	}
	if a.helper.autoplay {
		a.seatGuest(a.newSession(w))
		return nil
	}
	a.flush()
	slot := a.keeper.NewSlot(a.newSession(w), 0)
	if old := a.own[w.Mode.Name]; old != nil {
		slot.Succeed(old)
	} else {
		a.keeper.Replace(slot, save.Want{Mode: w.Mode, AnySeed: true})
	}
	a.seatOwn(slot, false)
	slot.Moved()
	a.keeper.SetLastMode(w.Mode)
	return nil
}

func sceneSession(tree any) (*record.Session, error) {
	scene, err := game.ReadScene(tree)
	if err != nil {
		return nil, err
	}
	return record.SceneSession(scene), nil
}

func (a *App) load(tree any) error {
	session, err := sceneSession(tree)
	if err == nil {
		a.seatGuest(session)
	}
	return err
}

// sync follows a change that another tab or element has made to the store.
func (a *App) sync() {
	a.keeper.SyncProfile()
	for _, slot := range a.own {
		slot.Sync()
	}
	if a.slot != nil {
		a.slot.Sync()
	}
}
