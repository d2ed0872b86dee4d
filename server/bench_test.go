package server

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/server/servertest"
)

var manyScores = flag.Int("scores", 1_000_000, "how many scores BenchmarkReadingRankings stores")

func onBothDatabases(b *testing.B, bench func(b *testing.B, database string)) {
	b.Run("SQLite", func(b *testing.B) { bench(b, newFile(b)) })
	b.Run("PostgreSQL", func(b *testing.B) { bench(b, servertest.StartPostgres(b).NewDatabase()) })
}

// timings may be added to from any goroutine.
type timings struct {
	mu  sync.Mutex
	all []time.Duration
}

func (t *timings) since(start time.Time) {
	took := time.Since(start)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.all = append(t.all, took)
}

func (t *timings) millis(percentile int) float64 {
	slices.Sort(t.all)
	return t.all[(len(t.all)-1)*percentile/100].Seconds() * 1000
}

// BenchmarkReadingRankings times whole HTTP requests, one at a time, on one board on which every
// score is another player's. Its peer is the plain query that needs no table of bests.
func BenchmarkReadingRankings(b *testing.B) {
	onBothDatabases(b, func(b *testing.B, database string) {
		const requests = 1000
		r := start(b, database, behindProxy)
		filling := time.Now()
		fill(b, r, database, *manyScores, strings.Repeat("r", 200))
		b.Log("filled in", time.Since(filling).Round(time.Second))
		db := connect(b, database)
		if strings.HasPrefix(database, "postgres://") {
			_, err := db.Exec(`VACUUM ANALYZE`) // as autovacuum would have, while the scores came in
			must(b, err)
		}
		var top, around, plain timings
		players := rand.New(rand.NewPCG(1, 0))
		for b.Loop() {
			for i := range requests {
				ask := func(t *timings, query string, want int) {
					defer t.since(time.Now())
					if a := from(r.Client, i).Get("/api/scores?board=grand&period=" + []string{"all", "week", "day"}[i%3] + query); len(a.Scores) != want {
						b.Fatalf("got %d %.200s", a.Status, a.Text)
					}
				}
				ask(&top, "&limit=100", 100)
				ask(&around, "&limit=11&around="+idOf(1+players.IntN(*manyScores)), 11)
			}
			start := time.Now()
			_, err := db.Exec(`SELECT player, max(score) AS best FROM scores WHERE board = 'grand' GROUP BY player ORDER BY best DESC LIMIT 100`)
			must(b, err)
			plain.since(start)
		}
		b.ReportMetric(top.millis(50), "top-p50-ms")
		b.ReportMetric(top.millis(99), "top-p99-ms")
		b.ReportMetric(around.millis(50), "around-p50-ms")
		b.ReportMetric(around.millis(99), "around-p99-ms")
		b.ReportMetric(plain.millis(50)/top.millis(50), "plain-query/top")
	})
}

// inParallel does n jobs on some goroutines, and returns the time that it took.
func inParallel(goroutines, n int, job func(i int)) time.Duration {
	var next atomic.Int64
	var all sync.WaitGroup
	start := time.Now()
	for range goroutines {
		all.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				job(i)
			}
		})
	}
	all.Wait()
	return time.Since(start)
}

// BenchmarkSendingScores compares taking whole games of Grand with only verifying them on all cores,
// by turns. Then it sends them all at once, beside a reader. The senders share the server's cores.
func BenchmarkSendingScores(b *testing.B) {
	const rounds, gamesPerCore = 2, 50
	games := make([]string, gamesPerCore*cores)
	inParallel(cores, len(games), func(i int) { games[i] = servertest.Finished(record.ModeOrigin(game.Grand, uint32(i)), 1).Text() })

	onBothDatabases(b, func(b *testing.B, database string) {
		r := start(b, database, behindProxy)
		must(b, r.scores.Create(b.Context()))
		var bare, served time.Duration
		var busy, reads timings
		send := func(i int) {
			for {
				start := time.Now()
				switch a := from(r.Client, i).Send(fmt.Sprint("Player ", i), games[i]); {
				case a.Code == "busy":
					busy.since(start)
					time.Sleep(time.Second/4 + rand.N(time.Second/4))
				case a.Status != http.StatusCreated:
					b.Errorf("got %d %s", a.Status, a.Text)
					return
				default:
					return
				}
			}
		}
		sendAll := func(senders int) time.Duration {
			took := inParallel(senders, len(games), send)
			_, err := r.scores.RemoveBoard(b.Context(), "grand")
			must(b, err)
			return took
		}
		for b.Loop() {
			for range rounds {
				bare += inParallel(cores, len(games), func(i int) {
					if played, err := record.Parse(games[i]); err != nil || record.Verify(played).Err != nil {
						b.Errorf("game %d is not true", i)
					}
				})
				served += sendAll(8 * cores)
			}
			var done atomic.Bool
			var reading sync.WaitGroup
			reading.Go(func() {
				for ; !done.Load(); time.Sleep(10 * time.Millisecond) {
					start := time.Now()
					if a := r.Get("/api/scores?board=grand"); a.Status != http.StatusOK {
						b.Errorf("a read got %d %s", a.Status, a.Text)
					}
					reads.since(start)
				}
			})
			sendAll(len(games))
			done.Store(true)
			reading.Wait()
		}
		if busy.all == nil {
			b.Fatal("the server was never overloaded")
		}
		sent := float64(b.N * rounds * len(games))
		b.ReportMetric(sent/bare.Seconds(), "verified/s")
		b.ReportMetric(sent/served.Seconds(), "taken/s")
		b.ReportMetric(100*bare.Seconds()/served.Seconds(), "%-of-bare")
		b.ReportMetric(busy.millis(50), "503-p50-ms")
		b.ReportMetric(busy.millis(99), "503-p99-ms")
		b.ReportMetric(reads.millis(50), "read-p50-ms")
		b.ReportMetric(reads.millis(99), "read-p99-ms")
	})
}
