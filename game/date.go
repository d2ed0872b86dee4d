package game

import "time"

// An Instant is a moment in the player's time zone. A [time.Time] that is passed
// around would link its formatting into the browser's module.
type Instant struct {
	Millis      int64 // since 1970
	ZoneSeconds int   // east of UTC
}

// InstantOf returns a time in its own zone.
func InstantOf(t time.Time) Instant {
	_, zone := t.Zone()
	return Instant{t.UnixMilli(), zone}
}

// Date is the calendar day as a number: 20270102.
func (t Instant) Date() uint32 { return DateSeed(t.Millis + 1000*int64(t.ZoneSeconds)) }

// DaysBefore returns the same time on an earlier day.
func (t Instant) DaysBefore(days int) Instant {
	t.Millis -= int64(days) * 24 * 60 * 60 * 1000
	return t
}

// DateSeed is the UTC date of an instant as a number: 20270102.
func DateSeed(unixMillis int64) uint32 {
	return dateOf(time.UnixMilli(unixMillis).UTC())
}

func dateOf(t time.Time) uint32 {
	year, month, day := t.Date()
	return uint32(year*10000 + int(month)*100 + day)
}

// IsDate reports whether a seed reads as a date from 1970 to 9999.
func IsDate(seed uint32) bool {
	year, month, day := int(seed/10000), time.Month(seed/100%100), int(seed%100)
	return 1970 <= year && year <= 9999 && dateOf(time.Date(year, month, day, 0, 0, 0, 0, time.UTC)) == seed
}
