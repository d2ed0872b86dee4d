package app

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/apptest"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

var histories = flag.Int("histories", 2000, "how many histories of several tabs to try")

// Two modes whose games end after a few drops, so that thousands of histories meet many ends.
var short, shortDaily = shortMode("short", false), shortMode("short-daily", true)

func shortMode(name string, dated bool) *game.Mode {
	m := *game.Classic
	m.Name, m.Dated, m.DropLimit, m.Cooldown = name, dated, 4, 5
	game.Modes = append(game.Modes, &m)
	return &m
}

// A history is a browser with a few games open in it, and all that has been promised of its storage.
type history struct {
	t       *testing.T
	browser *apptest.Browser
	rigs    []*rig
	pages   []object

	stored    map[string]*shelf.Game // the database after the last transaction
	pointed   map[string]string      // the game in play that each slot then pointed to
	promised  []*record.Record       // moves that were stored, or noted by a closing tab
	discarded []*record.Record       // games as they stood when a player deleted or replaced them
	restarted bool                   // a player has asked for a new game
}

type event struct{ what, who, how int }

func TestNoHistoryOfTabsAndCrashesLosesAGame(t *testing.T) {
	t.Parallel()
	events := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) event {
		// Permutations are uniform, where rapid's integers favour the small.
		pick := func(n int) int { return rapid.Permutation(count(n)).Draw(t, "")[0] }
		return event{pick(30), pick(4), pick(6)}
	}), 30, 90)
	met := map[string]int{}
	for seed := 0; seed < *histories && !t.Failed(); seed++ {
		h := newHistory(t, seed)
		for _, e := range events.Example(seed) {
			h.happen(e)
		}
		if h.conclude(met); t.Failed() {
			t.Logf("in history %d", seed)
		}
	}
	for _, kind := range []string{"own", "seeded", "branch", "finished", "deleted"} {
		if met[kind] < *histories/20 {
			t.Errorf("the histories hardly met a game that is %s: %v", kind, met)
		}
	}
}

func count(n int) (all []int) {
	for i := range n {
		all = append(all, i)
	}
	return all
}

func newHistory(t *testing.T, seed int) *history {
	page := object{"mode": []*game.Mode{short, shortDaily}[seed%2].Name}
	h := &history{t: t, browser: apptest.NewBrowser()}
	h.pages = []object{page, two(0, page, page), two(1, page, page), page}
	if seed%3 == 0 {
		h.pages[3] = object{"mode": page["mode"], "seed": "7"}
	}
	pair := h.browser.NewTab()
	for i, tab := range []*apptest.Tab{h.browser.NewTab(), pair, pair, h.browser.NewTab()} {
		h.rigs = append(h.rigs, nil)
		h.load(i, tab)
	}
	return h
}

func (h *history) load(i int, tab *apptest.Tab) {
	r := newRig(h.t, tab)
	r.manual, h.rigs[i] = true, r
	r.app.Command(0, "start", []any{attributes(h.pages[i]), false})
	h.settle(r)
}

// advance runs one stage of a tab's transactions, if it has any to run.
func (h *history) advance(r *rig) bool {
	if r.db.Stage == 0 && r.collect()&NeedsTransaction == 0 {
		return false
	}
	if r.db.Advance(); r.db.Stage == 2 && r.db.Refusal == nil {
		h.promise(r)
		h.checkTransaction()
	}
	return true
}

func (h *history) settle(r *rig) {
	for turns := 0; ; turns++ {
		if r.collect()&NeedsWork != 0 {
			r.app.Work()
		} else if !h.advance(r) {
			return
		}
		if turns > 1000 {
			h.t.Fatal("a tab never comes to rest")
		}
	}
}

func (h *history) promise(r *rig) {
	if k := r.app.games.keeper; k != nil && k.touched {
		h.promised = append(h.promised, k.session.Record())
	}
}

func (h *history) happen(e event) {
	r := h.rigs[e.who]
	do := func(name string, args ...any) { r.app.Command(0, name, args) }
	switch e.what {
	case 0, 1, 2, 3, 4, 5:
		do("drop", float64(10+16*e.how))
		fallthrough
	case 6, 7:
		m := r.app.table.match
		for steps := 6 + e.how*e.how*8; steps > 0 && !m.Idle() && !r.app.table.frozen; steps-- {
			m.Step()
		}
	case 8:
		do("swap")
	case 9:
		do("undo")
	case 10:
		r.app.Step(1)
	case 11, 12, 13:
		h.advance(r)
	case 14, 15, 16, 17, 18:
		h.settle(r)
	case 19, 20, 21:
		do("refresh", e.how%2 == 0)
		h.settle(r)
	case 22, 23:
		if do("leave"); !h.browser.Shared.Full {
			h.promise(r)
		}
		h.load(e.who, r.Tab)
	case 24: // a crash, at whatever stage its transaction stands
		h.load(e.who, r.Tab)
	case 25:
		r.app.games.save()
		if old := r.app.shelf.InSlot(r.app.games.successor().slot); old != nil && r.app.games.canRestart() {
			h.discarded = append(h.discarded, old.Record)
		}
		h.restarted = true
		do("again")
	case 26:
		r.app.games.save()
		if games := r.app.shelf.Unfinished(); len(games) > 0 && e.how < 2 {
			h.discarded = append(h.discarded, games[e.how%len(games)].Record)
			do("delete", games[e.how%len(games)].ID)
		} else if len(games) > 0 {
			do("resume", games[e.how%len(games)].ID)
		}
	case 27:
		h.browser.Clock = h.browser.Clock.Add(time.Duration(e.how-1) * 7 * time.Hour)
	default:
		h.browser.Quota = map[int]int{0: 1, 1: h.browser.Size() + 100}[e.how]
		h.browser.Blocked, h.browser.Shared.Full = e.how == 2, e.how == 0
	}
	r.collect()
	r.events = nil
}

