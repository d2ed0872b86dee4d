package game_test

import (
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
)

func TestDateSeedAgreesWithTheCalendar(t *testing.T) {
	for day := time.Date(1969, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() <= 2401; day = day.AddDate(0, 0, 1) {
		want := uint32(day.Year()*10000 + int(day.Month())*100 + day.Day())
		for _, millis := range []int64{day.UnixMilli(), day.AddDate(0, 0, 1).UnixMilli() - 1} {
			if got := game.DateSeed(millis); got != want {
				t.Fatalf("%d is on %d, not %d", millis, want, got)
			}
		}
	}
}
