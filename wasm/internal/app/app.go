// Package app is one game element: it joins the page, the game on the board and
// the shelf of saved games.
//
// An [App] never calls out to say that something happened. After each call into
// it, its owner calls [App.Settle], passes the messages on, and does what it
// needs next. An idle game needs nothing.
package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/input"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
	"github.com/accrete-game/accrete/wasm/internal/view"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

// sliceMillis is how long one call of Work holds the page.
const sliceMillis = 5

// Host is the browser, or a test's stand-in for it.
type Host interface {
	shelf.Host
	// Now is a steady time in milliseconds.
	Now() float64
	Draw(*view.Frame)
	// Picture draws a frame for sharing, out of sight.
	Picture(*view.Frame)
}

// Needs says what an [App] wants next.
type Needs uint8

// What an [App] may want.
const (
	NeedsFrame       Needs = 1 << iota // before the display's next refresh
	NeedsWork                          // as soon as the page has nothing else to do
	NeedsTransaction                   // at once
)

// App is one game element.
type App struct {
	host     Host
	out      message.Outbox
	handlers message.Handlers

	shelf   *shelf.Shelf
	table   *table
	display *display
	games   *games
	hud     hudSender
}

// New returns an app with an empty board, which waits for the start command.
func New(host Host) *App {
	a := &App{host: host}
	a.shelf = shelf.New(host, a.out.Report)
	a.table = &table{out: &a.out, views: [2]*view.View{view.New(), view.New()}}
	for i := range a.table.players {
		a.table.players[i].Reader = &a.table.desk.Readers[i]
	}
	a.display = &display{host: host, table: a.table, skin: art.Default}
	a.games = &games{host: host, out: &a.out, shelf: a.shelf, table: a.table, offer: offerOf(game.MenuModes())}
	a.table.takeOver, a.games.room.games = a.games.TakeOver, a.games
	a.handlers = message.Handlers{Page: a.display, Table: a.table, Games: a.games, Rooms: &a.games.room, Levels: a.games, Library: library{a.games}, Skins: skins{a.display}}
	return a
}

// Command runs one of package message's commands, whose reply will carry id.
func (a *App) Command(id int, name string, args []any) {
	a.games.followDay()
	a.handlers.Run(&a.out, id, name, args)
}

// Pointer reads a pointer at x and y, which are shares of the canvas from its top left.
func (a *App) Pointer(phase input.Phase, id int32, x, y float32) {
	a.games.followDay()
	a.table.desk.Pointer(phase, id, x, y)
	a.table.obey()
	// The HUD's aim is for a screen reader. It is not worth a message at every
	// move of a pointer.
	a.hud.sent.Aim = a.table.spokenAim()
}

// Unplug says that a gamepad is gone.
func (a *App) Unplug(index int) { a.table.unplug(index) }

// Pad reads the gamepad with an index.
func (a *App) Pad(index int, x, y float32, buttons input.Buttons) {
	a.games.followDay()
	a.table.desk.Pad(index, x, y, buttons, a.host.Now())
	a.table.obey()
}

// Skin is the art that the board is drawn with.
func (a *App) Skin() *art.Skin { return a.display.skin }

// Step runs n steps at once, for a script.
func (a *App) Step(n int) { a.table.skip(n) }

// Frame runs the steps that are due at now, in milliseconds, and draws.
func (a *App) Frame(now float64) {
	a.display.frame(now)
	a.games.encore()
}

// Work does a slice of whatever is too long for a frame.
func (a *App) Work() {
	if k := a.games.keeper; k != nil && k.checkpointDue() {
		k.checkpoint()
		return
	}
	for end := a.host.Now() + sliceMillis; a.host.Now() < end; {
		switch {
		case a.games.room.busy():
			a.games.room.client.Work()
		case a.games.busy():
			a.games.work()
		case a.table.thinking():
			a.table.think()
		case a.parDue():
			a.games.workOnPar()
			return
		default:
			return
		}
	}
}

// parDue leaves the page to the game for as long as that needs frames.
func (a *App) parDue() bool {
	return len(a.games.pars.wanted) > 0 && a.display.usable() && !a.display.needsFrame()
}

// Begin is the start of a transaction, see [shelf.Shelf.Begin].
func (a *App) Begin() (checkpoint string) { return a.shelf.Begin() }

// Decide is the middle of a transaction, see [shelf.Shelf.Decide].
func (a *App) Decide(rows shelf.Rows, checkpoint []byte) shelf.Writes {
	if a.games.saveDue() || rows != nil {
		a.games.save()
	}
	a.games.foreign = a.games.foreign || rows != nil
	return a.shelf.Decide(rows, checkpoint)
}

// End is the end of a transaction, see [shelf.Shelf.End].
func (a *App) End(refusal *shelf.Refusal) {
	if refusal != nil {
		a.games.save()
	}
	a.shelf.End(refusal)
	a.games.followShelf()
}

// Settle ends every call into the app. It returns the messages since the last as
// a JSON array, or nil, and what the app needs next. The bytes are valid until
// the next call.
func (a *App) Settle() (messages []byte, needs Needs) {
	if a.table.match != nil {
		a.games.room.follow(a.display.usable())
		a.games.score()
		a.games.scoreLevel()
		a.games.followProgress()
		a.hud.send(&a.out, a.games, a.display)
	}
	k := a.games.keeper
	if a.display.needsFrame() {
		needs |= NeedsFrame
	}
	if a.games.room.busy() || a.games.busy() || a.table.thinking() || a.parDue() || k != nil && k.checkpointDue() {
		needs |= NeedsWork
	}
	if a.games.saveDue() {
		a.shelf.Refresh(false)
	}
	if a.shelf.Due() {
		needs |= NeedsTransaction
	}
	return a.out.Take(), needs
}
