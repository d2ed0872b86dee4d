package app

import (
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/apptest"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

func openOffering(t *testing.T, tab *apptest.Tab, modes, aids string, given object) *rig {
	t.Helper()
	r := newRig(t, tab)
	r.must("setOffer", modes, aids)
	r.must("start", attributes(given), given["autoplay"] == true)
	r.must("resize", 300.0, 300.0)
	return r
}

func TestAnAidThatIsLeftOutIsBeyondKeysPadsAndScripts(t *testing.T) {
	r := openOffering(t, apptest.NewBrowser().NewTab(), "", "none", nil)
	r.playSome(2)
	before := r.restingHash()
	r.expectHud(object{"aids": object{"reserve": false, "undo": false, "hint": false}, "canSwap": false, "canUndo": false, "canHint": false})
	for _, key := range []string{"c", "z", "h"} {
		r.key(key)
	}
	r.app.Pad(0, 0, 0, input.ButtonB|input.ButtonX|input.ButtonY|input.ButtonUp)
	r.must("pressUndo")
	r.must("takeBack")
	if r.must("swap") != false || r.must("undo") != false || r.ask("hint")["code"] != "unavailable" {
		t.Error("a script had an aid")
	}
	if r.restingHash() != before || r.game().Assisted() || r.game().Reserve() != game.NoTier || len(r.heard("confirm")) > 0 {
		t.Error("an aid was given or offered")
	}

	r.must("setOffer", "", "hint reserve")
	r.expectHud(object{"canSwap": true, "canUndo": false, "canHint": true, "drops": 2})
	r.must("restart", object{"mode": "avalanche"})
	r.expectHud(object{"aids": object{"reserve": false, "undo": false, "hint": false}})
}

func TestTheDemoKeepsToThePagesAids(t *testing.T) {
	for aids, want := range map[string]bool{"reserve": true, "none": false} {
		r := openOffering(t, apptest.NewBrowser().NewTab(), "", aids, object{"autoplay": true, "seed": "7"})
		r.until(func() bool { return r.game().Drops() == 8 })
		if swapped := len(r.heard("swap")) > 0; swapped != want {
			t.Errorf("with aids=%q, that the bot swapped is %v", aids, swapped)
		}
	}
}

func TestOnlyTheModesOnOfferCanBePlayed(t *testing.T) {
	elsewhere := openGame(t, nil)
	elsewhere.must("goHome", "classic")
	elsewhere.playSome(2)
	record, id := elsewhere.must("record"), elsewhere.listed()[0]["id"]

	r := openOffering(t, elsewhere.NewTab(), " daily\tgrand daily", "", nil)
	r.expectHud(object{"mode": "daily", "offered": "daily grand"})
	r.expectListed()
	for command, argument := range map[string]any{
		"goHome": "classic", "restart": object{"mode": "classic"}, "resume": id, "challenge": record,
		"followAttributes": attributes(object{"mode": "classic"}),
	} {
		if cause, _ := r.ask(command, argument)["message"].(string); !strings.Contains(cause, "classic is not among") {
			t.Errorf("%s answered %q", command, cause)
		}
	}
	r.must("watch", record)
	if r.ask("playOn")["code"] != "bad-option" {
		t.Error("a replay of a mode that is not on offer was played on")
	}

	r.must("goHome", "grand")
	r.playSome(1)
	r.must("setOffer", "classic", "")
	r.until(func() bool { return r.hud["mode"] == "classic" })
	r.expectHud(object{"drops": 2})
	r.must("setOffer", "", "")
	if len(r.listed()) != 2 {
		t.Errorf("the game of a withdrawn mode is gone: %v", r.listed())
	}
}

func TestASlipInAListIsToldAndTheRestHolds(t *testing.T) {
	r := openOffering(t, apptest.NewBrowser().NewTab(), "grand dayly", "undo,hint reserve", object{"mode": "classic"})
	r.expectHud(object{"mode": "grand", "offered": "grand", "aids": object{"reserve": true, "undo": false, "hint": false}})
	told := toJSON(r.heard("fault"))
	for _, cause := range []string{"modes: must be", "dayly", "aids: must be", "undo,hint", "classic is not among"} {
		if !strings.Contains(told, cause) {
			t.Errorf("%q is not in %s", cause, told)
		}
	}
}
