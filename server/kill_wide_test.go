//go:build wide

package server

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/server/servertest"
	"github.com/accrete-game/accrete/server/store"
)

// victimDatabase makes this program a server that is there to be killed.
const victimDatabase = "ACCRETE_TEST_VICTIM_DATABASE"

func serveAsVictim(t *testing.T, database string) {
	c := Config{Site: http.NotFoundHandler()}
	c.Gate.Log = slog.New(slog.DiscardHandler)
	c.Rankings.Store, c.Rankings.Level = store.New(database), scenetest.Read(t, servertest.Contest)
	behindProxy(&c)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	fmt.Println("http://" + listener.Addr().String())
	log.Fatal(New(c).Serve(context.Background(), listener))
}

func startVictim(t *testing.T, database string) (client servertest.Client, kill func()) {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestKillingTheServerUnderLoadLosesAndDoublesNoScore$")
	cmd.Env, cmd.Stderr = append(cmd.Environ(), victimDatabase+"="+database), t.Output()
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	address := bufio.NewScanner(out)
	address.Scan()
	return servertest.Client{URL: address.Text()}, func() {
		must(t, cmd.Process.Kill())
		_ = cmd.Wait() // it reports the signal
	}
}

func TestKillingTheServerUnderLoadLosesAndDoublesNoScore(t *testing.T) {
	if database := os.Getenv(victimDatabase); database != "" {
		serveAsVictim(t, database)
	}
	t.Run("SQLite", func(t *testing.T) { killUnderLoad(t, newFile(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { killUnderLoad(t, servertest.StartPostgres(t).NewDatabase()) })
}

// killUnderLoad has senders do as the game does: a score that got no answer is sent again, and one that got one never is.
func killUnderLoad(t *testing.T, database string) {
	const kills, senders, scoresPerLife = 20, 16, 25
	level := record.SceneOrigin(scenetest.Read(t, servertest.Contest))
	var (
		games, answered, repeats atomic.Int64
		acknowledged             sync.Map // an entry's id, to its record
		unanswered               [senders]int64
	)
	send := func(c servertest.Client, game int64) bool {
		played := servertest.Finished(level, uint64(game)).Text()
		a := from(c, int(game)).Send(fmt.Sprint("Player ", game%50), played)
		switch a.Status {
		case 0:
			return false
		case http.StatusOK:
			repeats.Add(1)
		case http.StatusCreated:
		default:
			t.Errorf("got %d %s", a.Status, a.Text)
		}
		acknowledged.Store(a.ID, played)
		answered.Add(1)
		return true
	}
	for life := range kills {
		client, kill := startVictim(t, database)
		var sending sync.WaitGroup
		for i := range senders {
			sending.Go(func() {
				for game := &unanswered[i]; ; *game = 0 {
					if *game == 0 {
						*game = games.Add(1)
					}
					if !send(client, *game) {
						return
					}
				}
			})
		}
		for enough := answered.Load() + scoresPerLife; answered.Load() < enough && !t.Failed(); {
			time.Sleep(time.Millisecond)
		}
		time.Sleep(time.Duration(life) * 137 * time.Microsecond) // so that it falls at every point of a write
		kill()
		sending.Wait()
	}

	r := start(t, database, behindProxy)
	for _, game := range unanswered {
		if !send(r.Client, game) {
			t.Errorf("game %d got no answer", game)
		}
	}
	for id, played := range acknowledged.Range {
		if e, err := r.scores.Entry(t.Context(), id.(string)); err != nil || e.Record != played {
			t.Errorf("the acknowledged entry %s is lost: %v", id, err)
		}
	}
	stored, best := int64(0), map[string]int{}
	must(t, r.scores.Walk(t.Context(), store.List{Board: r.board, Period: store.AllTime}, true, func(e store.Entry) error {
		stored++
		if best[e.Player]++; (best[e.Player] == 1) != (e.Rank > 0) {
			t.Errorf("%+v is its player's number %d", e, best[e.Player])
		}
		return nil
	}))
	if stored != games.Load() {
		t.Errorf("%d games gave %d entries", games.Load(), stored)
	}
	t.Logf("%d kills, %d scores; %d were stored but not yet answered when it was killed", kills, stored, repeats.Load())
}
