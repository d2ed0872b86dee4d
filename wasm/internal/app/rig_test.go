package app

import (
	"encoding/json"
	"maps"
	"testing"

	"github.com/accrete-game/accrete/game"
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
	db     *apptest.Connection
	manual bool // the test runs the transactions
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

// attributes fills in those of a lone element that the test does not give.
func attributes(given object) object {
	all := object{"mode": "", "firstMode": "", "seed": "", "hasScene": given["scene"] != nil, "elements": []any{}, "index": 0.0}
	maps.Copy(all, given)
	delete(all, "autoplay")
	if all["scene"] = given["text"]; given["text"] == nil {
		all["scene"] = toJSON(given["scene"])
	}
	delete(all, "text")
	address, _ := json.Marshal([]any{all["mode"], all["seed"], all["scene"]})
	all["address"] = string(address)
	return all
}

func newRig(t testing.TB, tab *apptest.Tab) *rig {
	r := &rig{Tab: tab, t: t, now: 1000}
	r.app = New(r)
	r.db = tab.Connect(r.app)
	return r
}

func openTab(t testing.TB, tab *apptest.Tab, given object) *rig {
	t.Helper()
	r := newRig(t, tab)
	r.must("start", attributes(given), given["autoplay"] == true)
	r.must("resize", 300.0, 300.0)
	return r
}

func openGame(t testing.TB, given object) *rig {
	t.Helper()
	return openTab(t, apptest.NewBrowser().NewTab(), given)
}

// reload opens the same tab again, with no chance for the old page to save.
func (r *rig) reload(given object) *rig { return openTab(r.t, r.Tab, given) }

// another opens another tab of the same browser.
func (r *rig) another(given object) *rig { return openTab(r.t, r.NewTab(), given) }

// collect does what the page does after every call.
func (r *rig) collect() Needs {
	r.t.Helper()
	for {
		text, needs := r.app.Settle()
		var messages []object
		if err := json.Unmarshal(text, &messages); text != nil && err != nil {
			r.t.Fatalf("the outbox is not JSON: %v\n%s", err, text)
		}
		for _, m := range messages {
			if m["type"] == "hud" {
				r.hud = m
			} else {
				r.events = append(r.events, m)
			}
		}
		if r.manual || needs&NeedsTransaction == 0 {
			return needs
		}
		r.db.Transact()
	}
}

// ask runs a command, and as much work as its reply takes.
func (r *rig) ask(name string, args ...any) object {
	r.t.Helper()
	r.lastID++
	r.app.Command(r.lastID, name, args)
	for {
		needs := r.collect()
		for _, reply := range r.heard("reply") {
			if reply["id"] == float64(r.lastID) {
				return reply
			}
		}
		if needs&NeedsWork == 0 {
			r.t.Fatalf("%s was never answered", name)
		}
		r.app.Work()
	}
}

func (r *rig) must(name string, args ...any) any {
	r.t.Helper()
	reply := r.ask(name, args...)
	if reply["code"] != nil {
		r.t.Fatalf("%s: %v", name, reply["message"])
	}
	return reply["value"]
}

// focus comes back to the tab, and lets it catch up.
func (r *rig) focus() {
	r.t.Helper()
	r.must("refresh", true)
	for r.collect()&NeedsWork != 0 {
		r.app.Work()
	}
}

func (r *rig) key(name string) {
	r.must("key", object{"key": name, "code": "", "down": true, "repeat": false, "shift": false, "onControl": false})
}

func (r *rig) heard(kind string) (events []object) {
	for _, e := range r.events {
		if e["type"] == kind {
			events = append(events, e)
		}
	}
	return events
}

// told counts the notices and faults of one kind.
func (r *rig) told(what string) (count int) {
	for _, e := range r.events {
		if e["type"] != "reply" && (e["news"] == what || e["code"] == what) {
			count++
		}
	}
	return count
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
	r.app.Pointer(input.Pressed, 1, x, 0.25)
	r.app.Pointer(input.Released, 1, x, 0.25)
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
	for i := 0; !r.game().Over(); i++ {
		r.click(float32(i*37%100) / 100)
		r.wait(0.55)
	}
}

func (r *rig) game() *game.Game { return r.app.table.seat.Game }

func (r *rig) hash() uint64 { return r.game().Hash() }

// restingHash lets the board come to rest first, since a save may stand some steps before the tab that made it.
func (r *rig) restingHash() uint64 {
	r.rest()
	return r.hash()
}

// listed returns the kind and the drops of each of My games.
func (r *rig) listed() (games []object) {
	for _, g := range r.must("unfinished").([]any) {
		games = append(games, g.(object))
	}
	return games
}

// expectListed takes the kind and the drops of each of My games, in order.
func (r *rig) expectListed(want ...any) {
	r.t.Helper()
	var got []any
	for _, g := range r.listed() {
		got = append(got, g["kind"], g["drops"])
	}
	if a, b := toJSON(got), toJSON(want); a != b {
		r.t.Errorf("My games lists %s, want %s", a, b)
	}
}

func toJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func (r *rig) expectHud(want object) {
	r.t.Helper()
	for key, value := range want {
		if toJSON(r.hud[key]) != toJSON(value) {
			r.t.Errorf("hud.%s is %v, want %v", key, r.hud[key], value)
		}
	}
}
