package app

import (
	"testing"
	"time"

	"github.com/accrete-game/accrete/wasm/internal/apptest"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

var daily = object{"mode": "daily"}

func TestAnUntouchedDailyGivesWayToTodays(t *testing.T) {
	for name, wake := range map[string]func(*rig) *rig{
		"a pointer": func(r *rig) *rig { r.app.Pointer(input.Moved, 1, 0.5, 0.25); r.collect(); return r },
		"a script":  func(r *rig) *rig { r.must("state"); return r },
		"midnight":  func(r *rig) *rig { r.app.shelf.Refresh(false); r.collect(); return r },
		"a reload":  func(r *rig) *rig { return r.reload(daily) },
	} {
		t.Run(name, func(t *testing.T) {
			r := openGame(t, daily)
			r.must("restart", nil)
			r.Clock = r.Clock.Add(13 * time.Hour)
			r = wake(r)
			r.expectHud(object{"seed": 20270103, "date": 20270103, "kind": "own"})
			r.expectListed()
		})
	}
}

func TestTheDayIsThePlayersOwn(t *testing.T) {
	b := apptest.NewBrowser()
	b.Clock = time.Date(2027, 1, 2, 9, 30, 0, 0, time.FixedZone("Los Angeles", -8*60*60))
	r := openTab(t, b.NewTab(), daily)
	r.playSome(3)
	b.Clock = b.Clock.Add(6*time.Hour + 40*time.Minute)
	r = r.another(daily)
	r.expectHud(object{"seed": 20270102, "drops": 3})
	r.lose()
	r.expectHud(object{"today": object{"date": 20270102, "done": true, "streak": 1}})

	for _, streak := range []int{1, 0} {
		b.Clock = b.Clock.AddDate(0, 0, 1)
		r.focus()
		r.expectHud(object{"date": 20270102, "today": object{"date": 20270104 - streak, "done": false, "streak": streak}})
	}
}

func TestABegunDailyIsNeverDropped(t *testing.T) {
	r := openGame(t, daily)
	r.playSome(3)
	r.Clock = r.Clock.Add(13 * time.Hour)
	r.playSome(1)
	r.expectHud(object{"seed": 20270102, "drops": 4, "kind": "earlier", "canRestart": false})

	r = r.reload(daily)
	r.expectHud(object{"seed": 20270103, "drops": 0})
	if r.expectListed("earlier", 4); r.told("earlierDaily") != 1 {
		t.Error("nothing says where yesterday's game is")
	}
	r.playSome(1)
	r.must("resume", r.listed()[1]["id"])
	r.lose()
	r.expectHud(object{"today": object{"date": 20270103, "done": false, "streak": 1}})
	r.must("again")
	r.expectHud(object{"seed": 20270103, "drops": 1})
}

func TestNoPieceFollowsTheLastOfADaily(t *testing.T) {
	r := openGame(t, object{"mode": shortDaily.Name})
	r.playSome(shortDaily.DropLimit - 2)
	if next := r.hud["next"].([]any); next[0] == nil || next[1] != nil {
		t.Errorf("with two drops left, next is %v", next)
	}
}

func TestADailyOpenedAfterMidnightStillGivesWay(t *testing.T) {
	r := openGame(t, nil)
	r.Clock = r.Clock.Add(13 * time.Hour)
	r.must("goHome", "daily")
	r.Clock = r.Clock.Add(24 * time.Hour)
	r.focus()
	r.expectHud(object{"seed": 20270104})
}

func TestASeededPagesNewGameKeepsTheOwnGame(t *testing.T) {
	r := openGame(t, daily)
	r.playSome(4)
	r = r.reload(object{"mode": "daily", "seed": "20270102"})
	r.must("again")
	r.another(daily).expectHud(object{"drops": 4})
}
