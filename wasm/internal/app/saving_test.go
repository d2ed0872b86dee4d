package app

import (
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/apptest"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

var (
	classic = object{"mode": "classic"}
	grand   = object{"mode": "grand"}
	seven   = object{"mode": "classic", "seed": "7"}
)

func (r *rig) pour(seconds float64) {
	r.app.Pointer(input.Pressed, 1, 0.5, 0.25)
	r.wait(seconds)
	r.must("release")
}

func TestKillingTheTabLosesNoMoveInAnyMode(t *testing.T) {
	for _, mode := range game.Modes {
		page := object{"mode": mode.Name}
		r := openGame(t, page)
		r.playSome(6)
		r.must("swap")
		r.playSome(2)
		r.must("undo")
		r.playSome(1)
		back := r.reload(page)
		back.app.Step(r.game().Steps() - back.game().Steps())
		if back.hash() != r.hash() || back.must("undo") != mode.Undo {
			t.Errorf("%s resumes with %d of %d drops, or cannot undo", mode.Name, back.game().Drops(), r.game().Drops())
		}
	}
}

func TestAPourIsSavedAsItRunsAndResumesFromACheckpoint(t *testing.T) {
	page := object{"mode": "avalanche"}
	r := firstAvalanche(t) // the heaviest game that is saved
	r.app.Pointer(input.Pressed, 1, 0.5, 0.25)
	r.wait(24)
	back := r.reload(page)
	if lost := r.game().Steps() - back.game().Steps(); lost > largeBoardSteps {
		t.Errorf("%d steps of the pour were lost", lost)
	}
	if effort := back.app.table.match.Effort(); effort > 2*record.CheckpointEffort || r.app.table.match.Effort() < 4*effort {
		t.Errorf("resuming replayed %d of %d", effort, r.app.table.match.Effort())
	}
}

func TestATimedGameWaitsForItsPlayer(t *testing.T) {
	page := object{"mode": "avalanche"}
	hidden, closed := openGame(t, page), openGame(t, page)
	hidden.pour(1)
	hidden.must("setHidden", true)
	hidden.must("setHidden", false)
	closed.pour(1)
	for _, r := range []*rig{hidden, closed.reload(page)} {
		left := r.game().StepsLeft()
		r.wait(5)
		if r.expectHud(object{"waiting": true}); r.game().StepsLeft() != left {
			t.Error("the clock ran before the player was back")
		}
		if r.pour(1); r.game().StepsLeft() > left-59 {
			t.Error("a press did not start the clock")
		}
	}
}

func TestClosingTheTabBeforeTheWriteLosesNoMove(t *testing.T) {
	r := openGame(t, grand)
	r.playSome(2)
	r.manual = true
	r.playSome(3)
	r.must("saveSettings", object{"theme": "dark"})
	r.must("leave")
	back := r.another(grand)
	back.expectHud(object{"drops": 5, "assisted": false})
	if back.must("settings").(object)["theme"] != "dark" || r.Shared.Size() != 0 {
		t.Errorf("the setting is lost, or %d characters stay in Web Storage", r.Shared.Size())
	}
}

func TestEachModeKeepsItsOwnGame(t *testing.T) {
	r := openGame(t, nil)
	r.playSome(2)
	r.must("goHome", "grand")
	r.playSome(3)
	r.must("goHome", "classic")
	r.expectHud(object{"drops": 2, "kind": "own", "away": false})
	r.must("goHome", "grand")
	r.another(nil).expectHud(object{"mode": "grand", "drops": 3})
}

func TestRestartReplacesTheSave(t *testing.T) {
	r := openGame(t, nil)
	r.playSome(3)
	r.must("restart", object{"seed": 5.0})
	r = r.another(nil)
	r.expectHud(object{"seed": 5, "drops": 0})
	r.expectListed()
}

func TestUndoAfterTheEndGoesOnWithTheSameGame(t *testing.T) {
	r := openGame(t, grand)
	r.lose()
	best := r.game().Score()
	r.must("takeBack")
	r.another(grand).expectHud(object{"drops": r.game().Drops(), "assisted": true, "best": best, "danger": 0})
	r.expectListed("own", r.game().Drops())
}

func TestAHintNeverAssistsAnotherGame(t *testing.T) {
	r := openGame(t, grand)
	r.playSome(2)
	r.must("goHome", "classic")
	r.app.Command(-1, "hint", nil)
	r.must("goHome", "grand")
	r.rest()
	r.expectHud(object{"drops": 2, "assisted": false})
}

func TestSeededPagesNeverTakeThePlayersOwnGame(t *testing.T) {
	r := openGame(t, classic)
	r.playSome(4)
	for seed := range 40 {
		r.reload(object{"mode": "classic", "seed": toJSON(seed)}).playSome(1)
	}
	r.reload(classic).expectHud(object{"drops": 4, "kind": "own"})
	r = r.reload(seven)
	r.expectHud(object{"drops": 1, "seed": 7, "kind": "seeded"})
	r.must("goHome", "grand")
	r.must("goHome", "classic")
	r.expectHud(object{"drops": 1, "seed": 7})
	r.must("again")
	r.expectHud(object{"drops": 0, "seed": 7})
	if games := len(r.listed()); games != 40 {
		t.Errorf("%d games are listed, want the own and 39 seeded", games)
	}
}

func TestASavedGameResumesUnlessAnotherIsNamed(t *testing.T) {
	r := openGame(t, classic)
	r.must("restart", object{"seed": 7.0})
	r.playSome(2)
	r.reload(seven).expectHud(object{"drops": 2})

	scene := object{"scene": object{"mode": "classic", "bodies": []any{object{"x": 50.0, "y": 40.0, "tier": 4.0}}}}
	r.must("followAttributes", attributes(scene))
	r.playSome(3)
	r.must("followAttributes", attributes(classic))
	r.expectHud(object{"drops": 2, "assisted": false})
	r.reload(scene).expectHud(object{"drops": 3, "kind": "scene"})
}

func TestAWrongAttributeIsToldAndTheDefaultGameOpens(t *testing.T) {
	for _, wrong := range []object{{"mode": "zen"}, {"seed": "-1"}, {"seed": "4294967296"}, {"scene": false}} {
		r := openGame(t, wrong)
		if r.expectHud(object{"mode": "classic", "kind": "own"}); len(r.heard("fault")) != 1 {
			t.Errorf("%v gave the faults %v", wrong, r.heard("fault"))
		}
	}
}

func TestTakingOverADemoKeepsBothGames(t *testing.T) {
	demo := object{"mode": "classic", "autoplay": true}
	r := openGame(t, classic)
	r.playSome(9)
	r = r.reload(demo)
	r.until(func() bool { return r.game().Drops() == 2 })
	r.playSome(1)
	drops := r.game().Drops()
	r.expectListed("takenOver", drops, "own", 9)
	r.reload(demo).expectHud(object{"drops": drops, "autoplay": false})
	r.another(classic).expectHud(object{"drops": 9, "assisted": false})
}

func TestEveryDemoOfASeededPageHasItsSeed(t *testing.T) {
	r := openGame(t, object{"seed": "7", "autoplay": true})
	r.must("again")
	r.expectHud(object{"seed": 7, "autoplay": true})
}

func TestEveryGameThatWasLeftIsListedAndResumes(t *testing.T) {
	rival := openGame(t, grand)
	rival.playSome(12)
	link := rival.must("record")

	r := openGame(t, classic)
	r.playSome(1)
	r.must("challenge", link)
	r.playSome(2)
	r.must("watch", link)
	r.must("seek", 400.0)
	r.must("playOn")
	playedOn := r.game().Drops()
	r.must("goHome", "")

	r = r.another(classic)
	r.expectListed("playedOn", playedOn, "challenge", 2, "own", 1)
	for _, g := range r.listed() {
		r.must("resume", g["id"])
		r.expectHud(object{"kind": g["kind"], "drops": g["drops"], "away": g["kind"] != "own"})
		if (r.hud["rival"] != nil) != (g["kind"] == "challenge") {
			t.Errorf("the %s game has the rival %v", g["kind"], r.hud["rival"])
		}
		if board := r.must("board", g["id"]).(object); len(board["pieces"].([]any)) == 0 {
			t.Errorf("the %s game has no picture", g["kind"])
		}
		r.reload(classic).expectHud(object{"kind": g["kind"]})
	}
}

func TestGuestGamesAreNeverSaved(t *testing.T) {
	r := openGame(t, classic)
	r.playSome(2)
	r.must("open", r.must("record"))
	r.playSome(3)
	r.expectHud(object{"kind": "guest", "leaving": "willBeLost", "canRestart": false})
	r.must("load", object{"mode": "classic", "bodies": []any{}})
	r.playSome(3)
	r.reload(classic).expectListed("own", 2)
}

func TestThreeMillionStepsResume(t *testing.T) {
	r := openGame(t, classic)
	r.app.Step(3_000_000)
	r.must("drop", 50.0)
	for range 3 {
		r.app.Step(1<<31 - 1)
	}
	r.collect()
	if back := r.reload(classic); back.hash() != r.hash() || len(back.heard("fault")) > 0 {
		t.Errorf("it resumes at step %d of %d, with %v", back.game().Steps(), r.game().Steps(), back.heard("fault"))
	}
}

func TestARecordOfOtherRulesIsAssistedAndNotVerified(t *testing.T) {
	s := record.NewSession(game.Grand, 1)
	s.Drop(50)
	forged := s.Record()
	forged.Rules, forged.Tally.Score = 9, 999_999
	r := openGame(t, grand)
	for _, command := range []string{"open", "watch"} {
		r.must(command, forged.Text())
		r.playSome(2)
		if state := r.must("state").(object); state["assisted"] != true || state["verified"] != false {
			t.Errorf("after %s the state is %v", command, state)
		}
	}
	want := r.restingHash()
	r = r.reload(grand)
	if r.expectHud(object{"unverified": true}); r.restingHash() != want {
		t.Error("the game that went on from the board does not resume")
	}
	r.lose()
	r.expectHud(object{"best": 0})
}

func TestAStoreThatRefusesIsReportedOnceAndNothingClaimsSuccess(t *testing.T) {
	source := openGame(t, grand)
	source.lose()
	for _, blocked := range []bool{true, false} {
		r := openGame(t, classic)
		r.Blocked, r.Quota = blocked, 1
		r.playSome(3)
		r.must("goHome", "grand")
		r.must("goHome", "classic")
		r.expectHud(object{"drops": 3})
		if reply := r.ask("importFile", source.must("exportFile")); reply["code"] != "cannot-save" || r.told("cannot-save") != 1 {
			t.Errorf("the import gave %v, and the player was told %d times", reply, r.told("cannot-save"))
		}
		r.Blocked, r.Quota = false, 0
		r.playSome(1)
		back := r.another(classic)
		back.expectHud(object{"drops": 4})
		if len(back.must("finished", "grand").([]any)) != 0 {
			t.Error("the refused import changed the scores")
		}
	}
}

func TestNineAvalanchesLeaveWebStorageToTheHost(t *testing.T) {
	r := openGame(t, nil)
	for seed := range 9 {
		r = r.reload(object{"mode": "avalanche", "seed": toJSON(seed)})
		r.Blocked = seed%2 == 1
		r.pour(4)
		r.must("leave")
		if size := r.Shared.Size(); size > 50_000 {
			t.Fatalf("%d characters lie in Web Storage", size)
		}
	}
	if games := len(r.reload(nil).listed()); games != 9 {
		t.Errorf("%d of 9 games are listed", games)
	}
}

func TestExportAndImportCarryEverythingAndEraseNothing(t *testing.T) {
	used := func(firstSeed float64) *rig {
		b := apptest.NewBrowser()
		b.Clock = b.Clock.AddDate(int(firstSeed), 0, 0)
		r := openTab(t, b.NewTab(), classic)
		for i := range 7 {
			r.must("restart", object{"seed": firstSeed + float64(i)})
			r.lose()
		}
		return r
	}
	from, to := used(1), used(11)
	from.must("again")
	from.playSome(2)
	from.must("goHome", "grand")
	from.playSome(3)
	from.must("saveSettings", object{"theme": "dark"})
	to.must("goHome", "grand")
	to.playSome(4)
	scores := len(from.must("finished", "classic").([]any)) + len(to.must("finished", "classic").([]any))

	for range 2 {
		to.must("importFile", from.must("exportFile"))
		to = to.another(classic)
		to.expectHud(object{"drops": 2, "assisted": false})
		to.another(grand).expectHud(object{"drops": 4})
		if got := len(to.must("finished", "classic").([]any)); got != scores || len(to.listed()) != 3 {
			t.Errorf("%d of %d scores and %d of 3 games are listed", got, scores, len(to.listed()))
		}
	}
	if to.must("settings").(object)["theme"] != "dark" {
		t.Error("the setting did not arrive")
	}

	backup := from.must("exportFile").(string)
	from.must("delete", from.listed()[0]["id"])
	from.must("importFile", backup)
	from.expectListed("own", 3, "own", 2)
	for code, text := range map[string]string{
		"import-invalid": strings.Replace(backup, `"shelf":{"game:`, `"shelf":{"game:x":"AQ==","game:`, 1),
		"import-newer":   strings.Replace(backup, `"version":2`, `"version":3`, 1),
	} {
		if reply := from.ask("importFile", text); reply["code"] != code {
			t.Errorf("got %v, want %s", reply, code)
		}
	}
}
