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
	a.adopt(slot)
	a.seat(table{session: slot.Session, slot: slot}, resumed)
}

// adopt makes a game the player's own of its mode.
func (a *App) adopt(slot *save.Slot) {
	// By name, since a scene may play a variant of its mode.
	a.home, _ = game.ModeNamed(slot.Session.Game().Mode().Name)
	a.own[a.home.Name] = slot
}

// wish is a game as a command's options name it.
type wish struct {
	save.Want
	fresh    *record.Session // that game at its start
	plain    bool            // the options name nothing
	autoplay bool
}

func badOption(message string) error { return &game.Error{Code: "bad-option", Message: message} }

// readWish reads {mode, seed, scene, autoplay}, any of which may be left out.
func (a *App) readWish(arg any, mode *game.Mode) (w wish, err error) {
	options, ok := arg.(map[string]any)
	if !ok && arg != nil {
		return w, badOption("options: must be an object, such as {mode, seed}")
	}
	w = wish{Want: save.Want{Mode: mode, AnySeed: true}, plain: len(options) == 0}
	for key, value := range options {
		switch name, _ := value.(string); {
		case key == "scene":
			w.fresh, err = sceneSession(value)
		case value == nil:
		case key == "mode":
			w.Mode, err = game.ModeNamed(name)
		case key == "seed":
			w.AnySeed = false
			w.Seed, err = game.ReadSeed(value)
		case key == "autoplay":
			w.autoplay = value == true
		default:
			err = badOption(key + ": unknown option; a game is named by mode and seed")
		}
		if err != nil {
			return w, err
		}
	}
	if w.fresh == nil {
		w.fresh = record.NewSession(w.Mode, a.seedFor(w.Want))
	} else {
		g := w.fresh.Game()
		w.Want = save.Want{Mode: g.Mode(), Seed: g.Seed(), Origin: g.Hash()}
	}
	return w, nil
}

func (a *App) seedFor(w save.Want) uint32 {
	switch {
	case !w.AnySeed:
		return w.Seed
	case w.Mode.Dated:
		return game.DateSeed(a.host.Date())
	}
	return a.host.Random()
}

// resumeOr returns the save that w names, or a new slot for the fresh game.
func (a *App) resumeOr(w save.Want, fresh *record.Session) (slot *save.Slot, resumed bool) {
	a.flush()
	if slot = a.keeper.Resume(w); slot != nil {
		return slot, true
	}
	return a.keeper.NewSlot(fresh, w.Origin), false
}

// start seats the first game, as the element's attributes name it.
func (a *App) start(options any) error {
	a.home = a.keeper.LastMode()
	return a.goTo(options)
}

// play goes to another game, and remembers its mode for the next visit.
func (a *App) play(options any) error {
	err := a.goTo(options)
	if err == nil {
		a.keeper.SetLastMode(a.home)
	}
	return err
}

// goTo seats the player's own game that the options name, saved or new. It
// replaces no save.
func (a *App) goTo(options any) error {
	w, err := a.readWish(options, a.home)
	if err != nil {
		return err
	}
	a.helper.autoplay = w.autoplay
	switch slot := a.own[w.Mode.Name]; {
	case !w.Mode.Deals():
		a.seatGuest(w.fresh)
	case w.autoplay:
		a.home = w.Mode
		a.seatGuest(w.fresh)
	case slot != nil && !slot.Session.Game().Over() && slot.Answers(w.Want):
		a.seatOwn(slot, true)
	default:
		a.seatOwn(a.resumeOr(w.Want, w.fresh))
	}
	return nil
}

// restart begins a new game in place of the mode's save. Without options, a
// challenge starts over, and under autoplay the save is left alone.
func (a *App) restart(options any) error {
	mode, err := game.ModeNamed(a.game.Mode().Name)
	if err != nil { // a plain scene
		mode = a.home
	}
	w, err := a.readWish(options, mode)
	switch {
	case err != nil:
		return err
	case a.rival != nil && a.slot != nil && w.plain:
		a.restartChallenge()
	case a.helper.autoplay || !w.Mode.Deals():
		a.seatGuest(w.fresh)
	default:
		a.restartOwn(w)
	}
	return nil
}

func (a *App) restartOwn(w wish) {
	a.flush()
	slot := a.keeper.NewSlot(w.fresh, w.Origin)
	if old := a.own[w.Mode.Name]; old != nil && (w.Origin == 0 || w.Origin == old.Origin()) {
		slot.Succeed(old)
	} else {
		a.keeper.Replace(slot, save.Want{Mode: w.Mode, Origin: w.Origin, AnySeed: true})
	}
	a.seatOwn(slot, false)
	slot.Moved()
	a.keeper.SetLastMode(w.Mode)
}

func (a *App) restartChallenge() {
	a.flush()
	slot := a.keeper.NewSlot(a.source.Begin(), a.slot.Origin())
	slot.Succeed(a.slot)
	a.seat(table{session: slot.Session, slot: slot, rival: a.rival, source: a.source}, false)
	slot.Moved()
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
