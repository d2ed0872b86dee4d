package server

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/server/servertest"
	"github.com/accrete-game/accrete/server/store"
)

// onEitherDatabase holds the tests that reach the SQL. Each is given an empty database.
var onEitherDatabase = map[string]func(*testing.T, string){
	"a score is listed, and its record can be fetched": testAScoreIsListed,
	"periods are days and weeks in UTC":                testPeriods,
	"a player removes only their own entries":          testRemoving,
	"a removed player is refused":                      testARemovedPlayer,
	"a copy is refused":                                testCopies,
	"servers that race take a game once":               testRacing,
	"names stay text":                                  testNames,
	"lists agree with sorting every score":             testAgainstAModel,
	"a rank beyond ten thousand is null":               testFarRanks,
	"a newer schema is left alone":                     testANewerSchema,
}

func TestRankingsOnSQLite(t *testing.T) {
	for name, test := range onEitherDatabase {
		t.Run(name, func(t *testing.T) { test(t, newFile(t)) })
	}
}

func testAScoreIsListed(t *testing.T, database string) {
	r := start(t, database)
	for _, origin := range []record.Origin{
		record.ModeOrigin(game.Classic, 1), record.ModeOrigin(game.Grand, 2), record.ModeOrigin(game.Orbit, 3),
		record.ModeOrigin(game.Daily, 20270106), record.SceneOrigin(r.level),
	} {
		played := servertest.Finished(origin, 1)
		board := map[*game.Mode]string{
			game.Classic: "classic", game.Grand: "grand", game.Orbit: "orbit", game.Daily: "daily-20270106",
			r.level.Mode: "level-" + origin.LevelHash(),
		}[origin.Mode]
		sent := r.send("Ace", played.Text())
		if sent.Board != board || sent.Score != played.Tally.Score || *sent.Rank != 1 || !sent.At.Equal(wednesday) || sent.Claim == "" {
			t.Errorf("%s with %d points gave %+v", board, played.Tally.Score, sent)
		}
		again := r.want(r.SendAs("Acer", servertest.Secret("Ace"), "https://example.com/#r="+played.Text()), http.StatusOK, "")
		if again.ID != sent.ID || again.Name != "Ace" || again.Claim != sent.Claim {
			t.Errorf("sent again, %+v became %+v", sent, again.Entry)
		}
		list, one := r.Get("/api/scores?board="+board), r.Get("/api/scores/"+sent.ID)
		if len(list.Scores) != 1 || list.Scores[0].ID != sent.ID || one.Record != played.Text() || one.Name != "Ace" {
			t.Errorf("the list is %s, and the entry %s", list.Text, one.Text)
		}
		if public := list.Text + one.Text; strings.Contains(public, sent.Claim) || strings.Contains(public, "player") {
			t.Errorf("anybody can read %s", public)
		}
	}
	r.want(r.Get("/healthz"), http.StatusOK, "")
}

func testPeriods(t *testing.T, database string) {
	r, hand := start(t, database), new(uint64)
	sunday := time.Date(2027, 1, 3, 23, 59, 59, 0, time.UTC)
	r.setTime(sunday)
	r.send("Ace", r.scoring(4, hand))
	r.wantList("&period=week", "1 Ace 4")
	r.setTime(sunday.Add(time.Second))
	r.wantList("&period=week", "")
	r.send("Bit", r.scoring(1, hand))
	r.setTime(wednesday)
	r.send("Cog", r.scoring(1, hand))
	if worse := r.send("Ace", r.scoring(0, hand)); *worse.Rank != 1 {
		t.Errorf("after a worse game, the best player has rank %d", *worse.Rank)
	}
	r.wantList("", "1 Ace 4, 2 Bit 1, 3 Cog 1")
	r.wantList("&period=week", "1 Bit 1, 2 Cog 1, 3 Ace 0")
	r.wantList("&period=day&limit=1", "1 Cog 1")
}

func testRemoving(t *testing.T, database string) {
	r, hand := start(t, database), new(uint64)
	game := r.scoring(4, hand)
	best := r.send("Ace", game)
	r.send("Bit", r.scoring(1, hand))
	r.send("Ace", r.scoring(0, hand))
	r.want(r.Remove("Bit", best.ID), http.StatusForbidden, "not-yours")
	r.wantList("", "1 Ace 4, 2 Bit 1")
	r.want(r.Remove("Ace", best.ID), http.StatusNoContent, "")
	r.wantList("&period=day", "1 Bit 1, 2 Ace 0")
	r.want(r.Remove("Ace", best.ID), http.StatusNotFound, "not-found")
	r.want(r.Get("/api/scores/"+best.ID), http.StatusNotFound, "not-found")
	r.want(r.Get("/api/scores?board="+r.board+"&around="+best.ID), http.StatusNotFound, "not-found")
	r.send("Ace", game)
}

