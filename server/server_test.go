package server

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/server/room/roomtest"
	"github.com/accrete-game/accrete/server/servertest"
)

func TestAnyPageMayUseTheAPIUnlessOriginsAreNamed(t *testing.T) {
	preflight := func(c servertest.Client) string {
		return c.With("Access-Control-Request-Method", "DELETE").With("Access-Control-Request-Headers", "content-type").
			Do(http.MethodOptions, "/api/scores/1", nil).Header.Get("Access-Control-Allow-Origin")
	}
	open := start(t, newFile(t)).With("Origin", "https://other.example")
	if preflight(open) != "*" || open.Get("/api/scores").Header.Get("Access-Control-Allow-Origin") != "*" {
		t.Error("a page on another origin cannot read a refusal")
	}

	r := start(t, newFile(t), func(c *Config) { c.Gate.Origins = []string{"https://blog.example"} })
	other, blog := r.With("Origin", "https://other.example"), r.With("Origin", "https://blog.example")
	if preflight(other) != "" || preflight(blog) != "https://blog.example" {
		t.Errorf("the preflights allow %q and %q", preflight(other), preflight(blog))
	}
	r.want(other.Send("Ace", r.contest(1).Text()), http.StatusForbidden, "bad-origin")
	r.want(blog.Send("Ace", r.contest(1).Text()), http.StatusCreated, "")
	r.want(r.With("Origin", r.URL).Send("Bit", r.contest(2).Text()), http.StatusCreated, "")
}

// flood sends until it is told to wait, and returns how many were let in.
func flood(t *testing.T, client func(n int) servertest.Client, record string) int {
	t.Helper()
	for n := range 5000 {
		if a := client(n).Send("", record); a.Status == http.StatusTooManyRequests {
			if a.Code != "too-many" || a.Header.Get("Retry-After") == "" {
				t.Errorf("got %s with %v", a.Text, a.Header)
			}
			return n
		}
	}
	t.Fatal("no limit was reached")
	return 0
}

func TestAnAddressHasALimitThatASchoolStaysUnder(t *testing.T) {
	r := start(t, newFile(t), behindProxy)
	school := r.With("X-Forwarded-For", "192.0.2.7")
	// What stands before the proxy's own entry is the client's word.
	lying := func(n int) servertest.Client {
		return r.With("X-Forwarded-For", fmt.Sprintf("2001:db8:%x::1, 192.0.2.7", n))
	}
	if n := flood(t, lying, ""); n < 1000 {
		t.Errorf("only %d pupils can send a score at once", n)
	}
	r.want(school.Get("/api/scores?board=grand"), http.StatusOK, "")
	r.want(from(r.Client, 1).Send("Ace", r.contest(1).Text()), http.StatusCreated, "")

	long := strings.Repeat("a", 100_000)
	oneNetwork := func(n int) servertest.Client { return r.With("X-Forwarded-For", fmt.Sprintf("2001:db8:1:1::%x", n)) }
	if n := flood(t, oneNetwork, long); n > 100 {
		t.Errorf("one network sent %d long records", n)
	}
	direct := start(t, newFile(t))
	flood(t, func(n int) servertest.Client { return from(direct.Client, n) }, long)
}

func TestNoAddressOrSecretIsStoredOrLogged(t *testing.T) {
	file := newFile(t)
	r := start(t, file, behindProxy)
	r.want(r.With("X-Forwarded-For", "192.0.2.7").Send("Ace", r.contest(1).Text()), http.StatusCreated, "")
	must(t, r.stop())
	stored, err := os.ReadFile(file)
	must(t, err)
	for where, text := range map[string]string{"database": string(stored), "log": r.log.String()} {
		if !strings.Contains(text, "Ace") || strings.Contains(text, "192.0.2") || strings.Contains(text, "127.0.0") || strings.Contains(text, "secret") {
			t.Errorf("the %s lacks the name, or has an address or the secret", where)
		}
	}
}

