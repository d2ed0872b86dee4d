package roomtest

import (
	"testing"
	"time"

	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/remote"
)

// Agree waits for a match to end, and fails the test unless the players, their
// room and a replay of their record all have the same result, which it returns.
func Agree(tb testing.TB, within time.Duration, players ...*Player) (status remote.Status) {
	tb.Helper()
	var first string
	for i, p := range players {
		var text string
		var winner, strays int
		p.Await(tb, "the end of the match", within, p.Finished)
		p.Do(func() {
			status, text, winner, strays = p.Status, p.Referee().Record().Text(), p.Referee().Winner(), p.Strays
		})
		if winner != status.Winner || strays > 0 {
			tb.Fatalf("player %d has the winner %d and its room %d; its own board strayed in %d steps", i, winner, status.Winner, strays)
		}
		if i == 0 {
			first = text
		} else if text != first {
			tb.Fatalf("the players' records differ:\n%s\n%s", first, text)
		}
	}
	played, err := record.Parse(first)
	if err != nil {
		tb.Fatal(err)
	}
	if verdict := record.Verify(played); verdict.Err != nil || verdict.Winner != status.Winner {
		tb.Fatalf("the record gives the winner %d and the error %v; the room has %d", verdict.Winner, verdict.Err, status.Winner)
	}
	return status
}
