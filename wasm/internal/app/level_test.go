package app

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/wasm/internal/apptest"
)

// twinAt is a level that one drop at x wins, with a peg that tells it from the others.
func twinAt(x, peg int) (scene object) {
	_ = json.Unmarshal(fmt.Appendf(nil, `{"mode": "grand", "seed": 1, "bodies": [{"x": %d, "y": 7.75, "tier": 3}],
		"obstacles": [{"x": 50, "y": %d, "r": 1}],
		"level": {"title": "Twins", "pieces": [3, 0, 3], "goal": {"tier": 4}, "stars": [2, 1]}}`, x, 60+peg), &scene)
	return scene
}

func sixLevels() object {
	files := object{}
	for i := range 6 {
		files[fmt.Sprintf("%d-%d-twins", 1+i/3, i)] = twinAt(80, i)
	}
	return files
}

// askForLevels runs a command that has to wait for the campaign, and sends that.
func (r *rig) askForLevels(files object, name string, args ...any) object {
	r.t.Helper()
	r.lastID++
	id, asked := r.lastID, len(r.heard("wantLevels"))
	r.app.Command(id, name, args)
	if r.collect(); len(r.heard("wantLevels")) != asked+1 {
		r.t.Fatalf("%s did not ask for the levels", name)
	}
	for r.must("setLevels", files, "offline"); r.collect()&NeedsWork != 0; {
		r.app.Work()
	}
	for _, reply := range r.heard("reply") {
		if reply["id"] == float64(id) {
			return reply
		}
	}
	r.t.Fatalf("%s was never answered", name)
	return nil
}

func openPuzzles(t *testing.T, tab *apptest.Tab, files object) *rig {
	t.Helper()
	r := newRig(t, tab)
	if reply := r.askForLevels(files, "start", attributes(object{"mode": "puzzle"}), false); reply["code"] != nil {
		t.Fatal(reply["message"])
	}
	r.must("resize", 300.0, 450.0)
	return r
}

func (r *rig) dropAndRest(xs ...float64) {
	for _, x := range xs {
		r.must("drop", x)
		r.rest()
	}
}

func (r *rig) expectLevel(number, stars int, won bool) {
	r.t.Helper()
	level, standing := r.hud["level"].(object), r.hud["standing"].(object)
	if got, want := toJSON([]any{level["number"], standing["stars"], standing["won"]}), toJSON([]any{number, stars, won}); got != want {
		r.t.Errorf("the level, its stars and won are %s, want %s", got, want)
	}
}

func (r *rig) expectStars(want ...int) {
	r.t.Helper()
	var got []any
	for _, l := range r.must("campaign").([]any) {
		got = append(got, l.(object)["best"].(object)["stars"])
	}
	if toJSON(got) != toJSON(want) {
		r.t.Errorf("the map has the stars %v, want %v", got, want)
	}
}

func TestStarsAreKeptByContentThroughTabsAndFiles(t *testing.T) {
	r := openPuzzles(t, apptest.NewBrowser().NewTab(), sixLevels())
	r.expectHud(object{"mode": "puzzle", "away": false, "assisted": false, "dropsLeft": 3, "next": []any{0, 3, nil}})
	r.dropAndRest(80)
	r.expectLevel(1, 3, true)
	r.must("playLevel", 2.0)
	r.dropAndRest(20, 90, 70)
	r.expectLevel(2, 1, true)
	r.must("playLevel", 1.0)
	r.dropAndRest(20, 90, 70)
	r.expectStars(3, 1, 0, 0, 0, 0)
	if games := r.must("finished", "grand").([]any); len(games) != 0 {
		t.Errorf("Grand's scores list %v", games)
	}

	later := openPuzzles(t, r.NewTab(), sixLevels())
	later.expectLevel(3, 3, false)

	// In a later release, the first level has moved and the second was edited.
	moved := object{"1-0": twinAt(20, 1), "1-1": twinAt(80, 2), "1-2": twinAt(80, 0)}
	elsewhere := openPuzzles(t, apptest.NewBrowser().NewTab(), moved)
	elsewhere.must("importFile", r.must("exportFile"))
	elsewhere.expectStars(0, 0, 3)
}

func TestUndoAndRetryAreFreeAndAHintCostsTheThirdStar(t *testing.T) {
	r := openPuzzles(t, apptest.NewBrowser().NewTab(), sixLevels())
	r.dropAndRest(20)
	r.key("z")
	r.dropAndRest(80)
	r.expectLevel(1, 3, true)
	if len(r.heard("confirm")) != 0 || r.told("assisted") != 0 {
		t.Error("an undo was questioned")
	}

	r.must("playLevel", 2.0)
	if r.key("h"); len(r.heard("confirm")) != 1 {
		t.Error("a hint was given without a question")
	}
	r.dropAndRest(r.must("hint").(float64))
	r.expectLevel(2, 2, true)
	r.must("again")
	r.dropAndRest(80)
	r.expectStars(3, 3, 0, 0, 0, 0)
}

