package app

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/wasm/internal/input"
	"github.com/accrete-game/accrete/wasm/internal/live"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/view"
)

const maxSpeed = 16

// table is the match on the board and whoever plays it. It knows nothing of
// where the match came from, or of saving.
type table struct {
	out      *message.Outbox
	views    [2]*view.View // by seat
	takeOver func()        // a visitor has reached for the bot's game

	match *live.Match // nil until the first game has opened
	seat  *live.Seat  // the player's own
	mine  int         // which that is

	desk    input.Desk
	players [2]live.Player // the one at this screen, and a friend beside them
	bot     live.Bot
	hints   bot.Search

	withheld game.Aids // by the page

	autoplay, paused bool
	frozen           bool // the board is about to be replaced by a later copy of its game
	scripted         bool // a script has played since the profile last looked
	stale            bool // the canvas has to be drawn again
	reshaped         bool // the box has changed its shape, and the canvas not yet
}

// set puts a match on the board.
func (t *table) set(m *live.Match) {
	t.mine = m.Mine
	seat, mode := m.Seat(t.mine), m.Game().Mode()
	if old := t.seat; old == nil || t.match.Seats() != m.Seats() || old.Game.Mode().Width != mode.Width || old.Game.Mode().Height != mode.Height {
		t.reshaped = true
	} else {
		seat.AimAt(old.Aim())
	}
	if t.seat != nil {
		t.seat.Leave()
	}
	t.match, t.seat, m.Withheld = m, seat, t.withheld
	t.players[0].Round = mode.Attracts
	t.desk.Release()
	t.setAutoplay(t.autoplay)
}

// seats are all that the match has.
func (t *table) seats() []*live.Seat { return t.match.AllSeats() }

// advance lets time pass for the controls that are held down.
func (t *table) advance(seconds float32) {
	for i := range t.players {
		t.players[i].Advance(seconds)
	}
	t.obey()
}

func (t *table) withhold(aids game.Aids) {
	if t.withheld = aids; t.match != nil {
		t.match.Withheld = aids
		t.setAutoplay(t.autoplay)
	}
}

func (t *table) setAutoplay(on bool) {
	t.bot.Reset()
	if t.autoplay = on && t.match.Replay() == nil && !t.match.Online(); t.autoplay {
		t.match.Assist()
	}
	switch {
	case t.match.Replay() != nil:
	case t.match.Seats() > 1:
		t.seatTwo()
	case t.autoplay:
		t.seat.SetController(&t.bot)
	default:
		t.seat.SetController(&t.players[0])
	}
	t.desk.Share(t.isShared())
	t.match.SetVacant(t.desk.Vacant())
}

// halted reports whether the clock stands still.
func (t *table) halted() bool { return t.paused || t.frozen }

// steerable reports whether the board takes a player's moves.
func (t *table) steerable() bool { return t.seat != nil && t.seat.CanMove() && !t.halted() }

// interrupt lets go of everything, since the clock is stopping.
func (t *table) interrupt() {
	t.desk.Release()
	t.forgetLateDrops()
	if t.match != nil {
		t.match.Stop()
	}
}

func (t *table) forgetLateDrops() {
	t.players[0].Reset()
	t.players[1].Reset()
}

var menuIntents = [...]message.MenuIntent{
	input.Pause: message.MenuPause, input.Restart: message.MenuRestart, input.Mute: message.MenuMute,
	input.Undo: message.MenuUndo, input.Up: message.MenuUp, input.Down: message.MenuDown, input.Left: message.MenuLeft, input.Right: message.MenuRight,
	input.Accept: message.MenuAccept, input.Back: message.MenuBack,
}

// obey acts on the intents that have come in.
func (t *table) obey() {
	if t.match != nil {
		t.match.SetVacant(t.desk.Vacant())
	}
	for reader := range t.desk.Readers {
		t.obeyReader(reader)
	}
}

func (t *table) obeyReader(reader int) {
	intents := t.desk.Readers[reader].Intents()
	// Before any of them, since a press aims first.
	if t.autoplay && t.steerable() && slices.ContainsFunc(intents, t.isMove) {
		t.takeOver()
	}
	for _, in := range intents {
		switch {
		case t.forMenu(in.Kind):
			t.out.Menu(message.Menu{Intent: menuIntents[in.Kind]})
		case !t.steerable() || t.autoplay || reader >= t.match.Seats():
		case in.Kind == input.Undo:
			t.PressUndo()
		case in.Kind == input.Hint:
			t.PressHint()
		default:
			t.players[reader].Obey(t.match.Seat(reader^t.mine), in)
		}
	}
}

// forMenu counts Undo as the menus' where it can only mean the result card's.
func (t *table) forMenu(kind input.Kind) bool {
	return kind.ForMenu() || kind == input.Undo && (t.desk.InMenu() || t.match != nil && t.match.Over())
}

// isMove tells a wish to play from a pointer that is passing by.
func (t *table) isMove(in input.Intent) bool { return in.Kind != input.AimAt && !t.forMenu(in.Kind) }

