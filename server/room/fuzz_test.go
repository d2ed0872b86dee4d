package room

import (
	"bytes"
	"testing"
	"testing/synctest"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/server/room/roomtest"
)

// Whatever one seat sends, the other has a match that ends as its room says, and verifies.
func FuzzASeatsMessages(f *testing.F) {
	const gap = "\xff\xff"
	report := func(reached int, actions ...game.Action) string {
		return string((&remote.Request{Kind: remote.Report, Reached: reached, Actions: actions}).Append(nil)) + gap
	}
	drop := game.Action{Step: 20, Seat: 1, Kind: game.Drop, X: 40}
	f.Add([]byte(report(30, drop) + report(60) + "\x04" + gap + report(90) + "\x05" + gap + "\x06" + gap + "\x07"))
	f.Add([]byte(report(30, drop, drop) + report(60) + "\x03"))
	f.Add([]byte(report(6) + "\x02\x00\x00\x00\x00\x00\x00\x00\x00" + gap + "\x08"))
	f.Fuzz(func(t *testing.T, data []byte) {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t)
			ace := r.play("ROOM", "Ace", game.Versus, steady)
			socket := r.socket("ROOM", hello("Bit", nil), []byte{byte(remote.Ready)})
			go r.refusalOn(socket, false)
			ace.Await(t, "the first round", countdown+second, ace.CanMove)
			for message := range bytes.SplitSeq(data[:min(len(data), 400)], []byte(gap)) {
				r.say(socket, message)
				time.Sleep(300 * time.Millisecond)
			}
			roomtest.Agree(t, 2*allowance, ace)
		})
	})
}
