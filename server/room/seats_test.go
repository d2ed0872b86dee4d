package room

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/server/room/roomtest"
)

func TestARoomWaitsForAHostWhoIsAwaySendingTheLink(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		r.play("ROOM", "Ace", game.Versus, steady).Close()
		r.play("ROOM", "a passer-by", nil, steady).Close()
		time.Sleep(5 * time.Minute)
		bit := r.play("ROOM", "Bit", nil, steady)
		r.want("where Ace is", status(bit).Seats[0].Presence, remote.Cut)
		ace := r.play("ROOM", "Ace", game.Versus, roomtest.Habits{Hidden: true})
		time.Sleep(time.Minute)
		r.want("how Bit sees Ace", status(bit).Seats[0], remote.Seat{Presence: remote.Hidden, Allowance: 30})
		set(&ace.Hidden, ace, false)
		bit.Await(r.T, "the first round", countdown+second, bit.CanMove)
	})
}

func TestARoomThatNobodyJoinsCloses(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace := r.play("ROOM", "Ace", game.Versus, steady)
		time.Sleep(idleTimeout - 2*second)
		ace.Do(func() { r.want("Ace is still in it", ace.Linked(), true) })
		r.wantRefusal(ace, 3*second, remote.Idle)

		ace = r.play("ROOM", "Ace", game.Versus, steady)
		ace.Do(func() { ace.Ask(remote.Leave) })
		r.wantRefusal(r.play("ROOM", "Bit", nil, steady), second, remote.NoRoom)
	})
}

func TestAThirdVisitorIsTurnedAwayAndASecondTabTakesTheSeat(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", steady, hasty)
		r.wantRefusal(r.play("ROOM", "Cog", nil, steady), second, remote.RoomFull)
		r.wantRefusal(r.play("ROOM", "Cog", game.Versus, steady), second, remote.RoomTaken)
		r.wantRefusal(r.play("ELSE", "Cog", nil, steady), second, remote.NoRoom)

		tab := r.play("ROOM", "Bit", nil, hasty)
		r.wantRefusal(bit, second, remote.Moved)
		time.Sleep(5 * second)
		tab.Do(func() { tab.Ask(remote.Resign) })
		r.wantResult(2*second, 0, remote.Resigned, ace, tab)
	})
}

func TestASeatThatBreaksARuleIsToldForfeitsAndHarmsNoOtherRoom(t *testing.T) {
	drops := func(change func(*game.Action)) func(*remote.Request) {
		return func(q *remote.Request) {
			q.Actions = slices.Clone(q.Actions)
			for i := range q.Actions {
				change(&q.Actions[i])
			}
		}
	}
	for _, c := range []struct {
		code, cause string
		tamper      func(*remote.Request)
	}{
		{game.IllegalMove, "is a drop inside the cooldown", func(q *remote.Request) { q.Actions = slices.Concat(q.Actions, q.Actions) }},
		{game.IllegalMove, "has not dropped within 300 steps", func(q *remote.Request) { q.Actions = nil }},
		{game.IllegalMove, "is aimed into a wall", drops(func(a *game.Action) { a.X = 0 })},
		{game.IllegalMove, "is for the other seat", drops(func(a *game.Action) { a.Seat = 0 })},
		{game.IllegalMove, "neither a drop nor a swap", drops(func(a *game.Action) { a.Kind = game.Undo })},
		{game.IllegalMove, "is outside its report", drops(func(a *game.Action) { a.Step /= 2 })},
		{game.IllegalMove, "can only be from", func(q *remote.Request) { q.Reached += 1000 }},
		{game.IllegalMove, "more than the cooldown allows", func(q *remote.Request) { q.Actions = slices.Repeat(q.Actions[:min(len(q.Actions), 1)], 50) }},
		{game.FalseClaim, "moves do not give", func(q *remote.Request) { q.Kind = remote.Claim }},
		{remote.BadMessage, "not one that rooms have", func(q *remote.Request) { q.Kind = 99 }},
	} {
		t.Run(c.cause, func(t *testing.T) {
			inFakeTime(t, func(r *rig) {
				other, _ := r.pair("ELSE", steady, steady)
				ace, bit := r.pair("ROOM", steady, steady)
				time.Sleep(second)
				bit.Do(func() { bit.Tamper = c.tamper })
				if told := r.wantRefusal(bit, 10*second, c.code); !strings.Contains(told, c.cause) {
					r.Errorf("Bit was told %q", told)
				}
				r.wantResult(2*second, 0, remote.Fouled, ace)
				other.Do(func() { r.want("the other room plays on", other.CanMove() && other.Waits == 0, true) })
			})
		})
	}
}