func TestUnfinishedLevelsAreListedAndResume(t *testing.T) {
	r := openPuzzles(t, apptest.NewBrowser().NewTab(), sixLevels())
	r.must("playLevel", 2.0)
	r.dropAndRest(20)
	second := r.hash()
	r.must("restart", object{"mode": "puzzle", "level": 6.0})
	r.dropAndRest(10, 30)
	r.expectListed("scene", 2, "scene", 1)

	r = openPuzzles(t, r.Tab, sixLevels())
	r.expectHud(object{"drops": 2})
	r.expectLevel(6, 2, false)

	other := r.another(object{"mode": "classic"})
	other.must("resume", other.listed()[1]["id"])
	other.expectHud(object{"mode": "puzzle", "away": false, "canRestart": true})
	if other.restingHash() != second {
		t.Error("the second level came back with another board")
	}
	other.must("again")
	other.expectLevel(2, 3, false)
	other.expectListed("scene", 2)
}

func TestEachLevelNeedsOneStarMoreThanTheLast(t *testing.T) {
	var got []any
	for _, l := range openPuzzles(t, apptest.NewBrowser().NewTab(), sixLevels()).must("campaign").([]any) {
		got = append(got, l.(object)["chapter"], l.(object)["needs"])
	}
	if want := "[1,0,1,0,1,0,2,1,2,2,2,3]"; toJSON(got) != want {
		t.Errorf("the chapters and the stars needed are %v, want %s", got, want)
	}
}

func TestRestartRefusesALevelThatIsNotThere(t *testing.T) {
	r := openPuzzles(t, apptest.NewBrowser().NewTab(), sixLevels())
	for cause, options := range map[string]object{
		"level: must be at most 6, got 7":                       {"mode": "puzzle", "level": 7.0},
		"level: must be at least 1, got 0":                      {"level": 0.0},
		`level: must be a number, got "2"`:                      {"level": "2"},
		`level: needs the mode "puzzle"`:                        {"mode": "grand", "level": 1.0},
		"seed: cannot be given for a puzzle, which has its own": {"mode": "puzzle", "seed": 1.0},
	} {
		if reply := r.ask("restart", options); reply["message"] != cause || reply["code"] != "bad-option" {
			t.Errorf("%v gave %v, want %s", options, reply, cause)
		}
	}
	r.expectLevel(1, 3, false)
}

func TestVisitorGetsAGameWhenTheLevelsCannotBeFetched(t *testing.T) {
	r := newRig(t, apptest.NewBrowser().NewTab())
	r.askForLevels(object{}, "start", attributes(object{"mode": "puzzle"}), false)
	if r.expectHud(object{"mode": "classic"}); r.told("download-failed") != 1 {
		t.Error("nobody was told")
	}
	if reply := r.askForLevels(object{}, "playLevel", 1.0); reply["code"] != "download-failed" {
		t.Errorf("got %v", reply)
	}
	r.askForLevels(sixLevels(), "playLevel", 2.0)
	r.expectLevel(2, 3, false)
}

func TestLaterWishOvertakesALevelThatIsStillOnItsWay(t *testing.T) {
	r := openGame(t, object{})
	r.app.Command(1000, "restart", []any{object{"mode": "puzzle"}})
	r.must("restart", object{"mode": "grand"})
	r.must("setLevels", sixLevels(), "")
	r.expectHud(object{"mode": "grand"})
}

func TestOwnersLevelHasItsOwnBestAndANewSeedForEachAttempt(t *testing.T) {
	contest := func(title string, drops float64) object {
		return object{"mode": "classic", "level": object{"title": title, "pieces": []any{1.0, 1.0, 1.0}, "drops": drops}}
	}
	r := openGame(t, object{"scene": contest("Fair", 2)})
	seed := r.game().Seed()
	r.dropAndRest(50)
	r = r.reload(object{"scene": contest("Fair", 2)})
	r.rest()
	r.dropAndRest(50)
	r.expectHud(object{"seed": seed, "over": true, "assisted": false, "best": 3, "verdict": "newBest"})
	if r.must("again"); r.game().Seed() == seed {
		t.Error("the next attempt has the same seed")
	}

	r = r.another(object{})
	r.expectHud(object{"mode": "classic", "best": 0})
	r.must("load", contest("Renamed", 2))
	r.expectHud(object{"best": 3})
	r.must("load", contest("Fair", 3))
	r.expectHud(object{"best": 0, "canRestart": true})
	r.dropAndRest(50, 50)
	almost := r.must("record")
	r.must("open", almost)
	r.dropAndRest(10)
	r.expectHud(object{"over": true, "best": 0})
	r.must("restart", nil)
	r.dropAndRest(50, 50, 10)
	r.expectHud(object{"over": true, "best": 3})
	r.expectListed()
}
