package app

import (
	"encoding/json"
	"testing"

	"github.com/accrete-game/accrete/wasm/internal/apptest"
	"github.com/accrete-game/accrete/wasm/internal/input"
	"github.com/accrete-game/accrete/wasm/internal/view"
)

type object = map[string]any

// rig is a page with one game on it, and a display whose time the test moves.
type rig struct {
	*apptest.Tab
	t      testing.TB
	app    *App
	now    float64
	tick   float64 // that each look at the time costs
	draws  int
	lastID int
	hud    object
	events []object
}

func (r *rig) Now() float64 {
	r.now += r.tick
	return r.now
}

func (r *rig) Draw(*view.Frame)    { r.draws++ }
func (r *rig) Picture(*view.Frame) {}

func openTab(t testing.TB, tab *apptest.Tab, options object) *rig {
	t.Helper()
	r := &rig{Tab: tab, t: t, now: 1000}
	r.app = New(r)
	r.must("start", options)
	r.must("set", object{"width": 300.0, "height": 300.0})
	return r
}

func openGame(t testing.TB, options object) *rig {
	t.Helper()
	return openTab(t, apptest.NewBrowser().NewTab(), options)
}

// reload opens the same tab again, with no chance for the old page to save.
func (r *rig) reload(options object) *rig { return openTab(r.t, r.Tab, options) }

// collect reads the outbox as the page does after every call.
func (r *rig) collect() Needs {
	r.t.Helper()
	if text := r.app.Outbox(); text != nil {
		var messages []object
		if err := json.Unmarshal(text, &messages); err != nil {
			r.t.Fatalf("the outbox is not JSON: %v\n%s", err, text)
		}
		for _, m := range messages {
			if m["type"] == "hud" {
				r.hud = m
			} else {
				r.events = append(r.events, m)
			}
		}
	}
	return r.app.Needs()
}

// ask runs a command, and as much work as its reply takes.
func (r *rig) ask(name string, arg any) object {
	r.t.Helper()
	r.lastID++
	r.app.Command(r.lastID, name, arg)
	for {
		needs := r.collect()
		if replies := r.heard("reply"); len(replies) > 0 && replies[len(replies)-1]["id"] == float64(r.lastID) {
			return replies[len(replies)-1]
		}
		if needs&NeedsWork == 0 {
			r.t.Fatalf("%s was never answered", name)
		}
		r.app.Work()
	}
}

func (r *rig) must(name string, arg any) any {
	r.t.Helper()
	reply := r.ask(name, arg)
	if reply["code"] != nil {
		r.t.Fatalf("%s: %v", name, reply["message"])
	}
	return reply["value"]
}

func (r *rig) heard(kind string) (events []object) {
	for _, e := range r.events {
		if e["type"] == kind {
			events = append(events, e)
		}
	}
	return events
}

// refresh lets one interval of the display pass, and reports whether the app
// wanted anything of it.
func (r *rig) refresh(hz float64) bool {
	r.now += 1000 / hz
	needs := r.collect()
	if needs&NeedsFrame != 0 {
		r.app.Frame(r.now)
	}
	if needs&NeedsWork != 0 {
		r.app.Work()
	}
	r.collect()
	return needs != 0
}

func (r *rig) wait(seconds float64) {
	for range int(seconds * 60) {
		r.refresh(60)
	}
}

func (r *rig) rest() {
	r.t.Helper()
	r.until(func() bool { return r.collect() == 0 })
}

func (r *rig) until(done func() bool) {
	r.t.Helper()
	for frames := 0; !done(); frames++ {
		if !r.refresh(60) || frames > 20_000 {
			r.t.Fatal("what was waited for never came")
		}
	}
}

func (r *rig) click(x float32) {
	r.app.Pointer(input.Pressed, 1, x)
	r.app.Pointer(input.Released, 1, x)
	r.collect()
}

// playSome makes n drops across the board, a second apart, and stops while
// the last is in the air.
func (r *rig) playSome(n int) {
	for i := range n {
		r.wait(0.9)
		r.click(float32(i*37%100) / 100)
		r.wait(0.1)
	}
}

// lose drops and undoes nothing until the game is over.
func (r *rig) lose() {
	for i := 0; !r.app.game.Over(); i++ {
		r.click(float32(i*37%100) / 100)
		r.wait(0.55)
	}
}

func (r *rig) hash() uint64 { return r.app.game.Hash() }

func (r *rig) expectHud(want object) {
	r.t.Helper()
	for key, value := range want {
		if r.hud[key] != value {
			r.t.Errorf("hud.%s is %v, want %v", key, r.hud[key], value)
		}
	}
}