// read returns every game in the database.
func (h *history) read() (*shelf.Shelf, map[string]*shelf.Game) {
	empty := apptest.NewBrowser()
	s := shelf.New(empty.NewTab(), func(err error) { h.t.Error(err) })
	s.Begin()
	s.Decide(h.browser.Rows, nil)
	games := map[string]*shelf.Game{}
	for key := range h.browser.Rows {
		if id, ok := strings.CutPrefix(key, "game:"); ok {
			if games[id] = s.Find(id); games[id] == nil {
				h.t.Fatal("a stored game cannot be read")
			}
		}
	}
	return s, games
}

func leadsTo(a, b *record.Record) bool {
	return a.Mode == b.Mode && a.Seed == b.Seed && a.Log.Common(b.Log) == len(a.Log)
}

// checkTransaction holds the database against what it was before.
func (h *history) checkTransaction() {
	s, now := h.read()
	for id, was := range h.stored {
		is := now[id]
		switch {
		case is == nil || !leadsTo(was.Record, is.Record) || is.Kind != was.Kind || is.Slot != was.Slot:
			h.t.Errorf("a game is gone, or has turned into another: %+v became %+v", was, is)
		case was.Tally.Assisted && !is.Tally.Assisted, is.Kind == shelf.Branch && !is.Tally.Assisted:
			h.t.Error("a game is not assisted")
		case was.Tally.Over && !is.Tally.Over && !slices.ContainsFunc(is.Log[len(was.Log):], func(a game.Action) bool { return a.Kind == game.Undo }):
			h.t.Error("a finished game has returned")
		case was.Deleted() && !is.Deleted() && len(is.Log) == len(was.Log):
			h.t.Error("a deleted game has returned")
		}
	}
	if !h.restarted {
		for slot, id := range h.pointed {
			if holder := s.InSlot(slot); holder.ID != id && now[id].InPlay() && !slices.ContainsFunc(now[id].Log, func(a game.Action) bool { return a.Kind == game.Undo }) {
				h.t.Errorf("%q points to another game, though nobody asked for one", slot)
			}
		}
	}
	h.stored = now
	h.pointed = map[string]string{}
	for _, g := range now {
		if g.Slot != "" && s.InSlot(g.Slot) == g && g.InPlay() {
			h.pointed[g.Slot] = g.ID
		}
	}
}

// conclude mends the storage, and looks at it from every tab and a new one.
func (h *history) conclude(met map[string]int) {
	h.browser.Quota, h.browser.Blocked, h.browser.Shared.Full = 0, false, false
	for range 2 {
		for _, r := range h.rigs {
			r.app.Command(0, "refresh", []any{true})
			h.settle(r)
		}
	}
	s, games := h.read()
	for _, moves := range h.promised {
		kept := slices.ContainsFunc(h.discarded, func(d *record.Record) bool { return leadsTo(moves, d) })
		for _, g := range games {
			kept = kept || leadsTo(moves, g.Record) && !g.Deleted()
		}
		if !kept {
			h.t.Errorf("these stored moves are gone: %v", moves.Log)
		}
	}
	for _, r := range h.rigs {
		k := r.app.games.keeper
		if g := games[k.label.ID]; g != nil && !slices.Equal(g.Log, k.session.Log()) || g == nil && len(k.session.Log()) > 0 {
			h.t.Errorf("a tab shows %v of a game that is stored as %+v", k.session.Log(), g)
		}
	}
	kinds := map[string]bool{}
	for _, g := range games {
		kinds[string(g.Kind)], kinds["finished"], kinds["deleted"] = true, kinds["finished"] || g.Tally.Over, kinds["deleted"] || g.Deleted()
		if back := record.Resume(g.Record, h.browser.Checkpoints[g.ID]).Run(record.MaxSteps); back.Game().Hash() != g.Hash {
			h.t.Errorf("a game resumes on another board than it was saved on")
		}
		if g.Tally.Over && len(s.Profile().Games(g.Mode)) == 0 {
			h.t.Error("a finished game has no score")
		}
	}
	for kind, seen := range kinds {
		if seen {
			met[kind]++
		}
	}
	if size := h.browser.Shared.Size(); size > 0 {
		h.t.Errorf("%v stays in Web Storage", h.browser.Shared.Keys())
	}
}
