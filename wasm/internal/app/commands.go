package app

import (
	"errors"
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

const maxSpeed = 16

// A command is a request of the page's. Its argument is a parsed JSON value.
// One that returns errLater writes its own reply, now or when it is done.
type command func(a *App, id int, arg any) error

// Command runs the named command, whose reply in the outbox will carry id.
// The first must be "start".
func (a *App) Command(id int, name string, arg any) {
	a.out.answer(id, commands[name](a, id, arg))
}

// does makes a command of a function that only succeeds or fails. An argument
// of another type than T counts as T's zero value.
func does[T any](f func(*App, T) error) command {
	return func(a *App, _ int, arg any) error {
		value, _ := arg.(T)
		return f(a, value)
	}
}

// seats is does for a function that puts another game on the board.
func seats[T any](f func(*App, T) error) command {
	return does(func(a *App, arg T) error {
		err := f(a, arg)
		if err == nil {
			a.overrule()
		}
		return err
	})
}

// gives makes a command of a function that writes the reply's "value".
func gives(write func(a *App)) command {
	return func(a *App, id int, _ any) error {
		a.out.reply(id)
		write(a)
		a.out.end()
		return errLater
	}
}

// tries makes a command of a move, whose value is whether it was made.
func tries(move func(a *App, arg any) bool) command {
	return func(a *App, id int, arg any) error {
		made := move(a, arg)
		a.out.reply(id).flag("value", made).end()
		return errLater
	}
}

var commands = map[string]command{
	"start":   does((*App).start),
	"play":    seats((*App).play),
	"restart": seats((*App).restart),
	"load":    seats((*App).load),
	"modes":   gives(func(a *App) { writeModes(&a.out) }),
	"state":   gives(func(a *App) { a.out.json("value", a.game.AppendState) }),
	"drop":    tries((*App).scriptedDrop),
	"swap":    tries(func(a *App, _ any) bool { return a.swap() }),
	"undo":    tries(func(a *App, _ any) bool { return a.undo() }),
	"key":     tries((*App).key),
	"release": does(func(a *App, _ any) error { a.input.Release(); return nil }),
	"set":     does((*App).set),
	"picture": does((*App).picture),
	"hint":    func(a *App, id int, _ any) error { return a.hint(id) },

	"record":    gives(func(a *App) { a.out.text("value", a.recordText()) }),
	"pace":      gives((*App).writePace),
	"inspect":   checking(false, (*App).inspect),
	"open":      checking(true, (*App).open),
	"watch":     checking(true, (*App).watch),
	"challenge": checking(true, (*App).challenge),
	"seek":      inReplay(func(a *App, step float64) { a.seek(int(min(max(step, 0), math.MaxInt32))) }),
	"speed":     inReplay(func(a *App, speed float64) { a.speed = min(max(speed, 1), maxSpeed) }),
	"playOn":    inReplay(func(a *App, _ float64) { a.seatGuest(a.replay.PlayOn()) }),

	"flush":    does(func(a *App, _ any) error { a.flush(); return nil }),
	"sync":     does(func(a *App, _ any) error { a.sync(); return nil }),
	"refused":  does(func(a *App, _ any) error { a.keeper.Refused(); return nil }),
	"summary":  gives((*App).writeSummary),
	"export":   gives(func(a *App) { a.out.text("value", string(a.keeper.Profile().AppendJSON(nil))) }),
	"import":   does((*App).importProfile),
	"settings": does((*App).saveSettings),
}

func inReplay(f func(*App, float64)) command {
	return does(func(a *App, n float64) error {
		if a.replay == nil {
			return unavailable("no replay is being shown")
		}
		if !math.IsNaN(n) {
			f(a, n)
		}
		return nil
	})
}

// scriptedDrop drops nothing for an x that is not a number.
func (a *App) scriptedDrop(arg any) bool {
	x, ok := arg.(float64)
	return ok && !math.IsNaN(x) && a.drop(float32(min(max(x, 0), float64(a.game.Mode().Width))))
}

func (a *App) key(arg any) bool {
	fields, _ := arg.(map[string]any)
	var k input.Key
	k.Name, _ = fields["key"].(string)
	k.Code, _ = fields["code"].(string)
	k.Down, _ = fields["down"].(bool)
	k.Repeat, _ = fields["repeat"].(bool)
	k.Shift, _ = fields["shift"].(bool)
	k.OnControl, _ = fields["onControl"].(bool)
	taken := a.input.Key(k)
	a.obey()
	return taken
}

// set takes any of the facts about the page that the game depends on.
func (a *App) set(facts map[string]any) error {
	for name, flag := range map[string]*bool{
		"dark": &a.dark, "reducedMotion": &a.reducedMotion,
		"paused": &a.paused, "hidden": &a.hidden, "contextLost": &a.contextLost,
	} {
		if value, ok := facts[name].(bool); ok && value != *flag {
			*flag, a.stale = value, true
		}
	}
	if width, ok := facts["width"].(float64); ok {
		height, _ := facts["height"].(float64)
		a.resize(int(width), int(height))
	}
	if open, ok := facts["menu"].(bool); ok {
		a.input.SetMenu(open)
	}
	if on, ok := facts["autoplay"].(bool); ok {
		a.setAutoplay(on)
	}
	if a.paused || a.hidden || a.contextLost {
		a.input.Release()
		a.lateDrop = 0
		a.clock.stop()
		a.flush()
	}
	return nil
}

// resize draws at once, because the page is about to show the canvas in its
// new shape.
func (a *App) resize(width, height int) {
	a.width, a.height = width, height
	if width <= 0 || height <= 0 {
		return
	}
	a.view.Resize(width, height)
	a.stale, a.reshaping = true, false
	if a.game != nil && !a.hidden && !a.contextLost {
		a.catchUpView()
		a.host.Draw(a.view.Frame(a.game, a.moment(0)))
	}
}

// picture draws the board without the hand, at a width in pixels.
func (a *App) picture(width float64) error {
	if a.contextLost {
		return unavailable("the WebGL context is lost")
	}
	mode := a.game.Mode()
	m := a.moment(0)
	m.Alpha, m.Hand, m.Hinted = 1, false, false
	a.view.Reset(a.game)
	a.view.Resize(int(width), int(math.Round(width*float64(mode.Height/mode.Width))))
	a.host.Picture(a.view.Frame(a.game, m))
	a.resize(a.width, a.height)
	return nil
}

func (a *App) writePace() {
	session := a.session
	if a.replay != nil {
		session = a.replay.End()
	}
	a.out.w.Key("value").Open('[')
	for _, level := range session.Pace() {
		a.out.w.Int(int64(level))
	}
	a.out.w.Close(']')
}

func (a *App) writeSummary() {
	a.out.json("value", func(dst []byte) []byte { return a.keeper.Profile().AppendSummary(dst, a.host.Date()) })
}

func (a *App) importProfile(text string) error {
	other, err := a.keeper.ParseProfile(text)
	switch {
	case game.Code(err) == game.Newer:
		return &game.Error{Code: "import-newer", Message: err.Error()}
	case err != nil:
		return &game.Error{Code: "import-invalid", Message: err.Error()}
	}
	a.keeper.Update(func(p *profile.Profile) { p.Merge(other) })
	return nil
}

func (a *App) saveSettings(changed map[string]any) (err error) {
	a.keeper.Update(func(p *profile.Profile) {
		for key, value := range changed {
			err = errors.Join(err, p.Set(key, value, a.host.Date()))
		}
	})
	return err
}
