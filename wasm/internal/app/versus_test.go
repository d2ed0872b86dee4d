package app

import (
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/rival"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

var versus = object{"mode": "versus"}

// countdown is a little longer than the count before a round, in seconds.
const countdown = 2.3

func openMatch(t *testing.T, rival string) *rig {
	r := openGame(t, versus)
	r.must("resize", 420.0, 330.0)
	r.must("restart", object{"rival": rival, "seed": 7.0})
	return r
}

func (r *rig) tap(keys ...string) {
	for _, down := range []bool{true, false} {
		for _, key := range keys {
			r.must("key", object{"key": key, "code": "", "down": down, "repeat": false, "shift": false, "onControl": false})
		}
	}
}

func (r *rig) tapPad(index int, buttons input.Buttons) {
	r.app.Pad(index, 0, 0, buttons)
	r.app.Pad(index, 0, 0, 0)
	r.collect()
}

func (r *rig) match() object { return r.hud["versus"].(object) }

func (r *rig) expectSides(key string, first, second any) {
	r.t.Helper()
	sides := r.match()["sides"].([]any)
	if got, want := toJSON([]any{sides[0].(object)[key], sides[1].(object)[key]}), toJSON([]any{first, second}); got != want {
		r.t.Errorf("the sides' %s are %s, want %s", key, got, want)
	}
}

func (r *rig) expectDrops(first, second int) {
	r.t.Helper()
	if m := r.app.table.match; m.GameOf(0).Drops() != first || m.GameOf(1).Drops() != second {
		r.t.Errorf("the seats have made %d and %d drops, want %d and %d", m.GameOf(0).Drops(), m.GameOf(1).Drops(), first, second)
	}
}

func (r *rig) verified() *record.Record {
	r.t.Helper()
	got, err := record.Parse(r.must("record").(string))
	if err == nil {
		err = record.Verify(got).Err
	}
	if err != nil {
		r.t.Fatal(err)
	}
	return got
}

// throwRound piles the first seat's pieces at a wall, as fast as its key drops.
func (r *rig) throwRound() {
	for r.match()["decided"] != true {
		r.tap("a", "s")
		r.wait(0.55)
	}
}

func TestAnyTwoDevicesJoinAndKeepTheirSeats(t *testing.T) {
	point := func(id int32, x float32) func(*rig) {
		return func(r *rig) {
			r.app.Pointer(input.Pressed, id, x, 0.5)
			r.app.Pointer(input.Released, id, x, 0.5)
			r.collect()
		}
	}
	key := func(name string) func(*rig) { return func(r *rig) { r.tap(name) } }
	pad := func(index int) func(*rig) { return func(r *rig) { r.tapPad(index, input.ButtonA) } }
	for _, c := range []struct {
		first, second string
		presses       [2]func(*rig)
	}{
		{"letters", "arrows", [...]func(*rig){key("s"), key("ArrowDown")}},
		{"letters", "arrows", [...]func(*rig){key(" "), key("Enter")}},
		{"pad", "pad", [...]func(*rig){pad(3), pad(1)}},
		{"pad", "letters", [...]func(*rig){pad(0), key("s")}},
		{"mouse", "arrows", [...]func(*rig){point(input.MouseID, 0.2), key("ArrowDown")}},
		{"letters", "mouse", [...]func(*rig){key("s"), point(input.MouseID, 0.2)}},
		{"touch", "touch", [...]func(*rig){point(5, 0.2), point(6, 0.8)}},
	} {
		r := openMatch(t, "local")
		c.presses[0](r)
		c.presses[0](r)
		r.expectSides("device", c.first, "none")
		if r.rest(); r.hud["waiting"] != true {
			t.Errorf("%s alone does not wait", c.first)
		}
		c.presses[1](r)
		r.expectSides("device", c.first, c.second)
		r.wait(1)
		if c.presses[0](r); r.match()["count"] != 2.0 {
			t.Errorf("after a second the count is %v", r.match()["count"])
		}
		r.wait(countdown - 1)
		r.tapPad(7, input.ButtonA) // a third player's
		r.expectDrops(0, 0)
		c.presses[1](r)
		r.expectDrops(0, 1)
		c.presses[0](r)
		r.expectDrops(1, 1)
	}
}

func TestTwoFingersSlideAtOnceAndStayOnTheirBoards(t *testing.T) {
	r := openMatch(t, "local")
	r.app.Pointer(input.Pressed, 1, 0.7, 0.5)
	r.app.Pointer(input.Pressed, 2, 0.1, 0.5)
	r.wait(countdown)
	r.app.Pointer(input.Moved, 2, 0.9, 0.5)
	r.app.Pointer(input.Released, 1, 140.0/210, 0.5)
	r.app.Pointer(input.Released, 2, 0.9, 0.5)
	if log := r.app.table.match.Log(); len(log) != 2 || log[0].Seat != 1 || log[0].X != 30 || log[1].Seat != 0 || log[1].X < 85 {
		t.Errorf("the actions are %v", log)
	}
}

func TestOnePlayersShiftDoesNotSlowTheOther(t *testing.T) {
	r := openMatch(t, "local")
	for _, key := range [][2]string{{"Shift", "ShiftLeft"}, {"D", "KeyD"}, {"ArrowRight", "ArrowRight"}} {
		r.must("key", object{"key": key[0], "code": key[1], "down": true, "repeat": false, "shift": true, "onControl": false})
	}
	if seats := r.app.table.seats(); seats[0].Aim() != 50.5 || seats[1].Aim() != 52 {
		t.Errorf("the aims are %v and %v", seats[0].Aim(), seats[1].Aim())
	}
}

func TestAnUnpluggedPadHoldsTheMatchUntilItsSeatIsTaken(t *testing.T) {
	r := openMatch(t, "local")
	r.tapPad(0, input.ButtonA)
	r.tapPad(1, input.ButtonA)
	r.wait(countdown)
	r.tapPad(0, input.ButtonA)
	r.tapPad(2, input.ButtonA)
	r.app.Unplug(2)
	if r.wait(0.5); r.told("padUnplugged") != 0 || r.hud["waiting"] != false {
		t.Fatal("a pad with no seat has held the match")
	}
	r.app.Unplug(0)
	step := r.game().Steps()
	if r.wait(6); r.game().Steps() != step || r.told("padUnplugged") != 1 || len(r.heard("menu")) != 1 {
		t.Errorf("the match ran from step %d to %d, and the page heard %v", step, r.game().Steps(), r.heard("menu"))
	}
	r.expectSides("device", "none", "pad")
	r.tap("ArrowLeft")
	r.wait(countdown + 1)
	r.tap("ArrowDown")
	r.expectDrops(2, 0)
}

func TestNobodyCanStall(t *testing.T) {
	r := openMatch(t, "local")
	r.tap("s", "ArrowDown")
	r.wait(countdown)
	r.rest()
	r.tap("s")
	r.wait(10.5)
	r.expectDrops(3, 2)
	r.verified()
}

func TestEveryDevicePlaysAgainstABot(t *testing.T) {
	r := openMatch(t, "easy")
	r.wait(countdown)
	for _, press := range []func(){
		func() { r.tap("s") }, func() { r.tap("ArrowDown") }, func() { r.tapPad(2, input.ButtonA) }, func() { r.click(0.9) },
	} {
		press()
		r.wait(0.6)
	}
	r.expectDrops(4, 0)
}

func TestABotPlaysTheSameOnAnyMachine(t *testing.T) {
	const steps = 900
	want := record.NewSession(game.Versus, 7)
	stall := func(g *game.Game, do func(game.ActionKind, float32) bool) { _ = g.MustDrop() && do(game.Drop, 50) }
	for bot := rival.New(rival.Skills[game.Hard], game.Versus, 1); want.Steps() < steps; {
		rival.Step(want.Match, stall, bot.Play)
	}
	expect := func(name string, r *rig) {
		t.Helper()
		log := r.verified().Log.Before(steps)
		if log[0].Kind == game.Assist {
			log = log[1:]
		}
		if toJSON(log) != toJSON(want.Log()) || len(log) < 10 {
			t.Errorf("%s gives %v, want %v", name, log, want.Log())
		}
	}

	r := openMatch(t, "hard")
	r.app.Step(steps)
	expect("a script's steps", r)

	r = openMatch(t, "hard")
	r.until(func() bool { return r.game().Steps() >= steps })
	expect("a fast machine", r)

	r = openMatch(t, "hard")
	r.tick = 4 // so that a slice has time for one short search
	stood := 0
	for r.game().Steps() < steps {
		before := r.game().Steps()
		if r.refresh(60); before > 0 && r.game().Steps() == before {
			stood++
		}
	}
	if expect("a slow machine", r); stood == 0 {
		t.Error("the clock never waited for the bot")
	}
}

func TestAStoneUnderTheAimIsNotTheFloor(t *testing.T) {
	r := openMatch(t, "hard")
	if r.hud["underIsStone"] != false {
		t.Error("the floor is a stone")
	}
	for r.hud["underIsStone"] != true {
		if r.app.Step(60); r.game().Over() {
			t.Fatal("no stone came under the aim")
		}
		for x := float32(0); x < 0.5 && r.hud["underIsStone"] != true; x += 0.05 {
			r.app.Pointer(input.Moved, input.MouseID, x, 0.5)
			r.collect()
		}
	}
	r.expectHud(object{"under": nil})
}

func TestAScriptPlaysAMatchToItsEnd(t *testing.T) {
	r := openMatch(t, "local")
	for seat, want := range map[any]bool{1.0: true, 2.0: false, "0": false} {
		if r.must("swap", seat) != want || r.must("drop", 20.0, seat) != want {
			t.Errorf("seat %#v: want %v", seat, want)
		}
	}
	if r.wait(0.2); r.game().Steps() == 0 || r.heard("drop")[0]["seat"] != 1.0 {
		t.Error("the script's drop has to wait")
	}
	for !r.game().Over() {
		r.must("drop", 10.0, nil)
		r.app.Step(31)
	}
	state, over := r.must("state").(object), r.heard("over")
	if toJSON(state["rounds"]) != "[1,1]" || state["winner"] != 1.0 || len(over) != 1 || over[0]["winner"] != 1.0 {
		t.Errorf("the rounds are %v, and the page heard of %d ends", state["rounds"], len(over))
	}
	if r.verified(); strings.Contains(toJSON(r.must("rivals")), `"losses":1`) {
		t.Error("a script's match was counted")
	}
}

func TestAMatchIsCountedWatchedAndPlayedAgain(t *testing.T) {
	r := openGame(t, versus)
	r.must("restart", object{"rival": "local", "rule": "timed", "seed": 7.0})
	r.tap("s", "ArrowDown")
	r.throwRound()
	r.expectSides("wins", 0, 1)
	r.until(func() bool { return r.match()["count"] == 3.0 && r.match()["round"] == 2.0 })
	r.throwRound()
	r.expectHud(object{"verdict": "lost", "assisted": false})
	if got := toJSON(r.must("rivals")); !strings.Contains(got, `{"losses":1,"rival":"local","wins":0}`) {
		t.Errorf("the rivals are %s", got)
	}
	kept := r.must("finished", "versus").([]any)[0].(object)
	if kept["record"] != r.verified().Text() || kept["rival"] != "local" || kept["best"] != false {
		t.Errorf("the scores keep %v", kept)
	}

	r.must("again")
	if m := r.match(); m["count"] != 3.0 || m["rule"] != "timed" || m["shared"] != true {
		t.Errorf("the rematch is %v", m)
	}

	if reply := r.ask("challenge", kept["record"]); reply["code"] != "unavailable" {
		t.Errorf("racing a match gives %v", reply)
	}
	r.must("watch", kept["record"])
	r.must("seek", 1e6)
	r.expectSides("wins", 0, 2)
	r.must("seek", 600.0)
	r.expectSides("wins", 0, 0)
	r.wait(1)
	r.must("playOn")
	r.expectHud(object{"kind": "playedOn", "waiting": true})
	r.tap("s", "ArrowDown")
	r.wait(countdown + 6)
	r.verified()
}

func TestAMatchWaitsAfterAReloadAndInASecondTab(t *testing.T) {
	r := openMatch(t, "normal")
	r.wait(countdown)
	r.playSome(3)
	other := r.another(versus)
	r.playSome(3)
	r.must("setHidden", true)
	want := toJSON(r.must("state"))
	other.focus()
	for _, r := range []*rig{other, r.reload(versus)} {
		if r.rest(); toJSON(r.must("state")) != want || r.hud["waiting"] != true {
			t.Errorf("the match is at step %d, and waiting is %v", r.game().Steps(), r.hud["waiting"])
		}
		r.expectSides("player", "local", "normal")
	}
	other.tap("s")
	other.wait(countdown + 3)
	if other.verified(); other.game().Steps() < r.game().Steps()+150 || other.listed()[0]["rival"] != "normal" {
		t.Errorf("it has gone on to step %d, and is listed as %v", other.game().Steps(), other.listed())
	}
}

func TestTheLastRivalAndRuleAreRemembered(t *testing.T) {
	r := openGame(t, versus)
	if r.rest(); r.game().Steps() != 0 {
		t.Error("the bot began before its rival had come")
	}
	r.expectSides("player", "local", "easy")
	r.must("restart", object{"rival": "hard", "rule": "timed"})
	r.must("goHome", "classic")
	r = r.another(versus)
	if r.expectSides("player", "local", "hard"); r.match()["secondsLeft"] != 180.0 {
		t.Errorf("the match is %v", r.match())
	}
	for cause, options := range map[string]object{
		"rival: must be local, easy, normal or hard": {"rival": "online"},
		"rule: must be attack or timed":              {"rule": "long"},
		`rival: needs the mode "versus"`:             {"mode": "grand", "rival": "easy"},
	} {
		if reply := r.ask("restart", options); reply["code"] != "bad-option" || !strings.HasPrefix(reply["message"].(string), cause) {
			t.Errorf("%v gives %v", options, reply)
		}
	}
}

func TestAutoplayShowsTwoBotsUntilAVisitorTakesOver(t *testing.T) {
	r := openGame(t, object{"mode": "versus", "autoplay": true})
	r.expectSides("player", "normal", "easy")
	r.until(func() bool { return r.game().Drops() > 1 && r.app.table.match.GameOf(1).Drops() > 0 })
	first := r.app.table.match
	r.app.Step(1e6)
	r.until(func() bool { return r.app.table.match != first && r.game().Drops() > 0 })
	r.expectListed()
	r.tap("s")
	r.expectSides("player", "local", "easy")
	r.expectHud(object{"kind": "takenOver", "waiting": false})
}
