package app

import (
	"encoding/base64"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
)

func TestACodeIsFoundAsPeopleTypeAndSendIt(t *testing.T) {
	for typed, want := range map[string]string{
		"BCD234": "BCD234", " bcd 234\n": "BCD234", "bcd-234": "BCD234", "#room=BCD234": "BCD234",
		"Play! https://example.com/a?b=c#room%3dbcd234).": "BCD234",
		"": "", "BCD23": "", "BCD2345": "", "ABC123": "", "BCD/234": "", "#room=BCD": "", "ＢＣＤ234": "",
	} {
		if got := readCode(typed); got != want {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}

// tell passes on a message from the room.
func (r *rig) tell(message []byte) {
	r.must("hearRoom", base64.StdEncoding.EncodeToString(message))
	for r.collect()&NeedsWork != 0 {
		r.app.Work()
	}
}

// sent takes the requests that have gone to the room.
func (r *rig) sent() (requests []remote.Request) {
	for _, e := range r.heard("toRoom") {
		data, _ := base64.StdEncoding.DecodeString(e["message"].(string))
		request, _ := remote.ReadRequest(data)
		requests = append(requests, request)
	}
	r.events = nil
	return requests
}

// joinMatch takes the second seat of a match that is on, and returns its secret and the room's first update.
func (r *rig) joinMatch() (string, remote.Update) {
	r.must("joinRoom", "BCD234")
	r.must("setConnected", true)
	u := remote.Update{Status: remote.Status{Mode: game.Versus, Match: 1, Seed: 7, Phase: remote.Playing, Winner: game.NoSeat}, Seat: 1, Afresh: true}
	secret := r.sent()[0].Secret
	r.tell(u.Append(nil))
	u.Afresh = false
	return secret, u
}

func TestAnOnlineMatchGoesOnUnderAMenuAndTakesNoHelp(t *testing.T) {
	r := openGame(t, nil)
	r.joinMatch()
	r.must("setPaused", true)
	r.must("setAutoplay", true)
	r.app.Step(600)
	if r.must("drop", 30.0, 0.0) != false || r.must("drop", 30.0, nil) != true {
		t.Error("a script can drop for the rival, or not for the player")
	}
	r.wait(0.5)
	r.expectHud(object{"paused": false, "autoplay": false, "assisted": false, "drops": 1, "leaving": "willForfeit"})
	if sent := r.sent(); len(sent) < 4 || len(sent[0].Actions) != 1 || sent[0].Actions[0].Seat != 1 {
		t.Errorf("half a second sent %+v", sent)
	}
}

func TestAReloadAsksForTheSameSeatUntilThePlayerLeaves(t *testing.T) {
	r := openGame(t, nil)
	secret, _ := r.joinMatch()
	r = r.reload(nil)
	r.must("setConnected", true)
	if got := r.sent()[0].Secret; got != secret {
		t.Errorf("the reload gives the secret %q, want %q", got, secret)
	}
	r.must("leaveRoom")
	r.reload(nil).expectHud(object{"room": nil})
}

func TestAForfeitEndsTheMatchOnceAndCountsAsAWin(t *testing.T) {
	r := openGame(t, nil)
	_, u := r.joinMatch()
	u.Actions = game.Log{{Kind: game.Drop, X: 50}, {Step: 6, Kind: game.Forfeit}}
	u.Phase, u.Winner, u.Ending, u.Confirmed, u.Reached = remote.Over, 1, remote.TimedOut, 6, 6
	r.tell(u.Append(nil))
	r.rest()
	r.expectHud(object{"verdict": "won", "over": true})
	if wins, losses := r.app.shelf.Profile().Matches("online"); wins != 1 || losses != 0 || len(r.heard("over")) != 1 {
		t.Errorf("%d wins and %d losses, and the end was told as %v", wins, losses, r.heard("over"))
	}
	r.tell(remote.AppendRefusal(nil, &game.Error{Code: remote.Idle}))
	r.expectHud(object{"verdict": "won"})
}
