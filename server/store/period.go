package store

import "time"

// A Period is a stretch of time that has a ranking of its own.
type Period string

// Periods are in UTC, and weeks start on Monday.
const (
	AllTime Period = "all"
	Week    Period = "week"
	Day     Period = "day"
)

// Periods lists them all.
var Periods = []Period{AllTime, Week, Day}

// start is when the period that holds t began, as it is stored.
func (p Period) start(t time.Time) int64 {
	const day = 24 * time.Hour
	// Truncate counts from the first of January of the year 1, which was a Monday.
	switch p {
	case Week:
		return t.Truncate(7 * day).UnixMicro()
	case Day:
		return t.Truncate(day).UnixMicro()
	}
	return 0
}

// A List is the ranking of a board, in the period that holds a time.
type List struct {
	Board  string
	Period Period
	Now    time.Time
}

// args are the values of inList.
func (l List) args(more ...any) []any {
	return append([]any{l.Board, string(l.Period), l.Period.start(l.Now)}, more...)
}
