package app

import (
	"slices"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/apptest"
)

const today = 20270102

func (r *rig) expectDay(date float64, want object) {
	r.t.Helper()
	r.must("day", date)
	r.must("waitForPars")
	got := r.must("day", date).(object)
	for key, value := range want {
		if toJSON(got[key]) != toJSON(value) {
			r.t.Errorf("%s of %.0f is %v, want %v", key, date, got[key], value)
		}
	}
}

// finishDaily plays the rest of a Daily by pointer, on twins where it can, and returns the score.
func (r *rig) finishDaily() int {
	for i := 0; !r.game().Over(); i++ {
		x := float32(i * 37 % 100)
		for at := float32(2); at < 100; at += 4 {
			if r.game().Aim(at).Tier == r.game().Held() {
				x = at
			}
		}
		r.click(x / 100)
		r.wait(1.2)
	}
	r.rest()
	return r.game().Score()
}

func (r *rig) totals(mode string) object {
	for _, t := range r.must("lifetime").(object)["modes"].([]any) {
		if t.(object)["mode"] == mode {
			return t.(object)
		}
	}
	return nil
}

func (r *rig) earned() (names []string) {
	for _, e := range r.heard("earned") {
		names = append(names, e["name"].(string))
	}
	return names
}

func TestParIsWorkedOutOnlyWhileTheBoardRestsAndDrawsNothing(t *testing.T) {
	r := openGame(t, daily)
	r.tick = 0.5
	r.click(0.5)
	for r.collect()&NeedsFrame != 0 {
		if r.collect()&NeedsWork != 0 {
			t.Fatal("work is asked for while a piece falls")
		}
		r.refresh(60)
	}
	r.wait(1)
	r = r.reload(daily)
	r.expectHud(object{"par": 0, "attempt": 1})
	r.until(func() bool { return r.collect() == NeedsWork })
	draws := r.draws
	if r.rest(); r.draws != draws || r.hud["par"].(float64) < 700 {
		t.Errorf("%d frames were drawn, and the par is %v", r.draws-draws, r.hud["par"])
	}
	other := r.another(daily)
	if other.expectHud(object{"par": r.hud["par"]}); len(other.app.games.pars.wanted) > 0 {
		t.Error("a stored par is worked out again")
	}
}

func TestNoWayOfLeavingGivesTheFirstAttemptBack(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"New game":       func(r *rig) { r.must("again") },
		"a script":       func(r *rig) { r.must("restart", nil) },
		"deleting it":    func(r *rig) { r.must("delete", r.listed()[0]["id"]) },
		"another tab":    func(r *rig) { r.another(daily).must("again") },
		"an early clock": func(r *rig) { r.Clock = r.Clock.Add(-time.Hour); r.must("again") },
	} {
		t.Run(name, func(t *testing.T) {
			r := openGame(t, daily)
			r.must("again") // untouched, so it is no attempt
			r.playSome(12)
			r.rest()
			r.expectHud(object{"attempt": 1})
			score := r.game().Score()
			leave(r)
			r = r.reload(daily)
			r.playSome(1)
			r.expectHud(object{"attempt": 2, "drops": 1})
			r.expectDay(today, object{"attempts": 2, "ended": true, "score": score, "drops": 12, "medal": 0})
		})
	}
}

func TestPlayingOnFromAFriendsDailyLeavesTheFirstAttempt(t *testing.T) {
	friend := openGame(t, daily)
	friend.playSome(90)
	r := openTab(t, apptest.NewBrowser().NewTab(), daily)
	r.must("watch", friend.must("record"))
	r.must("seek", float64(friend.game().Steps()))
	r.must("playOn")
	r.finishDaily()
	r = r.reload(daily)
	r.expectDay(today, object{"attempts": 0, "done": true})
	r.playSome(1)
	r.expectHud(object{"attempt": 1, "drops": 1})
}

func TestAMedalStandsThroughUndoLaterAttemptsAndImports(t *testing.T) {
	r := openGame(t, daily)
	score := r.finishDaily()
	first := r.must("day", float64(today)).(object)
	if first["medal"] == 0.0 || first["score"] != float64(score) || !slices.Contains(r.earned(), "dailyMedal") {
		t.Fatalf("%d points gave %v and %v", score, first, r.earned())
	}
	totals := toJSON(r.totals("daily"))
	r.must("takeBack")
	r.finishDaily()
	r.expectDay(today, first)

	file := r.must("exportFile")
	device := openGame(t, daily)
	device.Clock = device.Clock.Add(time.Hour)
	device.must("again") // for an identity of its own, since both browsers draw the same random numbers
	device.playSome(2)
	device.must("importFile", file)
	device.must("importFile", file)
	first["attempts"] = 2
	device.expectDay(today, first)
	device.expectHud(object{"attempt": 2})
	if got := device.totals("daily"); got["games"] != 1.0 || got["drops"] != 100.0 {
		t.Errorf("the totals are %v, and were %s", got, totals)
	}
}

