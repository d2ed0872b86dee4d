package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/apptest"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

// expectSameGame runs the two on to the same step and compares them.
func expectSameGame(t *testing.T, resumed, original *rig) {
	t.Helper()
	a, b := new(game.Game), new(game.Game)
	a.CopyFrom(resumed.app.game)
	b.CopyFrom(original.app.game)
	for end := max(a.Steps(), b.Steps()) + 20; min(a.Steps(), b.Steps()) < end; {
		if a.Steps() < b.Steps() {
			a.Step()
		} else {
			b.Step()
		}
	}
	if a.Hash() != b.Hash() {
		t.Errorf("the resumed game (%d drops) is not the one that was left (%d drops)", a.Drops(), b.Drops())
	}
}

func savedGames(b *apptest.Browser) int {
	return len(slices.DeleteFunc(b.Shared.Keys(), func(key string) bool { return !strings.HasPrefix(key, "game:") }))
}

func TestKillingTheTabLosesNoMoveInAnyMode(t *testing.T) {
	for _, mode := range game.Modes {
		r := openGame(t, object{"mode": mode.Name})
		for range 3 {
			r.playSome(9)
			r.must("swap", nil)
			resumed := r.reload(object{"mode": mode.Name})
			expectSameGame(t, resumed, r)
			r = resumed
		}
		if n := savedGames(r.Browser); n != 1 {
			t.Errorf("%s has %d saves, want 1", mode.Name, n)
		}
	}
}

func TestAPourIsSavedAsItRuns(t *testing.T) {
	r := openGame(t, object{"mode": "avalanche"})
	r.app.Pointer(input.Pressed, 1, 0.5)
	r.wait(8)
	expectSameGame(t, r.reload(object{"mode": "avalanche"}), r)
}

func TestEachModeKeepsItsOwnGame(t *testing.T) {
	r := openGame(t, nil)
	r.playSome(2)
	r.must("play", object{"mode": "grand"})
	r.playSome(3)
	r = r.reload(nil)
	r.expectHud(object{"mode": "grand", "drops": 3.0})
	r.must("play", object{"mode": "classic"})
	r.expectHud(object{"mode": "classic", "drops": 2.0})
}

func TestRestartReplacesTheSave(t *testing.T) {
	r := openGame(t, nil)
	r.playSome(2)
	r = r.reload(object{"mode": "grand"})
	r.must("restart", object{"mode": "classic", "seed": 5.0})
	r.must("restart", object{"seed": 6.0})
	r.reload(nil).expectHud(object{"mode": "classic", "seed": 6.0, "drops": 0.0})
	if n := savedGames(r.Browser); n != 1 {
		t.Errorf("there are %d saves, want 1", n)
	}
}

func TestASaveResumesUnlessAnotherGameIsNamed(t *testing.T) {
	scene := object{"mode": "classic", "seed": 7.0, "bodies": []any{object{"x": 9.0, "y": 9.0, "tier": 2.0}}}
	r := openGame(t, object{"seed": 7.0})
	r.playSome(2)
	for drops, options := range []object{{"seed": 8.0}, {"scene": scene}} {
		other := r.reload(options)
		other.expectHud(object{"drops": 0.0})
		other.playSome(drops + 3)
		r.reload(options).expectHud(object{"drops": float64(drops + 3)})
	}
	r.reload(object{"seed": 7.0}).expectHud(object{"drops": 2.0})
}

func TestNamingAnotherGameLaterKeepsThePlayersOwn(t *testing.T) {
	scene := object{"mode": "classic", "sleep": false, "bodies": []any{object{"x": 9.0, "y": 9.0, "tier": 5.0}}}
	r := openGame(t, object{"seed": 7.0})
	r.playSome(2)
	for _, options := range []object{{"seed": 8.0}, {"scene": scene}} {
		r.must("play", options)
		r.expectHud(object{"drops": 0.0, "guest": false})
		r.playSome(3)
		r.must("restart", options)
		r.playSome(1)
		r.reload(options).expectHud(object{"drops": 1.0})
	}
	r.expectHud(object{"largest": 5.0})
	r.must("play", object{"seed": 7.0})
	r.expectHud(object{"drops": 2.0})
}

