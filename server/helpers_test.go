package server

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/server/gate"
	"github.com/accrete-game/accrete/server/servertest"
	"github.com/accrete-game/accrete/server/store"
)

// wednesday is when a test's clock starts.
var wednesday = time.Date(2027, 1, 6, 12, 0, 0, 0, time.UTC)

// A rig is a server on loopback that ranks the contest, with a clock that the test sets.
type rig struct {
	servertest.Client
	tb     testing.TB
	scores *store.Store
	level  *game.Scene
	board  string // the level's
	clock  atomic.Int64
	log    lockedBuffer
	stop   func() error
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func newFile(tb testing.TB) string {
	return filepath.Join(tb.TempDir(), "a folder #1?", "scores.db")
}

func start(tb testing.TB, database string, changes ...func(*Config)) *rig {
	tb.Helper()
	r := &rig{tb: tb, scores: store.New(database), level: scenetest.Read(tb, servertest.Contest)}
	r.board = record.SceneOrigin(r.level).Ranking()
	r.setTime(wednesday)
	c := Config{Site: http.NotFoundHandler()}
	c.Gate.Log = slog.New(slog.NewTextHandler(&r.log, nil))
	c.Rankings.Store, c.Rankings.Level = r.scores, r.level
	c.Rankings.Now = func() time.Time { return time.UnixMicro(r.clock.Add(1)) }
	for _, change := range changes {
		change(&c)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(tb, err)
	r.URL = "http://" + listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- New(c).Serve(ctx, listener) }()
	r.stop = sync.OnceValue(func() error {
		cancel()
		return <-stopped
	})
	tb.Cleanup(func() { must(tb, r.stop()) })
	return r
}

// behindProxy lets a test speak for any address.
func behindProxy(c *Config) {
	loopback, _ := gate.ParseProxy("127.0.0.1")
	c.Gate.TrustedProxies = []net.IPNet{loopback}
}

// from returns a client at the nth of many addresses. They are only named, in a header.
func from(c servertest.Client, n int) servertest.Client {
	return c.With("X-Forwarded-For", fmt.Sprintf("2001:db8:%x:%x::1", n>>16, n&0xffff))
}

func (r *rig) setTime(t time.Time) { r.clock.Store(t.UnixMicro()) }

// contest returns a finished game of the level, whose score is a function of the hand.
func (r *rig) contest(hand uint64) *record.Record {
	return servertest.Finished(record.SceneOrigin(r.level), hand)
}

// scoring returns a game of the level with that score, from the first hand after the one given.
func (r *rig) scoring(score int, hand *uint64) string {
	for {
		*hand++
		if played := r.contest(*hand); played.Tally.Score == score {
			return played.Text()
		}
	}
}

func (r *rig) want(a servertest.Answer, status int, code string) servertest.Answer {
	r.tb.Helper()
	if a.Status != status || a.Code != code || (code != "") != (a.Message != "") {
		r.tb.Fatalf("got %d %s %s, want %d %q", a.Status, a.Message, a.Text, status, code)
	}
	return a
}

func (r *rig) send(name, record string) servertest.Entry {
	r.tb.Helper()
	return r.want(r.Send(name, record), http.StatusCreated, "").Entry
}

// wantList compares a list of the level's board with one written as "1 Ace 4, 2 Bit 1".
func (r *rig) wantList(query, want string) {
	r.tb.Helper()
	var got []string
	for _, e := range r.want(r.Get("/api/scores?board="+r.board+query), http.StatusOK, "").Scores {
		got = append(got, fmt.Sprint(*e.Rank, " ", e.Name, " ", e.Score))
	}
	if strings.Join(got, ", ") != want {
		r.tb.Errorf("%s: got %q, want %q", query, strings.Join(got, ", "), want)
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