func testARemovedPlayer(t *testing.T, database string) {
	r := start(t, database)
	stolen := r.contest(1).Text()
	thief, err := r.scores.Entry(t.Context(), r.send("Thief", stolen).ID)
	must(t, err)
	r.want(r.Send("Ace", stolen), http.StatusConflict, "copy")
	if removed, err := r.scores.RemovePlayer(t.Context(), thief.Player); removed != 1 || err != nil {
		t.Fatalf("removed %d: %v", removed, err)
	}
	r.want(r.Send("Thief", r.contest(2).Text()), http.StatusUnprocessableEntity, "refused-player")
	if _, _, err := r.scores.Add(t.Context(), thief); !errors.Is(err, store.ErrRefused) {
		t.Errorf("a score that was being replayed meanwhile gives %v", err)
	}
	r.send("Ace", stolen)
	if removed, err := r.scores.RemoveBoard(t.Context(), r.board); removed != 1 || err != nil {
		t.Fatalf("removed %d: %v", removed, err)
	}
	r.wantList("", "")
	r.send("Bit", stolen)
}

func testCopies(t *testing.T, database string) {
	r := start(t, database)
	after := func(seed uint32, drops int, hand uint64) string {
		return servertest.Play(servertest.Drop(record.NewSession(game.Classic, seed), 1, drops), hand).Record().Text()
	}
	r.send("Ace", after(1, 20, 2))
	r.want(r.Send("Bit", after(1, 20, 2)), http.StatusConflict, "copy")
	r.want(r.Send("Bit", after(1, 20, 3)), http.StatusConflict, "copy")
	r.send("Bit", after(1, 19, 3))
	r.send("Bit", after(2, 20, 2))
	r.send("Ace", after(1, 20, 3))
}

func testRacing(t *testing.T, database string) {
	servers := []*rig{start(t, database), start(t, database)}
	if !servers[0].scores.Exists() {
		must(t, servers[0].scores.Create(t.Context()))
	}
	for hand := range uint64(5) {
		played := servers[0].contest(hand).Text()
		var mu sync.Mutex
		var sending sync.WaitGroup
		statuses := map[int]int{}
		for i := range 8 {
			sending.Go(func() {
				status := servers[i%2].Send(fmt.Sprint("Player ", i/4), played).Status
				mu.Lock()
				defer mu.Unlock()
				statuses[status]++
			})
		}
		sending.Wait()
		if fmt.Sprint(statuses) != "map[200:3 201:1 409:4]" {
			t.Errorf("two players who each send one game four times get %v\n%s%s", statuses, &servers[0].log, &servers[1].log)
		}
	}
}

func testNames(t *testing.T, database string) {
	r, hand := start(t, database), uint64(0)
	for name, want := range map[string]string{
		"<img src=x onerror=alert(1)>": "", `'); DROP TABLE scores; --`: "", "=1+1": "", "نجمة": "", "👩‍👩‍👧 さくら": "",
		strings.Repeat("語", 40): "", " Ne\u0301ve\u0301 \r\n level=ERROR ": "Névé level=ERROR",
	} {
		if hand++; want == "" {
			want = name
		}
		if got := r.Get("/api/scores/" + r.send(name, r.contest(hand).Text()).ID).Name; got != want {
			t.Errorf("%q came back as %q", name, got)
		}
	}
	if log := r.log.String(); strings.Count(log, "\n") != int(hand) || !strings.Contains(log, `name="Névé level=ERROR"`) {
		t.Errorf("the log is:\n%s", log)
	}
}

func testANewerSchema(t *testing.T, database string) {
	r := start(t, database)
	r.send("Ace", r.contest(1).Text())
	_, err := connect(t, database).Exec(`INSERT INTO accrete_migrations (version_id, is_applied) VALUES (999, TRUE)`)
	must(t, err)
	if err := store.New(database).Create(t.Context()); err == nil || !strings.Contains(err.Error(), "newer release") {
		t.Errorf("got %v", err)
	}
}

func TestTheFileIsMadeByTheFirstScore(t *testing.T) {
	file := newFile(t)
	r := start(t, file)
	r.wantList("", "")
	r.want(r.Get("/healthz"), http.StatusOK, "")
	r.want(r.Remove("Ace", "bbbbbbbbbbbbbbbb"), http.StatusNotFound, "not-found")
	lie := r.contest(1)
	lie.Tally.Score++
	r.want(r.Send("Ace", lie.Text()), http.StatusUnprocessableEntity, "false-claim")
	if _, err := os.Stat(file); err == nil {
		t.Error("there is a file before any score")
	}
	r.send("Ace", r.scoring(1, new(uint64)))
	must(t, r.stop())
	start(t, file).wantList("", "1 Ace 1")
}
