package app

import (
	"math"
	"runtime"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

func TestEveryRefreshRateGivesTheSameGame(t *testing.T) {
	hashes := map[uint64]bool{}
	for _, hz := range []float64{30, 60, 144, 165} {
		r := openGame(t, object{"seed": "7"})
		for i := range 8 {
			for r.refresh(hz) {
			}
			r.click(float32(i) / 8)
		}
		hashes[r.hash()] = true
	}
	if len(hashes) != 1 {
		t.Errorf("four refresh rates gave %d different games", len(hashes))
	}
}

func TestAnIdleGameRunsNoFramesAndNoSteps(t *testing.T) {
	r := openGame(t, nil)
	r.playSome(3)
	r.rest()
	draws, steps := r.draws, r.game().Steps()
	r.wait(60)
	if r.draws != draws || r.game().Steps() != steps {
		t.Errorf("a minute at rest took %d frames and %d steps", r.draws-draws, r.game().Steps()-steps)
	}
	r.app.Pointer(input.Moved, 1, 0.9, 0.25)
	r.wait(5)
	if r.draws == draws || r.game().Steps() != steps {
		t.Errorf("aiming took %d frames and %d steps, want some and none", r.draws-draws, r.game().Steps()-steps)
	}
}

func TestTheGameWaitsWhileItCannotBeSeen(t *testing.T) {
	for _, fact := range []string{"setHidden", "setPaused", "setContextLost"} {
		r := openGame(t, nil)
		r.wait(0.2)
		before := r.game().Steps()
		r.must(fact, true)
		r.wait(600)
		r.must(fact, false)
		r.refresh(60)
		if ran := r.game().Steps() - before; ran != 1 {
			t.Errorf("ten minutes %s and one frame ran %d steps, want 1", fact, ran)
		}
	}
}

func TestAimMatchesThePointerAtAnySize(t *testing.T) {
	r := openGame(t, object{"mode": "grand"})
	for _, width := range []float64{200, 1442} {
		before := r.hash()
		r.must("resize", width, math.Round(width*1.5))
		if r.hash() != before {
			t.Error("resizing changed the board")
		}
		r.click(0.25)
		r.rest()
	}
	drops := r.heard("drop")
	if len(drops) != 2 || drops[0]["x"] != 25.0 || drops[1]["x"] != 25.0 {
		t.Errorf("drops are %v, want two at 25", drops)
	}
}

func TestADropJustBeforeTheCooldownEndsIsNotLost(t *testing.T) {
	for wait, want := range map[float64]int{0.1: 1, 0.45: 2} {
		r := openGame(t, nil)
		r.click(0.2)
		r.wait(wait)
		r.click(0.8)
		r.rest()
		if got := r.game().Drops(); got != want {
			t.Errorf("two clicks %v s apart made %d drops, want %d", wait, got, want)
		}
	}
}

func TestOnlyAScriptDropsWhilePaused(t *testing.T) {
	r := openGame(t, nil)
	r.must("setPaused", true)
	r.click(0.5)
	r.expectHud(object{"drops": 0.0})
	if r.must("drop", "left") != false || r.must("drop", 50.0) != true {
		t.Error("a script's drop must take a number, and only that")
	}
	r.expectHud(object{"drops": 1.0, "assisted": false})
	r.app.Step(30)
	r.must("restart", nil)
	r.expectHud(object{"drops": 0.0, "paused": true})
}

func TestSteppingByScriptIsAssistance(t *testing.T) {
	r := openGame(t, nil)
	r.app.Step(1000)
	r.collect()
	r.expectHud(object{"assisted": true})
	if got := r.game().Steps(); got != 1000 {
		t.Errorf("the game is at step %d, want 1000", got)
	}
}

func TestAStrayTapLeavesTheResult(t *testing.T) {
	r := openGame(t, object{"mode": "grand", "seed": "1"})
	r.lose()
	end := r.hash()
	r.click(0.5)
	r.key(" ")
	r.rest()
	r.expectHud(object{"over": true, "verdict": "newBest", "best": float64(r.game().Score())})
	if r.hash() != end || len(r.heard("over")) != 1 {
		t.Error("input after the end changed the game")
	}
}

func TestHoldingPoursUntilTheFocusIsLost(t *testing.T) {
	r := openGame(t, object{"mode": "avalanche"})
	r.app.Pointer(input.Pressed, 1, 0.5, 0.25)
	r.wait(1)
	r.must("release")
	r.wait(1)
	if got, want := r.game().Drops(), 60/game.Avalanche.Cooldown; got < want || got > want+1 {
		t.Errorf("holding for a second made %d drops, want %d", got, want)
	}
}

func TestBadOptionsLeaveTheGameAlone(t *testing.T) {
	r := openGame(t, nil)
	r.playSome(2)
	before := r.hash()
	for _, c := range []struct {
		name string
		arg  any
		code string
	}{
		{"restart", object{"mode": `<b>"x"`}, "bad-option"},
		{"restart", object{"mode": 3.0}, "bad-option"},
		{"restart", "grand", "bad-option"},
		{"restart", object{"mod": "grand"}, "bad-option"},
		{"restart", object{"seed": -1.0}, "bad-option"},
		{"load", object{"bodies": 1.0}, "bad-scene"},
		{"load", nil, "bad-scene"},
		{"open", "hello", "record-invalid"},
		{"seek", 3.0, "unavailable"},
		{"seek", "3", "bad-option"},
		{"undo", 1.0, "bad-option"},
		{"setPaused", nil, "bad-option"},
		{"key", object{"key": " "}, "bad-option"},
		{"jump", nil, "bad-option"},
		{"resume", "nothing", "unavailable"},
		{"importFile", "{", "import-invalid"},
	} {
		if reply := r.ask(c.name, c.arg); reply["code"] != c.code || r.hash() != before {
			t.Errorf("%s(%v) gave %v, want %s and the same game", c.name, c.arg, reply, c.code)
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	r := openGame(t, object{"mode": "grand", "seed": "3"})
	r.playSome(30)
	r.key("ArrowLeft")
	r.wait(0.6)
	r.click(0.3)
	r.wait(0.1)
	before := r.game().Steps()
	allocations := testing.AllocsPerRun(1, func() {
		for range 20 {
			r.now += 1000.0 / 60
			r.app.Pointer(input.Moved, 1, float32(int(r.now)%100)/100, 0.25)
			r.app.Frame(r.now)
			r.app.Settle()
		}
	})
	if ran := r.game().Steps() - before; allocations != 0 || ran < 30 {
		t.Errorf("%d steps in 40 frames allocated %v times", ran, allocations)
	}
}

func TestMemoryIsFlatOverRestartsAndAnHourOfPlay(t *testing.T) {
	r := openGame(t, object{"mode": "grand"})
	live := func(games int) uint64 {
		for range games {
			r.must("restart", nil)
			for i := 0; i < 144 && !r.game().Over(); i++ {
				r.app.table.Drop(float64(i*37%100), nil)
				r.app.Step(30)
				r.refresh(60)
			}
			r.events = nil
		}
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	// The shelf remembers a hundred closed games, of a few kilobytes each.
	if warm, after := live(6), live(50); after > warm+512<<10 {
		t.Errorf("the live heap grew from %d to %d bytes", warm, after)
	}
}
