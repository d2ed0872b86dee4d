package app

import (
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/wasm/internal/apptest"
)

// Release 0.1.0 wrote these, and said in expected.json what they hold.
const released = "../../../game/record/testdata/stored/v1-played/"

type expectedV1 struct {
	Now   int64
	Link  string
	Scene object
	Games []struct {
		Name, Positions string
		State           object
	}
	Summary struct {
		Streak   int
		Settings object
		Modes    map[string]struct{ Best, Latest []object }
	}
}

func readJSON[T any](t *testing.T, path string) (value T) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func browserV1(t *testing.T, file string) (*apptest.Browser, expectedV1) {
	b, want := apptest.NewBrowser(), readJSON[expectedV1](t, released+"expected.json")
	b.Shared.Values, b.Clock = readJSON[map[string]string](t, file), time.UnixMilli(want.Now).UTC()
	return b, want
}

func expectEverythingV1(t *testing.T, b *apptest.Browser, want expectedV1) {
	t.Helper()
	for _, g := range want.Games {
		page := map[string]object{"seeded": seven, "challenge": grand, "scene": {"scene": want.Scene}}[g.Name]
		if page == nil {
			page = object{"mode": g.Name}
		}
		r := openTab(t, b.NewTab(), page)
		if g.Name == "challenge" {
			r.must("challenge", want.Link)
		}
		state := r.must("state").(object)
		for key, value := range g.State {
			if toJSON(state[key]) != toJSON(value) {
				t.Errorf("%s: %s is %v, want %v", g.Name, key, state[key], value)
			}
		}
		if scenetest.Positions(r.game()) != g.Positions || state["verified"] != true || len(r.heard("fault")) > 0 {
			t.Errorf("%s resumes on another board, unverified, or with %v", g.Name, r.heard("fault"))
		}
	}
	r := openTab(t, b.NewTab(), nil)
	if r.expectHud(object{"mode": "grand"}); len(r.listed()) != len(want.Games) {
		t.Errorf("%d games are listed, want %d", len(r.listed()), len(want.Games))
	}
	expectProfileV1(t, r, want)
}

func expectProfileV1(t *testing.T, r *rig, want expectedV1, except ...string) {
	t.Helper()
	if toJSON(r.must("settings")) != toJSON(want.Summary.Settings) || r.hud["today"].(object)["streak"] != float64(want.Summary.Streak) {
		t.Errorf("the settings are %v, and the day %v", r.must("settings"), r.hud["today"])
	}
	for mode, kept := range want.Summary.Modes {
		got := toJSON(r.must("finished", mode))
		for _, g := range append(kept.Best, kept.Latest...) {
			if !strings.Contains(got, `"record":"`+g["record"].(string)+`","rival":"","score":`+toJSON(g["score"])) && !strings.Contains(toJSON(except), mode) {
				t.Errorf("a game of %s that scored %v is gone", mode, g["score"])
			}
		}
	}
}

func TestEverythingThatVersion1StoredArrivesWhole(t *testing.T) {
	b, want := browserV1(t, released+"storage.json")
	expectEverythingV1(t, b, want)
	if keys := toJSON(b.Shared.Keys()); keys != `["mode","profile"]` {
		t.Errorf("Web Storage still holds %s", keys)
	}
}

func TestAFileThatVersion1ExportedImports(t *testing.T) {
	_, want := browserV1(t, released+"storage.json")
	r := openGame(t, nil)
	r.must("importFile", toJSON(readJSON[any](t, released+"export.json")))
	expectProfileV1(t, r, want)
}

func TestTheFirstSaveFixtureResumes(t *testing.T) {
	b, _ := browserV1(t, "../shelf/testdata/v1.json")
	openTab(t, b.NewTab(), nil).expectHud(object{"mode": "grand", "seed": 7, "drops": 5, "unverified": false})
}

func TestAMigrationThatIsCutShortLosesAndDoublesNothing(t *testing.T) {
	for removals := range 5 {
		b, want := browserV1(t, released+"storage.json")
		b.Shared.Removals = removals
		cut := newRig(t, b.NewTab())
		for range min(removals+1, 3) {
			cut.db.Advance()
		}
		b.Shared.Removals = -1
		expectEverythingV1(t, b, want)
	}
}

