package server

import (
	"cmp"
	"database/sql"
	"flag"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/accrete-game/accrete/server/store"
)

// connect opens a database as its owner's own tools would.
func connect(tb testing.TB, database string) *sql.DB {
	tb.Helper()
	driver := "pgx"
	if !strings.HasPrefix(database, "postgres://") {
		driver, database = "sqlite", (&url.URL{Scheme: "file", Path: database, RawQuery: "_pragma=cache_size(-2000000)"}).String()
	}
	db, err := sql.Open(driver, database)
	must(tb, err)
	tb.Cleanup(func() { must(tb, db.Close()) })
	return db
}

// ranked is a list as the manual defines it, from all entries in the order in which they came.
func ranked(all []store.Entry, period store.Period, now time.Time) (list []store.Entry) {
	stretch := func(t time.Time) string {
		year, week := t.ISOWeek()
		return map[store.Period]string{store.Day: t.Format(time.DateOnly), store.Week: fmt.Sprint(year, week)}[period]
	}
	for _, e := range slices.SortedStableFunc(slices.Values(all), func(a, b store.Entry) int { return cmp.Compare(b.Score, a.Score) }) {
		if stretch(e.At) == stretch(now) && !slices.ContainsFunc(list, func(other store.Entry) bool { return other.Player == e.Player }) {
			e.Rank = len(list) + 1
			list = append(list, e)
		}
	}
	return list
}

func testAgainstAModel(t *testing.T, database string) {
	must(t, flag.Set("rapid.seed", "1"))
	must(t, flag.Set("rapid.checks", "12"))
	scores, ctx, made := store.New(database), t.Context(), 0
	defer scores.Close()
	rapid.Check(t, func(t *rapid.T) {
		made++
		var all []store.Entry
		now, board := wednesday, fmt.Sprint("board", made)
		wantSame := func(got []store.Entry, err error, want []store.Entry) {
			if err != nil || !slices.Equal(got, want) {
				t.Fatalf("got %v, %v\nwant %v", got, err, want)
			}
		}
		pick := func(t *rapid.T) store.Entry {
			if len(all) == 0 {
				t.Skip("no entry yet") // rapid then draws another action; the test goes on
			}
			return rapid.SampledFrom(all).Draw(t, "entry")
		}
		list := func(t *rapid.T) (store.List, []store.Entry) {
			period := rapid.SampledFrom(store.Periods).Draw(t, "period")
			return store.List{Board: board, Period: period, Now: now}, ranked(all, period, now)
		}
		add := func(t *rapid.T) {
			made++
			now = now.Add(rapid.SampledFrom([]time.Duration{time.Microsecond, time.Second, time.Hour, 20 * time.Hour}).Draw(t, "wait"))
			e := store.Entry{
				ID: fmt.Sprint(made), Opening: fmt.Sprint(made), Board: board, At: now,
				Player: fmt.Sprint(rapid.IntRange(0, 7).Draw(t, "player")), Score: rapid.IntRange(0, 5).Draw(t, "score"),
			}
			if _, added, err := scores.Add(ctx, e); !added || err != nil {
				t.Fatalf("added: %t, %v", added, err)
			}
			all = append(all, e)
		}
		t.Repeat(map[string]func(*rapid.T){
			"add": add, "add another": add, "add a third": add,
			"remove": func(t *rapid.T) {
				e := pick(t)
				wantSame(nil, scores.Remove(ctx, e.ID), nil)
				all = slices.DeleteFunc(all, func(other store.Entry) bool { return other == e })
			},
			"around": func(t *rapid.T) {
				e, limit := pick(t), rapid.IntRange(1, 5).Draw(t, "limit")
				l, want := list(t)
				if at := slices.IndexFunc(want, func(other store.Entry) bool { return other.Player == e.Player }); at < 0 {
					want = nil
				} else {
					first := max(0, min(at-(limit-1)/2, len(want)-limit))
					want = want[first:min(first+limit, len(want))]
				}
				got, err := scores.Around(ctx, l, e.ID, limit)
				wantSame(got, err, want)
			},
			"": func(t *rapid.T) {
				l, want := list(t)
				got, err := scores.Top(ctx, l, 100)
				wantSame(got, err, want)
				got = nil
				err = scores.Walk(ctx, l, false, func(e store.Entry) error {
					got = append(got, e)
					return nil
				})
				wantSame(got, err, want)
			},
		})
	})
}

// idOf gives the nth of the entries that fill makes, in the letters of a real id.
func idOf(n int) string {
	return strings.Map(func(digit rune) rune { return rune("bcdfghjklm"[digit-'0']) }, fmt.Sprintf("%08d%08d", n*7919%10_000_019, n))
}

// fill gives Grand one score each from many players, all sent today. The nth has rank n.
func fill(tb testing.TB, r *rig, database string, players int, record string) {
	tb.Helper()
	must(tb, r.scores.Create(tb.Context()))
	id := `substr(CAST(100000000 + CAST(n AS BIGINT) * 7919 % 10000019 AS TEXT), 2) || substr(CAST(100000000 + n AS TEXT), 2)`
	for digit, letter := range "bcdfghjklm" {
		id = fmt.Sprintf(`replace(%s, '%d', '%c')`, id, digit, letter)
	}
	db, midnight := connect(tb, database), wednesday.Truncate(24*time.Hour)
	// The rows are in the order of their ids, which scatters neighbours in rank as real use does.
	_, err := db.Exec(fmt.Sprintf(`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
		INSERT INTO scores SELECT id, 'grand', id, 'Player ' || n, (%[1]d - n) / 50, %d + n, 'BBBB-BBBB', id, '%s'
		FROM (SELECT n, %s AS id FROM numbers) made ORDER BY id`, players, midnight.UnixMicro(), record, id))
	must(tb, err)
	_, err = db.Exec(fmt.Sprintf(`INSERT INTO bests SELECT player, board, period, starts, -score, at, id
		FROM scores CROSS JOIN (SELECT 'all' AS period, 0 AS starts UNION ALL SELECT 'day', %d UNION ALL SELECT 'week', %d) periods`,
		midnight.UnixMicro(), midnight.AddDate(0, 0, -2).UnixMicro()))
	must(tb, err)
}

func testFarRanks(t *testing.T, database string) {
	r := start(t, database)
	fill(t, r, database, 10_010, "")
	for n, want := range map[int]string{
		1: "1:1 2:2 3:3", 9_999: "9998:9998 9999:9999 10000:10000", 10_001: "10000:10000 10001:null 10002:null", 10_010: "10008:null 10009:null 10010:null",
	} {
		var got []string
		for _, e := range r.want(r.Get("/api/scores?board=grand&period=week&limit=3&around="+idOf(n)), http.StatusOK, "").Scores {
			rank := "null"
			if e.Rank != nil {
				rank = fmt.Sprint(*e.Rank)
			}
			got = append(got, strings.TrimPrefix(e.Name, "Player ")+":"+rank)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("around player %d: got %v, want %s", n, got, want)
		}
	}
	if text := r.Get("/api/scores/" + idOf(10_001)).Text; !strings.Contains(text, `"rank":null`) {
		t.Errorf("got %s", text)
	}
}