// openRoom starts a round. The function that it returns has the room relay a drop of each seat, and decide the match.
func openRoom(t *testing.T, r *rig) func() {
	const patience = time.Minute
	link := roomtest.Link{URL: r.URL + "/api/rooms/ROOM"}
	host := roomtest.Play(t, link, "host", game.Versus, roomtest.Habits{})
	host.Await(t, "the room", patience, host.Linked)
	players := []*roomtest.Player{host, roomtest.Play(t, link, "guest", nil, roomtest.Habits{})}
	for _, p := range players {
		p.Await(t, "the round", patience, p.CanMove)
	}
	return func() {
		for _, p := range players {
			p.Do(func() { p.Client.Do(game.Drop, 50) })
		}
		for _, p := range players {
			p.Await(t, "the rival's drop", patience, func() bool { return p.Board(1-p.Seat).Drops() > 0 })
		}
		host.Do(func() { host.Ask(remote.Resign) })
		if status := roomtest.Agree(t, patience, players...); status.Winner != 1 || status.Ending != remote.Resigned {
			t.Errorf("the match ended as %+v", status)
		}
	}
}

func TestBeyondThePoolAScoreIsRefusedAtOnceAndReadsAndRoomsGoOn(t *testing.T) {
	const places, extra = 32, 5
	file := newFile(t)
	r := start(t, file, func(c *Config) { c.Rankings.Cores = 1 })
	r.send("Ace", r.scoring(4, new(uint64(1000))))
	var games []string
	for hand := range uint64(places + extra) {
		games = append(games, r.contest(hand).Text())
	}
	playAndResign := openRoom(t, r)
	// While the database is locked, no score leaves the pool.
	lock, err := connect(t, file).Begin()
	must(t, err)
	_, err = lock.Exec(`UPDATE players SET refused = refused`)
	must(t, err)
	answers := make(chan servertest.Answer)
	for i, played := range games {
		go func() {
			a := r.Send(fmt.Sprint("Player ", i), played)
			for a.Code == "no-database" { // on a slow machine the lock outlasts the server's patience
				a = r.Send(fmt.Sprint("Player ", i), played)
			}
			answers <- a
		}()
	}
	for range extra {
		if a := r.want(<-answers, http.StatusServiceUnavailable, "busy"); a.Header.Get("Retry-After") == "" {
			t.Error("it does not say when to come back")
		}
	}
	r.wantList("", "1 Ace 4")
	playAndResign()
	must(t, lock.Rollback())
	for range places {
		r.want(<-answers, http.StatusCreated, "")
	}
}

func TestShutdownFinishesTheScoreInHand(t *testing.T) {
	file := newFile(t)
	r := start(t, file)
	address := strings.TrimPrefix(r.URL, "http://")
	body := `{"name": "Ace", "player": "a secret", "record": "` + r.scoring(1, new(uint64)) + `"}`
	connection, err := net.Dial("tcp", address)
	must(t, err)
	defer connection.Close()
	answers := bufio.NewReader(connection)
	wantStatus := func(status int) {
		response, err := http.ReadResponse(answers, nil)
		must(t, err)
		defer response.Body.Close()
		if response.StatusCode != status {
			t.Fatalf("got %s", response.Status)
		}
	}
	fmt.Fprintf(connection, "POST /api/scores HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(body))
	wantStatus(http.StatusContinue)

	var stopping sync.WaitGroup
	stopping.Go(func() { _ = r.stop() }) // the rig reports its error
	for r.Get("/healthz").Status != 0 {
		time.Sleep(time.Millisecond)
	}
	fmt.Fprint(connection, body)
	wantStatus(http.StatusCreated)
	stopping.Wait()
	start(t, file).wantList("", "1 Ace 1")
}

func TestAFileThatCannotBeMadeIsTriedAgain(t *testing.T) {
	file := newFile(t)
	must(t, os.WriteFile(filepath.Dir(file), nil, 0o644))
	r := start(t, file)
	r.want(r.Send("Ace", r.contest(1).Text()), http.StatusServiceUnavailable, "no-database")
	r.want(r.Get("/healthz"), http.StatusServiceUnavailable, "no-database")
	if !strings.Contains(r.log.String(), "not a directory") {
		t.Errorf("the log is %q", &r.log)
	}
	must(t, os.Remove(filepath.Dir(file)))
	r.send("Ace", r.contest(1).Text())
}
