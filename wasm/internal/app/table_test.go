package app

import (
	"math"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

func TestEachRowOfAnAvalancheFallsUnderTheFinger(t *testing.T) {
	for _, autoplay := range []bool{false, true} {
		r := openGame(t, object{"mode": "avalanche", "autoplay": autoplay})
		for _, share := range []float32{0.2, 0.8} {
			r.events = nil
			r.click(share)
			if drops := r.heard("drop"); len(drops) != 1 || math.Abs(drops[0]["x"].(float64)-float64(share*game.Avalanche.Width)) > 1 {
				t.Errorf("autoplay %v: a tap at %v of the width made %v", autoplay, share, drops)
			}
			r.wait(0.5)
		}
	}
}

func TestTheFirstAidOfAGameAsksBeforeItAssists(t *testing.T) {
	presses := map[string]func(*rig){
		"undo key":    func(r *rig) { r.key("z") },
		"hint key":    func(r *rig) { r.key("h") },
		"undo button": func(r *rig) { r.must("pressUndo") },
		"hint on pad": func(r *rig) { r.app.Pad(0, 0, 0, input.ButtonY); r.app.Pad(0, 0, 0, 0) },
	}
	for name, press := range presses {
		r := openGame(t, nil)
		r.playSome(3)
		press(r)
		r.rest()
		r.expectHud(object{"assisted": false, "drops": 3})
		r.must("undo") // the player has agreed
		press(r)
		r.rest()
		aid := name[:4]
		if asked := r.heard("confirm"); len(asked) != 1 || asked[0]["aid"] != aid {
			t.Errorf("%s, twice, asked %v", name, asked)
		}
		if given := len(r.heard("undo")) + len(r.heard("hint")); given != 2 || len(r.heard(aid)) == 0 {
			t.Errorf("%s was not given once the game was assisted", name)
		}
	}
}

func TestUndoAndRestartReachTheMenusAfterALoss(t *testing.T) {
	r := openGame(t, object{"seed": "7"})
	r.lose()
	for _, open := range []bool{true, false} {
		r.events = nil
		r.must("setMenu", open)
		r.key("z")
		r.key("r")
		if got := toJSON(r.heard("menu")); got != `[{"intent":"undo","type":"menu"},{"intent":"restart","type":"menu"}]` {
			t.Errorf("with a card open %v, the menus heard %s", open, got)
		}
	}
}

func TestTheEndOfAGameComesWithItsRecord(t *testing.T) {
	r := openGame(t, object{"seed": "7"})
	r.lose()
	over := r.heard("over")[0]
	info := r.must("inspect", over["record"]).(object)
	if over["mode"] != "classic" || over["seed"] != 7.0 || over["assisted"] != false ||
		info["score"] != over["score"] || info["over"] != true || info["verified"] != true {
		t.Errorf("the end was told as %v, and its record holds %v", over, info)
	}
}

func TestSharingAReplayTellsOfItsEndAndKeepsItsPlace(t *testing.T) {
	friend := openGame(t, object{"seed": "7"})
	friend.lose()
	r := openGame(t, nil)
	r.must("watch", friend.must("record"))
	r.must("seek", 200.0)
	before := r.hash()
	r.must("picture", 100.0)
	want := object{"score": friend.game().Score(), "over": true, "assisted": false, "theirs": true}
	if got := r.must("summary"); toJSON(got) != toJSON(want) || r.hash() != before {
		t.Errorf("the summary is %v, want %v; the replay is at step %d", got, want, r.game().Steps())
	}
}
