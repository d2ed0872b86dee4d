package server

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

// testdata/schema1.db and schema1.sql are databases as the first release of the rankings wrote them.
// They are never rewritten: every migration must carry them forward.

func TestTheFirstSchemaStillOpensOnSQLite(t *testing.T) {
	stored, err := os.ReadFile("testdata/schema1.db")
	must(t, err)
	file := filepath.Join(t.TempDir(), "scores.db")
	must(t, os.WriteFile(file, stored, 0o644))
	wantTheFirstSchemasScores(t, file)
}

func wantTheFirstSchemasScores(t *testing.T, database string) {
	r := start(t, database)
	r.wantList("", "1 Névé 4, 2 Bit 1")
	r.wantList("&period=day", "1 Bit 1, 2 Névé 0")

	// A player's secret must lead to the same entry and claim code, and a game to the same opening, for ever.
	best := r.Get("/api/scores?board=" + r.board).Scores[0]
	played := r.Get("/api/scores/" + best.ID).Record
	if again := r.want(r.Send("Névé", played), http.StatusOK, ""); again.ID != "hjndqxpzmzvzsdqh" || again.Claim != "XWSH-CGDP" {
		t.Errorf("sent again, it is %+v", again.Entry)
	}
	r.want(r.Send("Cog", played), http.StatusConflict, "copy")
	r.want(r.Send("Thief", r.contest(1000).Text()), http.StatusUnprocessableEntity, "refused-player")
	r.want(r.Remove("Névé", best.ID), http.StatusNoContent, "")
	r.send("Cog", played)
	r.wantList("", "1 Cog 4, 2 Bit 1, 3 Névé 0")
}
