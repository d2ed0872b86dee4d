package app

import (
	"testing"

	"github.com/accrete-game/accrete/wasm/internal/apptest"
)

func TestUndoAfterTheEndReachesAFreshTab(t *testing.T) {
	a := openGame(t, grand)
	a.lose()
	b := a.another(grand)
	a.must("takeBack")
	b.focus()
	drops := a.game().Drops()
	b.expectHud(object{"drops": drops})
}

func TestARestoredGameComesBackToTheBoard(t *testing.T) {
	r := openGame(t, grand)
	r.playSome(9)
	backup := r.must("exportFile")
	r.must("delete", r.listed()[0]["id"])
	r.must("importFile", backup)
	r.focus()
	r.expectHud(object{"drops": 9})
}

func TestAGameFinishedOnAnotherDeviceStaysFinished(t *testing.T) {
	phone := openGame(t, grand)
	phone.playSome(9)
	other := apptest.NewBrowser()
	other.Clock = other.Clock.AddDate(1, 0, 0)
	laptop := openTab(t, other.NewTab(), grand)
	laptop.must("importFile", phone.must("exportFile"))
	laptop.focus()
	laptop.expectHud(object{"drops": 9})
	laptop.lose()
	phone.must("importFile", laptop.must("exportFile"))
	phone = phone.another(grand)
	phone.expectListed()
}

func TestADemoPageDoesNotChangeTheLastMode(t *testing.T) {
	r := openGame(t, nil)
	r.must("goHome", "grand")
	r.playSome(3)
	r.reload(object{"mode": "avalanche", "autoplay": true}).reload(nil).expectHud(object{"mode": "grand", "drops": 3})
}

func TestAnElementAddedLaterHasItsOwnGame(t *testing.T) {
	first := openGame(t, nil)
	first.playSome(3)
	second := first.reload(two(1, nil, object{"mode": "classic", "late": true}))
	second.playSome(2)
	first.focus()
	first.expectHud(object{"drops": 3})
}

func TestADeletedGameIsRemembered(t *testing.T) {
	a := openGame(t, grand)
	a.playSome(3)
	b := a.another(classic)
	for range 101 {
		b.must("again")
	}
	b.must("delete", b.listed()[0]["id"])
	a.focus()
	a.expectHud(object{"drops": 0})
	a.wait(3)
	a.expectListed()
}

func TestATabCatchesUpBeforeItTakesAnotherMove(t *testing.T) {
	a := openGame(t, grand)
	a.playSome(3)
	b := a.another(grand)
	b.playSome(12)
	a.focus()
	a.expectHud(object{"drops": 15, "assisted": false})
	if a.restingHash() != b.restingHash() {
		t.Error("the tabs show different boards")
	}
	a.playSome(1)
	a.expectListed("own", 16)
}

func TestAMoveInATabThatWasNotToldIsKeptAsAnAssistedBranch(t *testing.T) {
	a := openGame(t, grand)
	a.playSome(3)
	a.another(grand).playSome(12)
	a.playSome(2)
	a.expectHud(object{"drops": 5, "assisted": true, "kind": "branch"})
	a.expectListed("branch", 5, "own", 15)
	if a.told("branched") != 1 {
		t.Error("the player was not told, once")
	}
	a.reload(grand).expectHud(object{"drops": 5, "assisted": true})
	a.another(grand).expectHud(object{"drops": 15, "assisted": false})
}

func TestAGameFinishedInOneTabStaysFinished(t *testing.T) {
	a := openGame(t, grand)
	a.playSome(3)
	b := a.another(grand)
	b.lose()
	a.must("leave")
	back := a.another(grand)
	back.expectHud(object{"drops": 0, "best": b.game().Score()})
	back.expectListed()

	a.focus()
	a.expectHud(object{"over": true, "score": b.game().Score(), "verdict": "gameOver"})
	if kept := a.must("finished", "grand").([]any); len(kept) != 1 || len(a.heard("over")) != 0 {
		t.Errorf("the game was scored %d times, or ended again", len(kept))
	}
	b.must("again")
	a.focus()
	a.expectHud(object{"over": false, "seed": b.game().Seed()})
}

func TestAMoveBeforeTheEndDoesNotUndoAnotherTabsEnd(t *testing.T) {
	a := openGame(t, grand)
	for i := 0; a.game().Danger() < 0.9; i++ {
		a.click(float32(i*37%100) / 100)
		a.wait(0.05)
	}
	a.must("setPaused", true)
	b := a.another(grand)
	b.until(b.game().Over)
	a.must("swap")
	a.expectHud(object{"kind": "branch", "over": false})
	a.another(grand).expectHud(object{"drops": 0})
}

func TestAHintInOneTabAssistsTheGameInAll(t *testing.T) {
	a := openGame(t, grand)
	a.playSome(3)
	a.another(grand).must("hint")
	a.focus()
	a.playSome(1)
	a.expectHud(object{"assisted": true})
	a.expectListed("own", 4)
}

// two gives the attributes of one of two elements on a page.
func two(index float64, first, second object) object {
	var elements []any
	for _, e := range []object{first, second} {
		e := attributes(e)
		id, _ := e["id"].(string)
		elements = append(elements, object{"id": id, "mode": e["mode"], "plain": e["seed"] == "", "late": e["late"] == true})
	}
	own := attributes([]object{first, second}[int(index)])
	return object{"mode": own["mode"], "seed": own["seed"], "elements": elements, "index": index}
}

func TestTwoGamesOnAPageKeepTheirBoardsWhicheverLoadsFirst(t *testing.T) {
	upper := openGame(t, two(0, classic, classic))
	lower := upper.reload(two(1, classic, classic))
	lower.playSome(5)
	upper.focus()
	upper.playSome(2)
	upper.reload(two(1, classic, classic)).expectHud(object{"drops": 5})
	upper.reload(two(0, classic, classic)).expectHud(object{"drops": 2})
	upper.another(classic).expectHud(object{"drops": 2})
	// The player's own game goes to the first element that is there for it.
	upper.another(two(1, grand, classic)).expectHud(object{"drops": 2})
	upper.another(two(1, seven, classic)).expectHud(object{"drops": 2})

	named := object{"mode": "classic", "id": "side"}
	upper.another(two(1, classic, named)).playSome(3)
	upper.another(two(1, nil, named)).expectHud(object{"drops": 2})
	upper.another(two(1, classic, named)).expectHud(object{"drops": 3})
}

func TestDeletingTheGameOnTheBoardStartsAnother(t *testing.T) {
	a := openGame(t, grand)
	a.playSome(2)
	b := a.another(grand)
	b.must("delete", b.listed()[0]["id"])
	a.focus()
	for _, r := range []*rig{a, b, a.another(grand)} {
		r.expectHud(object{"drops": 0})
		r.expectListed()
	}
}
