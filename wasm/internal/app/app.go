// Package app is the frame: intents come in, the clock says how many steps
// are due, the view draws, and events go out.
//
// An [App] never calls out to say that something happened. After each call
// into it, its owner takes the messages from [App.Outbox] and asks
// [App.Needs] whether to call [App.Frame] or [App.Work] next. An idle game
// needs neither.
package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/input"
	"github.com/accrete-game/accrete/wasm/internal/save"
	"github.com/accrete-game/accrete/wasm/internal/view"
)

// Host is the browser, or a test's stand-in for it.
type Host interface {
	save.Host
	// Now is a steady time in milliseconds.
	Now() float64
	Draw(*view.Frame)
	// Picture draws a frame for sharing, out of sight.
	Picture(*view.Frame)
}

// Needs says what an [App] wants called next.
type Needs uint8

// The calls that an [App] may want.
const (
	NeedsFrame Needs = 1 << iota // before the display's next refresh
	NeedsWork                    // as soon as the page has nothing else to do
)

// App is one game element.
type App struct {
	host    Host
	keeper  *save.Keeper
	input   input.Reader
	clock   clock
	view    *view.View
	out     outbox
	hud     hud // as last sent
	hudStep int // the game's step then

	table // what is on the board

	own    map[string]*save.Slot // the player's game of each mode played so far
	home   *game.Mode            // the one to go back to from a guest game
	helper helper
	checks []*check
	latest checked

	aim       float32 // the hand's x
	lateDrop  int     // steps for which a refused drop is tried again
	lastFrame float64 // its time in milliseconds, or 0 if none was asked for since

	width, height       int // of the canvas, in device pixels
	dark, reducedMotion bool
	paused, hidden      bool
	contextLost         bool
	reshaping           bool // the box has changed its shape, and the canvas not yet
	stale               bool // the canvas does not show the game as it is
	jumped              bool // the board has changed other than by a step that the view saw
}

// table is a game on the board. It is played through session, or watched
// through replay.
type table struct {
	game    *game.Game
	session *record.Session
	slot    *save.Slot // nil if the game is not saved
	replay  *record.Replay
	source  *record.Record // of the replay or the rival
	speed   float64        // of the clock
	rival   *record.Replay // in a challenge
	ended   bool           // the end has been dealt with
	newBest bool
}

// New returns an app with an empty board, which waits for the start command.
func New(host Host) *App {
	a := &App{host: host, view: view.New(), own: map[string]*save.Slot{}}
	a.keeper = save.New(host, a.out.notice)
	return a
}

// Needs says what to call next.
func (a *App) Needs() Needs {
	var needs Needs
	if a.game == nil {
		return needs
	}
	if !a.hidden && !a.contextLost && (a.stale || a.moving()) {
		needs |= NeedsFrame
	} else {
		a.clock.stop()
		a.lastFrame = 0
	}
	if a.hasWork() {
		needs |= NeedsWork
	}
	return needs
}

// moving reports whether the picture changes with time alone.
func (a *App) moving() bool {
	return !a.paused && (a.stepping() || a.view.Animating() || a.input.Steering() && a.playing() || a.demonstrating())
}

// stepping reports whether real time runs steps.
func (a *App) stepping() bool {
	if a.paused {
		return false
	}
	if a.replay != nil {
		return a.game.Steps() < a.replay.Len()
	}
	return !a.game.Idle()
}

// Frame runs the steps that are due at now, in milliseconds, and draws.
func (a *App) Frame(now float64) {
	if a.game == nil || a.hidden || a.contextLost {
		return
	}
	var seconds float32
	if a.lastFrame != 0 && !a.paused {
		seconds = float32(min(max(0, now-a.lastFrame), maxCatchUp*stepMillis) / 1000)
	}
	a.lastFrame = now
	a.input.Advance(seconds)
	a.obey()
	a.assist(seconds)
	a.catchUpView()
	a.run(now)
	a.stale = false
	frame := a.view.Frame(a.game, a.moment(seconds))
	if a.reshaping {
		// The canvas takes its new shape after this frame, and drawing in the
		// old one would bake the art twice.
		a.reshaping, a.stale = false, true
	} else if a.width > 0 && a.height > 0 {
		a.host.Draw(frame)
	}
}

func (a *App) run(now float64) {
	if !a.stepping() {
		a.clock.stop()
		return
	}
	if due := a.clock.tick(now, a.speed); a.clock.atEase(due) {
		a.liveSteps(due)
	} else {
		start := a.host.Now()
		a.clock.spent(a.liveSteps(due), a.host.Now()-start)
	}
	if !a.stepping() {
		a.clock.stop()
		a.flush()
	}
}

// liveSteps runs up to due steps, and returns how many the game needed.
func (a *App) liveSteps(due int) (ran int) {
	for ; ran < due && a.stepping(); ran++ {
		a.liveStep()
		a.view.Observe(a.game)
	}
	return ran
}

func (a *App) catchUpView() {
	if a.jumped {
		a.jumped = false
		a.view.Reset(a.game)
	}
}

func (a *App) moment(seconds float32) view.Moment {
	if a.replay != nil {
		a.aim = a.replay.Aim()
	}
	return view.Moment{
		Alpha: a.clock.alpha(), Seconds: seconds, Aim: a.aim, Hand: true,
		Hint: a.helper.x, Hinted: a.helper.marked,
		Dark: a.dark, ReducedMotion: a.reducedMotion,
	}
}

// jump notes that the board is no longer the one that the view last saw.
func (a *App) jump() {
	a.jumped, a.stale = true, true
	a.lateDrop = 0
	a.clock.stop()
}

// flush stores the game as far as it has run.
func (a *App) flush() {
	if a.slot != nil && !a.ended {
		a.slot.Flush()
	}
}

// Outbox returns the messages since the last call as a JSON array, or
// nothing. The bytes are valid until the next call into a.
func (a *App) Outbox() []byte {
	if a.game != nil && !a.hudMayWait() {
		if now := a.readHud(); now != a.hud {
			a.hud, a.hudStep = now, a.game.Steps()
			now.write(&a.out)
		}
	}
	return a.out.take()
}