func TestAnAssistedFirstAttemptHasNoMedal(t *testing.T) {
	r := openGame(t, daily)
	r.playSome(1)
	r.must("undo")
	r.expectDay(today, object{"medal": 0, "assisted": true, "done": true, "score": r.finishDaily()})
}

func TestAnEarlierDayHasItsMedalButMendsNoStreak(t *testing.T) {
	r := openGame(t, nil)
	if reply := r.ask("playDay", float64(today+1)); reply["code"] != "bad-option" {
		t.Errorf("tomorrow gave %v", reply)
	}
	r.must("playDay", float64(today-1))
	r.playSome(3)
	r.must("playDay", float64(today))
	r.expectHud(object{"date": today, "drops": 0, "away": false})
	r.must("playDay", float64(today-1))
	r = r.reload(nil)
	r.expectHud(object{"date": today - 1, "drops": 3, "attempt": 1})
	r.finishDaily()
	r.expectHud(object{"today": object{"date": today, "done": false, "streak": 0}})
	if day := r.must("day", float64(today-1)).(object); day["medal"] == 0.0 || day["late"] != true {
		t.Errorf("yesterday is %v", day)
	}
}

func TestAGameCountsOnceThoughTwoTabsSeeItEnd(t *testing.T) {
	grand := object{"mode": "grand", "seed": "7"}
	r := openGame(t, grand)
	r.playSome(2)
	other := r.another(grand)
	r.lose()
	other.focus()
	other.rest()
	want := r.game().Tally()
	for _, tab := range []*rig{r, other, r.another(grand)} {
		if got := tab.totals("grand"); got["games"] != 1.0 || got["merges"] != float64(want.Stats.Merges) || got["points"] != float64(want.Score) {
			t.Errorf("the totals are %v of %+v", got, want)
		}
	}
}

func TestOnlyAPersonEarnsAchievements(t *testing.T) {
	classic := object{"mode": "classic", "seed": "7"}
	person := openGame(t, classic)
	person.until(func() bool { person.playSome(1); return person.game().Stats().Largest == game.Classic.Top() })
	if !slices.Contains(person.earned(), "classicTop") || person.game().Over() {
		t.Fatalf("the largest piece earned %v", person.earned())
	}
	person.lose()
	if names := person.earned(); len(names) != len(slices.Compact(slices.Sorted(slices.Values(names)))) {
		t.Errorf("earned %v", names)
	}

	for name, play := range map[string]func(*rig) *rig{
		"a script, before a reload": func(r *rig) *rig { r.must("drop", 50.0); r = r.reload(classic); r.lose(); return r },
		"the bot":                   func(r *rig) *rig { r.must("setAutoplay", true); r.wait(2); r.must("takeOver"); r.lose(); return r },
		"a replay": func(r *rig) *rig {
			r.must("watch", person.must("record"))
			r.must("setSpeed", 16.0)
			r.rest()
			return r
		},
	} {
		r := play(openTab(t, apptest.NewBrowser().NewTab(), classic))
		if r.game().Stats().Largest != game.Classic.Top() || len(r.earned()) > 0 || r.totals("classic")["games"] != 0.0 {
			t.Errorf("%s reached tier %d, earned %v and counts as %v", name, r.game().Stats().Largest, r.earned(), r.totals("classic"))
		}
	}
}

func TestThePuzzlesThatTheMapShowsAsSolvedEarnTheirAchievement(t *testing.T) {
	r := openPuzzles(t, apptest.NewBrowser().NewTab(), sixLevels())
	r.must("playLevel", 1.0)
	r.dropAndRest(80) // by script
	for level := 2.0; level <= 6; level++ {
		if len(r.earned()) > 0 {
			t.Fatalf("before level %v was solved, %v was earned", level, r.earned())
		}
		r.must("playLevel", level)
		r.click(0.8)
		r.rest()
	}
	if !slices.Equal(r.earned(), []string{"puzzleSome"}) || r.totals("puzzle")["games"] != 5.0 {
		t.Errorf("earned %v, with the totals %v", r.earned(), r.totals("puzzle"))
	}
}
