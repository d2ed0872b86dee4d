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

func TestOnlyRealDaysAreDates(t *testing.T) {
	for _, year := range []int{1969, 1970, 2000, 2027, 2028, 2100, 9999, 10000} {
		for rest := range 1400 {
			day := time.Date(year, time.Month(rest/100), rest%100, 0, 0, 0, 0, time.UTC)
			want := int(day.Month())*100+day.Day() == rest && 1970 <= year && year <= 9999
			if seed := uint32(year*10000 + rest); game.IsDate(seed) != want {
				t.Errorf("IsDate(%d) is not %t", seed, want)
			}
		}
	}
}