func TestALieAboutARoundThatHasEndedForfeitsTheMatch(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", steady, hasty)
		// Ace's claim is held back, so that Bit's is the one that the room hears.
		ace.Do(func() {
			ace.Tamper = func(q *remote.Request) {
				if q.Kind == remote.Claim {
					q.Kind = remote.Show
				}
			}
		})
		bit.Do(func() { bit.Tamper = func(q *remote.Request) { q.Hash++ } })
		r.wantRefusal(bit, wholeMatch, game.FalseClaim)
		r.wantResult(2*second, 0, remote.Fouled, ace)
		ace.Do(func() { r.want("rounds played", len(ace.Referee().Rounds()), 1) })
	})
}

func TestConnectionsThatAreNoSeatsAreToldWhy(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		good, show := hello("Ace", game.Versus), []byte{byte(remote.Show)}
		for i, c := range []struct {
			code     string
			messages [][]byte
		}{
			{game.OtherRules, [][]byte{{0, remote.Version + 1, 1, 7, 7, 7}}},
			{game.OtherRules, [][]byte{slices.Concat(good[:2], []byte{good[2] + 1}, good[3:])}},
			{remote.BadMessage, [][]byte{[]byte("hello")}},
			{remote.BadMessage, [][]byte{{}}},
			{remote.BadMessage, [][]byte{show}},
			{remote.BadMessage, [][]byte{good, good}},
			{remote.BadMessage, [][]byte{good, make([]byte, maxMessageBytes+1)}},
			{remote.TooMany, append([][]byte{good}, slices.Repeat([][]byte{show}, burst+1)...)},
			{"closed", nil},
		} {
			r.want(fmt.Sprint("case ", i), r.refusalOn(r.socket(fmt.Sprint("ROOM", i), c.messages...), false), c.code)
		}
		for code, want := range map[string]int{"ROOM": http.StatusUpgradeRequired, "R": http.StatusBadRequest, "a%20room": http.StatusBadRequest} {
			answer, err := r.client.Get(address(code)) //nolint:noctx // in fake time
			if err != nil {
				r.Fatal(err)
			}
			r.want("the status of "+code, answer.StatusCode, want)
			_ = answer.Body.Close()
		}
	})
}

func TestAConnectionThatReadsNothingIsDroppedAndHoldsUpNobody(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace := r.play("ROOM", "Ace", game.Versus, steady)
		r.socket("ROOM", hello("a deaf visitor", nil))
		ace.Await(r.T, "the visitor", second, func() bool { return ace.Seats[1].Presence == remote.Here })
		ace.Await(r.T, "a free seat", 2*pingEvery+second, func() bool { return ace.Seats[1].Presence == remote.Empty })
	})
}

func TestASchoolBehindOneAddressCanPlayButNotFillTheServer(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		seat := func(room int, name string, opens *game.Mode) string {
			socket := r.socket(fmt.Sprint("ROOM", room), hello(name, opens))
			defer socket.CloseRead(r.Context())
			return r.refusalOn(socket, true)
		}
		for i := range maxRoomsOfAddress {
			if refusals := seat(i, "Ace", game.Versus) + seat(i, "Bit", nil); refusals != "" {
				r.Fatalf("room %d: %s", i, refusals)
			}
		}
		r.want("one more room", seat(maxRoomsOfAddress, "Ace", game.Versus), remote.TooMany)
	})
}

func TestAShutdownTellsEverySeat(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", steady, steady)
		r.socket("MUTE")
		ctx, cancel := context.WithTimeout(r.Context(), closeTimeout+second)
		defer cancel()
		r.want("the shutdown's error", r.Shutdown(ctx), error(nil))
		for _, p := range []*roomtest.Player{ace, bit} {
			r.wantRefusal(p, second, remote.Shutdown)
		}
	})
}
