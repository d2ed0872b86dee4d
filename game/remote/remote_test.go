package remote_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/remote"
)

const secret = "sixteen or more bytes"

var moves = game.Log{{Step: 3, Kind: game.Drop, X: 20.5}, {Step: 3, Seat: 1, Kind: game.Swap}, {Step: 40, Seat: 1, Kind: game.Drop, X: 70}}

func playing(confirmed int, log game.Log) *remote.Update {
	status := remote.Status{Mode: game.Versus, Match: 1, Seed: 7, Phase: remote.Playing, Winner: game.NoSeat}
	return &remote.Update{Status: status, Confirmed: confirmed, Reached: confirmed, Actions: log, Afresh: true}
}

func TestTheBytesOfVersion1(t *testing.T) {
	for want, request := range map[string]remote.Request{
		"\x00\x01\x01\x15" + secret + "\x05timed": {Secret: secret, Opens: game.TimedVersus},
		"\x01\x06\xa0\x06\x01\x03\x06\xc8\x02":    {Kind: remote.Report, Reached: 6, Aim: 50, Actions: moves[:1]},
		"\x02\x01\x00\x00\x00\x00\x00\x00\x00":    {Kind: remote.Claim, Hash: 1},
		"\x08":                                    {Kind: remote.Leave},
	} {
		if got := request.Append(nil); string(got) != want {
			t.Errorf("%+v is written as %q, want %q", request, got, want)
		}
	}
}

func FuzzRequest(f *testing.F) {
	for _, r := range []remote.Request{
		{Secret: secret, Opens: game.Versus}, {Kind: remote.Report, Reached: 42, Aim: 9, Actions: moves}, {Kind: remote.Claim, Hash: 9}, {Kind: remote.Ready},
	} {
		f.Add(r.Append(nil))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if request, refusal := remote.ReadRequest(data); refusal == nil {
			if again, refusal := remote.ReadRequest(request.Append(nil)); refusal != nil || !reflect.DeepEqual(again, request) {
				t.Errorf("%+v came back as %+v, %v", request, again, refusal)
			}
		} else if refusal.Code != remote.BadMessage && refusal.Code != game.OtherRules {
			t.Errorf("the refusal has the code %q", refusal.Code)
		}
	})
}

// A client survives whatever a server sends it.
func FuzzUpdates(f *testing.F) {
	later := playing(90, moves[2:])
	later.Afresh = false
	f.Add(playing(6, moves[:2]).Append(nil), later.Append(nil))
	f.Add(playing(400, moves).Append(nil), remote.AppendRefusal(nil, &game.Error{Code: remote.Idle}))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		c := remote.NewClient(secret, nil)
		c.Connect()
		for _, data := range [][]byte{first, second} {
			if u, refusal := remote.ReadUpdate(data); refusal == nil {
				if again, refusal := remote.ReadUpdate(u.Append(nil)); refusal != nil || !reflect.DeepEqual(again, u) {
					t.Errorf("%+v came back as %+v, %v", u, again, refusal)
				}
			}
			c.Receive(data)
			for range 80 {
				if c.Busy() {
					c.Work()
				}
				c.Do(game.Drop, 50)
				c.Tick(func(remote.Change) { c.RivalAim() })
			}
		}
	})
}

// Whatever two seats send, the match that a referee makes of it verifies.
func FuzzReferee(f *testing.F) {
	f.Add([]byte{0, 6, 50, 0, 7, 50, 30, 2, 0, 1, 6, 20})
	f.Add([]byte{0, 6, 50, 5, 6, 50})
	f.Add([]byte{9, 7, 0, 200, 9, 0})
	f.Add(slices.Repeat([]byte{30, 6, 50, 0, 7, 50}, 150))
	f.Fuzz(func(t *testing.T, data []byte) {
		var log game.Log
		step := 0
		for a := range slices.Chunk(data[:min(len(data), 900)/3*3], 3) {
			step += int(a[0])
			kind := [...]game.ActionKind{game.Swap, game.Swap, game.Drop, game.Drop, game.Forfeit}[a[1]>>1%5]
			action := game.Action{Step: step, Seat: int(a[1] & 1), Kind: kind}
			if kind == game.Drop {
				action.X = float32(a[2] % 101)
			}
			log = append(log, action)
		}
		r := remote.NewReferee(game.Versus, 1)
		for r.Behind(log, step+400) {
			r.Advance(log)
		}
		played, err := record.Parse(r.Record().Text())
		if err != nil {
			t.Fatal(err)
		}
		if verdict := record.Verify(played); verdict.Err != nil || verdict.Winner != r.Winner() {
			t.Errorf("the record gives the winner %d and %v; the referee has %d and %v", verdict.Winner, verdict.Err, r.Winner(), r.Foul)
		}
	})
}

func TestOwnDropShowsAtOnceAndTheBoardRunsASecondAheadOfWhatItHasHeard(t *testing.T) {
	c := remote.NewClient(secret, nil)
	c.Connect()
	c.Receive(playing(0, nil).Append(nil))
	c.Work()
	if !c.Do(game.Drop, 30) || len(c.Board(0).Bodies()) != 1 {
		t.Fatal("the drop is not on the board")
	}
	for range 100 {
		c.Tick(func(remote.Change) {})
	}
	if own, rival := c.Board(0).Steps(), c.Board(1).Steps(); own != 60 || rival != 0 || c.Waited() != 40 {
		t.Errorf("its board ran %d steps and waited %d, and the rival's ran %d; want 60, 40 and 0", own, c.Waited(), rival)
	}
}
