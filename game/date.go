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
	// Years are counted from March of the year 0, which puts each leap day last.
	// Asking package time would add its zone rules to the browser's module.
	const millisPerDay, daysTo1970, daysPer400Years = 86_400_000, 719_468, 146_097
	quarters := 4*((unixMillis+daysTo1970*millisPerDay)/millisPerDay) + 3
	century := quarters / daysPer400Years
	quarters = quarters%daysPer400Years | 3
	year, dayOfYear := 100*century+quarters/1461, quarters%1461/4
	month, day := (5*dayOfYear+2)/153+3, (5*dayOfYear+2)%153/5+1
	if month > 12 {
		year, month = year+1, month-12
	}
	return uint32(year*10000 + month*100 + day)
}

// IsDate reports whether a seed reads as a date from 1970 to 9999.
func IsDate(seed uint32) bool {
	year, month, day := seed/10000, seed/100%100, seed%100
	last := 30 + (month+month/8)%2
	if month == 2 {
		last = 28
		if year%4 == 0 && (year%100 != 0 || year%400 == 0) {
			last = 29
		}
	}
	return 1970 <= year && year <= 9999 && 1 <= month && month <= 12 && 1 <= day && day <= last
}