func TestAGameOfVersion1IsDeletedOnlyOnceItsCopyIsStored(t *testing.T) {
	for _, blocked := range []bool{true, false} {
		b, want := browserV1(t, released+"storage.json")
		before := maps.Clone(b.Shared.Values)
		b.Blocked, b.Quota = blocked, 1
		openTab(t, b.NewTab(), classic).expectHud(object{"seed": 99, "drops": 10})
		if !maps.Equal(b.Shared.Values, before) {
			t.Error("Web Storage changed, though nothing could be stored")
		}
		b.Blocked, b.Quota = false, 0
		expectEverythingV1(t, b, want)
	}
}

// A tab of version 1 writes its game again, under a new name, whenever that is removed.
func TestAGameThatAnOldTabOffersAgainDoesNotReturn(t *testing.T) {
	b, want := browserV1(t, released+"storage.json")
	before := maps.Clone(b.Shared.Values)
	r := openTab(t, b.NewTab(), classic)
	r.lose()
	r.must("goHome", "grand")
	r.must("again")
	r.must("goHome", "daily")
	r.playSome(2)
	for key, value := range before {
		if strings.Contains(key, ":") {
			b.Shared.Values[key+"x"] = value
		}
	}
	r = r.another(daily)
	if r.expectHud(object{"drops": 14, "assisted": false}); len(r.listed()) != len(want.Games)-2 {
		t.Errorf("the list is %v", r.listed())
	}
}

func TestWhatVersion1SetAsideIsRecoveredOrOffered(t *testing.T) {
	b, want := browserV1(t, released+"aside.json")
	before := maps.Clone(b.Shared.Values)
	r := openTab(t, b.NewTab(), classic)
	r.expectHud(object{"seed": 41, "drops": 6, "unverified": true, "assisted": true})
	expectProfileV1(t, r, want, "avalanche") // whose game the fixture has under a later mode's name
	if !strings.Contains(r.must("exportFile").(string), `"mode":"orbit"`) {
		t.Error("the game of a later mode is gone")
	}
	if r.told("set-aside") != 1 || b.Shared.Size() != 0 {
		t.Errorf("the player was told %d times, and %v stays in Web Storage", r.told("set-aside"), b.Shared.Keys())
	}

	b.Shared.Values = before
	size := b.Size()
	r = r.reload(classic)
	if file := r.must("unreadable").(string); strings.Count(file, "1 not a save") != 1 || !json.Valid([]byte(file)) || b.Size() != size {
		t.Errorf("the database grew from %d to %d bytes, or the file is %s", size, b.Size(), file)
	}
	if r.must("deleteUnreadable"); r.reload(classic).must("unreadable") != "" {
		t.Error("it cannot be deleted")
	}
}

// oldTab writes what release 0.1.0's own save package wrote at that stage of one Grand game.
func oldTab(t *testing.T, b *apptest.Browser, stage string) {
	maps.Copy(b.Shared.Values, readJSON[map[string]map[string]string](t, released+"stages.json")[stage])
}

func migrated(t *testing.T) *rig {
	b := apptest.NewBrowser()
	oldTab(t, b, "ten")
	r := openTab(t, b.NewTab(), grand)
	r.expectHud(object{"drops": 10, "assisted": false})
	return r
}

func TestOldTabUndoLeavesTheNewGameUnassisted(t *testing.T) {
	r := migrated(t)
	r.playSome(10)
	oldTab(t, r.Browser, "undone")
	r.focus()
	r.expectHud(object{"drops": 20, "assisted": false})
}

func TestAnOldTabsNewGameBecomesTheOwn(t *testing.T) {
	r := migrated(t)
	oldTab(t, r.Browser, "restarted")
	r = r.another(grand)
	r.expectHud(object{"seed": 6, "drops": 20})
}

func TestAnOldTabThatUndoesAndPlaysOnHasStillOneGame(t *testing.T) {
	r := migrated(t)
	oldTab(t, r.Browser, "undoneAndOn")
	r.another(grand).expectListed("own", 14)
}

func TestAGameThatAnOldTabUndoesAndFinishesStaysFinished(t *testing.T) {
	r := migrated(t)
	oldTab(t, r.Browser, "undoneAndFinished")
	r = r.another(grand)
	if len(r.must("finished", "grand").([]any)) != 1 {
		t.Fatal("no score")
	}
	r.expectListed()
}
