//go:build wide

package server

import (
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/server/servertest"
)

func TestRankingsOnPostgreSQL(t *testing.T) {
	postgres := servertest.StartPostgres(t)
	t.Run("it goes away and returns", func(t *testing.T) {
		r, hand := start(t, postgres.NewDatabase()), new(uint64)
		r.send("Ace", r.scoring(1, hand))
		later := r.scoring(4, hand)
		postgres.Stop()
		r.want(r.Get("/healthz"), http.StatusServiceUnavailable, "no-database")
		r.want(r.Get("/api/scores?board=grand"), http.StatusServiceUnavailable, "no-database")
		r.want(r.Send("Bit", later), http.StatusServiceUnavailable, "no-database")
		if n := strings.Count(r.log.String(), "does not answer"); n != 1 {
			t.Errorf("the log tells of it %d times", n)
		}
		postgres.Start()
		time.Sleep(1100 * time.Millisecond) // a connection that has rested for a second is tested before it is used
		r.want(r.Get("/healthz"), http.StatusOK, "")
		r.send("Bit", later)
		r.wantList("", "1 Bit 4, 2 Ace 1")
	})
	for name, test := range onEitherDatabase {
		t.Run(name, func(t *testing.T) { test(t, postgres.NewDatabase()) })
	}
	t.Run("the first schema still opens", func(t *testing.T) {
		dump, err := os.ReadFile("testdata/schema1.sql")
		must(t, err)
		database := postgres.NewDatabase()
		_, err = connect(t, database).Exec(string(dump))
		must(t, err)
		wantTheFirstSchemasScores(t, database)
	})
}