func TestGuestGamesNeverReplaceThePlayersOwn(t *testing.T) {
	other := openGame(t, object{"seed": 99.0})
	other.playSome(4)
	link := other.must("record", nil)
	for name, arg := range map[string]any{
		"open": link, "watch": link, "challenge": link,
		"load": object{"mode": "classic", "bodies": []any{}},
		"set":  object{"autoplay": true},
	} {
		r := openGame(t, nil)
		r.playSome(2)
		r.must(name, arg)
		r.wait(2)
		if name != "set" {
			r.playSome(3)
		}
		r.reload(nil).expectHud(object{"drops": 2.0, "assisted": false})
		r.must("play", nil)
		r.expectHud(object{"drops": 2.0, "assisted": false, "guest": false})
	}
}

func TestTwoTabsKeepTheirOwnGamesAndBothScores(t *testing.T) {
	one := openGame(t, object{"mode": "grand"})
	one.playSome(2)
	two := openTab(t, one.NewTab(), object{"mode": "grand"})
	two.must("restart", nil)
	two.playSome(5)
	one.must("sync", nil)
	expectSameGame(t, one.reload(nil), one)
	expectSameGame(t, two.reload(nil), two)

	// Each writes the profile before it has seen the other's write.
	one.lose()
	delete(one.Shared.Values, "profile")
	two.lose()
	one.must("sync", nil)
	if latest := one.reload(nil).app.keeper.Profile().Latest(game.Grand); len(latest) != 2 {
		t.Errorf("%d finished games were kept, want 2", len(latest))
	}
	if n := savedGames(one.Browser); n != 0 {
		t.Errorf("%d finished games are still saved", n)
	}
}

func TestAGameThatWasOnlyResumedSurvivesAnotherTabsRestart(t *testing.T) {
	one := openGame(t, nil)
	one.playSome(3)
	one.rest()
	one = one.reload(nil)
	openTab(t, one.NewTab(), nil).must("restart", nil)
	one.must("sync", nil)
	one.reload(nil).expectHud(object{"drops": 3.0})
}

func TestAFullStoreIsReportedOnceAndThePlayGoesOn(t *testing.T) {
	r := openGame(t, nil)
	r.Shared.Full = true
	r.playSome(4)
	r.must("play", object{"mode": "grand"})
	r.must("play", object{"mode": "classic"})
	r.expectHud(object{"drops": 4.0})
	if notices := r.heard("notice"); len(notices) != 1 || notices[0]["code"] != "cannot-save" {
		t.Errorf("the notices are %v", notices)
	}
	r.Shared.Full = false
	r.rest()
	expectSameGame(t, r.reload(nil), r)
}

func TestYesterdaysDailyGivesWayOnceItHasBeenLeft(t *testing.T) {
	const hour = 60 * 60 * 1000
	r := openGame(t, object{"mode": "daily"})
	r.Millis += 11 * hour
	r.playSome(2)
	r.Millis += 2 * hour
	r.reload(object{"mode": "daily"}).expectHud(object{"seed": 20270102.0, "drops": 2.0})
	r.Millis += 10 * hour
	r.must("play", object{"mode": "daily"})
	r.expectHud(object{"seed": 20270103.0, "drops": 0.0})
}

func TestImportMergesAndErasesNothing(t *testing.T) {
	there := openGame(t, object{"mode": "grand"})
	there.lose()
	here := openGame(t, nil)
	here.must("settings", object{"muted": true})
	here.must("import", there.must("export", nil))
	p := here.reload(nil).app.keeper.Profile()
	if p.BestScore(game.Grand) != there.app.game.Score() || p.Setting("muted") != true {
		t.Errorf("the profile is %s", p.AppendJSON(nil))
	}
}
