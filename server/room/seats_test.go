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
		r.play("ROOM", "Ann", game.Versus, steady).Close()
		r.play("ROOM", "a passer-by", nil, steady).Close()
		time.Sleep(5 * time.Minute)
		bo := r.play("ROOM", "Bo", nil, steady)
		r.want("where Ann is", status(bo).Seats[0].Presence, remote.Cut)
		ann := r.play("ROOM", "Ann", game.Versus, roomtest.Habits{Hidden: true})
		time.Sleep(time.Minute)
		r.want("how Bo sees Ann", status(bo).Seats[0], remote.Seat{Presence: remote.Hidden, Allowance: 30})
		set(&ann.Hidden, ann, false)
		bo.Await(r.T, "the first round", countdown+second, bo.CanMove)
	})
}

func TestARoomThatNobodyJoinsCloses(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann := r.play("ROOM", "Ann", game.Versus, steady)
		time.Sleep(idleTimeout - 2*second)
		ann.Do(func() { r.want("Ann is still in it", ann.Linked(), true) })
		r.wantRefusal(ann, 3*second, remote.Idle)

		ann = r.play("ROOM", "Ann", game.Versus, steady)
		ann.Do(func() { ann.Ask(remote.Leave) })
		r.wantRefusal(r.play("ROOM", "Bo", nil, steady), second, remote.NoRoom)
	})
}

func TestAThirdVisitorIsTurnedAwayAndASecondTabTakesTheSeat(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, bo := r.pair("ROOM", steady, hasty)
		r.wantRefusal(r.play("ROOM", "Cy", nil, steady), second, remote.RoomFull)
		r.wantRefusal(r.play("ROOM", "Cy", game.Versus, steady), second, remote.RoomTaken)
		r.wantRefusal(r.play("ELSE", "Cy", nil, steady), second, remote.NoRoom)

		tab := r.play("ROOM", "Bo", nil, hasty)
		r.wantRefusal(bo, second, remote.Moved)
		time.Sleep(5 * second)
		tab.Do(func() { tab.Ask(remote.Resign) })
		r.wantResult(2*second, 0, remote.Resigned, ann, tab)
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
				ann, bo := r.pair("ROOM", steady, steady)
				time.Sleep(second)
				bo.Do(func() { bo.Tamper = c.tamper })
				if told := r.wantRefusal(bo, 10*second, c.code); !strings.Contains(told, c.cause) {
					r.Errorf("Bo was told %q", told)
				}
				r.wantResult(2*second, 0, remote.Fouled, ann)
				other.Do(func() { r.want("the other room plays on", other.CanMove() && other.Waits == 0, true) })
			})
		})
	}
}

func TestALieAboutARoundThatHasEndedForfeitsTheMatch(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, bo := r.pair("ROOM", steady, hasty)
		// Ann's claim is held back, so that Bo's is the one that the room hears.
		ann.Do(func() {
			ann.Tamper = func(q *remote.Request) {
				if q.Kind == remote.Claim {
					q.Kind = remote.Show
				}
			}
		})
		bo.Do(func() { bo.Tamper = func(q *remote.Request) { q.Hash++ } })
		r.wantRefusal(bo, wholeMatch, game.FalseClaim)
		r.wantResult(2*second, 0, remote.Fouled, ann)
		ann.Do(func() { r.want("rounds played", len(ann.Referee().Rounds()), 1) })
	})
}

func TestConnectionsThatAreNoSeatsAreToldWhy(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		good, show := hello("Ann", game.Versus), []byte{byte(remote.Show)}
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
		ann := r.play("ROOM", "Ann", game.Versus, steady)
		r.socket("ROOM", hello("a deaf visitor", nil))
		ann.Await(r.T, "the visitor", second, func() bool { return ann.Seats[1].Presence == remote.Here })
		ann.Await(r.T, "a free seat", 2*pingEvery+second, func() bool { return ann.Seats[1].Presence == remote.Empty })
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
			if refusals := seat(i, "Ann", game.Versus) + seat(i, "Bo", nil); refusals != "" {
				r.Fatalf("room %d: %s", i, refusals)
			}
		}
		r.want("one more room", seat(maxRoomsOfAddress, "Ann", game.Versus), remote.TooMany)
	})
}

func TestAShutdownTellsEverySeat(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, bo := r.pair("ROOM", steady, steady)
		r.socket("MUTE")
		ctx, cancel := context.WithTimeout(r.Context(), closeTimeout+second)
		defer cancel()
		r.want("the shutdown's error", r.Shutdown(ctx), error(nil))
		for _, p := range []*roomtest.Player{ann, bo} {
			r.wantRefusal(p, second, remote.Shutdown)
		}
	})
}
