package record_test

import (
	"fmt"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
)

// A leaderboard believes the replay, not the link.
func ExampleVerify() {
	s := record.NewSession(game.Grand, 7)
	s.Drop(50)
	forged := s.Record()
	forged.Tally.Score = 3000

	r, err := record.Parse("Beat this: <https://example.com/index.html#r=" + forged.Text() + ">.")
	if err != nil {
		fmt.Println(err)
		return
	}
	v := record.Verify(r)
	fmt.Println(v.Score, v.Err)
	// Output: 0 the record claims a score of 3000, but its moves give 0
}