func (t *table) PressUndo() {
	if t.seat.CanUndo() && t.agreed(message.AidUndo) {
		t.Undo()
	}
}

func (t *table) PressHint() {
	if t.seat.CanHint() && t.agreed(message.AidHint) {
		t.Hint(func(float32, error) {})
	}
}

// agreed reports whether an aid costs nothing more. If it would, the player is asked.
func (t *table) agreed(aid message.Aid) bool {
	if !t.isFree(aid) {
		t.out.Confirm(message.Confirm{Aid: aid})
	}
	return t.isFree(aid)
}

// spokenAim is in whole percent of the width, or in degrees. It is 0 for a hand that is not the player's.
func (t *table) spokenAim() int {
	if t.match == nil || t.match.Replay() != nil || t.autoplay {
		return 0
	}
	mode := t.seat.Game.Mode()
	if mode.Attracts {
		return int(mode.InRange(t.seat.Aim() + 0.5))
	}
	return int(t.seat.Aim()/mode.Width*100 + 0.5)
}

func (t *table) thinking() bool {
	return t.seat != nil && (t.seat.Thinking() || t.bot.Thinking() || t.match.RivalThinks())
}

func (t *table) think() {
	switch {
	case t.seat.Thinking():
		t.seat.Think()
	case t.bot.Thinking():
		t.bot.Think(t.seat)
	default:
		t.match.Think()
	}
}

func (t *table) skip(steps int) {
	if !t.frozen {
		t.forgetLateDrops()
		t.match.Skip(steps)
		t.scripted = t.scripted || steps > 0
	}
}

// do acts for the seat that a script names, or with nil for the player's own.
func (t *table) do(kind game.ActionKind, x float32, named any) bool {
	for i, seat := range t.seats() {
		if named == float64(i) || named == nil && seat == t.seat {
			return !t.frozen && seat.Do(kind, x)
		}
	}
	return false
}

// aided runs something that may assist the game, and tells the player if it is the first to.
func (t *table) aided(aid func()) {
	was := t.seat.Game.Assisted()
	if aid(); !was && t.seat.Game.Assisted() && !t.isPuzzle() {
		t.out.Notice(message.Notice{News: message.NewsAssisted})
	}
}

func (t *table) Key(k message.Key) bool {
	taken := t.desk.Key(input.Key{Name: k.Key, Code: k.Code, Down: k.Down, Repeat: k.Repeat, Shift: k.Shift, OnControl: k.OnControl})
	t.obey()
	return taken
}

func (t *table) Release() { t.desk.Release() }

func (t *table) SetMenu(open bool) { t.desk.SetMenu(open) }

func (t *table) SetPaused(paused bool) {
	if t.match != nil && t.match.Online() {
		return
	}
	if paused {
		t.interrupt()
	} else if t.paused && t.match != nil {
		t.match.Resume()
	}
	t.stale, t.paused = t.stale || paused != t.paused, paused
}

func (t *table) State() message.JSON {
	return message.JSON(t.match.AppendStateOf(nil, func(seat int) *game.Game { return t.match.Seat(seat).Game }))
}

func (t *table) Drop(value, seat any) bool {
	x, ok := value.(float64)
	t.scripted = true
	if ok = ok && !math.IsNaN(x) && t.do(game.Drop, float32(x), seat); ok {
		t.match.Waive()
	}
	return ok
}

func (t *table) Swap(seat any) bool { return t.do(game.Swap, 0, seat) }

func (t *table) Undo() (done bool) {
	t.aided(func() { done = t.do(game.Undo, 0, nil) })
	return done
}

// TakeBack goes further than one drop, which would leave the timer all but run out.
func (t *table) TakeBack() {
	for more := true; more; {
		more = t.Undo() && t.seat.Game.Danger() > 0
	}
}

func (t *table) Hint(done func(float32, error)) {
	if t.frozen {
		done(0, unavailable("the game is catching up with another tab"))
		return
	}
	t.aided(func() { t.seat.Hint(&t.hints, done) })
}

func (t *table) Record() string {
	if replay := t.match.Replay(); replay != nil {
		return replay.Record().Text()
	}
	return t.match.Record().Text()
}

func (t *table) Pace() []int {
	if replay := t.match.Replay(); replay != nil {
		return replay.End().Pace()
	}
	return t.match.Pace()
}

var errNoReplay = unavailable("no replay is being shown")

func (t *table) inReplay(do func()) error {
	if t.match.Replay() == nil {
		return errNoReplay
	}
	do()
	return nil
}

func (t *table) Seek(step int) error { return t.inReplay(func() { t.match.Seek(step) }) }

func (t *table) SetSpeed(speed int) error {
	return t.inReplay(func() { t.match.Speed = float64(min(max(speed, 1), maxSpeed)) })
}

func (t *table) ToggleReplay() error {
	return t.inReplay(func() {
		ended := !t.match.Stepping()
		if ended {
			t.match.Seek(0)
		}
		t.SetPaused(!ended && !t.paused)
	})
}

func unavailable(cause string) error { return message.Refuse(message.CodeUnavailable, cause) }
