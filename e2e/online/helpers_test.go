package online

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/server"
	"github.com/accrete-game/accrete/server/servertest"
	"github.com/accrete-game/accrete/server/store"
)

// A remote is a server on another origin than the page's. It ranks the contest, and a test can take it down.
type remote struct {
	servertest.Client
	level *game.Scene

	down, late      atomic.Bool  // late is after the closing time
	requests, posts atomic.Int32 // that came from a page; posts are those that were let in
}

func startRemote(t *testing.T) *remote {
	t.Helper()
	r := &remote{level: scenetest.Read(t, servertest.Contest)}
	c := server.Config{Site: http.NotFoundHandler()}
	c.Gate.Log = slog.New(slog.DiscardHandler)
	c.Rankings.Store, c.Rankings.Level = store.New(filepath.Join(t.TempDir(), "scores.db")), r.level
	c.Rankings.Until = time.Now().Add(time.Hour)
	c.Rankings.Now = func() time.Time {
		if r.late.Load() {
			return time.Now().Add(time.Hour)
		}
		return time.Now()
	}
	api := server.New(c)
	listening := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if request.Header.Get("Origin") != "" {
			if r.requests.Add(1); r.down.Load() {
				panic(http.ErrAbortHandler)
			}
			if request.Method == http.MethodPost {
				r.posts.Add(1)
			}
		}
		api.ServeHTTP(w, request)
	}))
	t.Cleanup(func() {
		listening.Close()
		if err := api.Shutdown(context.Background()); err != nil {
			t.Error(err)
		}
	})
	r.URL = listening.URL
	return r
}

var rivals = []string{
	"Nova", "<b>Bit</b>", "さくら", "Donaudampfschifffahrtsgesellschaft No. 9", "نجمة", "Névé 🚀", "Orb", "小行星", "Dusk", "Ion", "Tide", "Flare", "Sol", "Arc",
}

// crowd sends a game for each of some rivals.
func (r *remote) crowd(t *testing.T, o record.Origin, players int) {
	t.Helper()
	for i, name := range rivals[:players] {
		if a := r.Send(name, servertest.Finished(o, uint64(i)).Text()); a.Status != http.StatusCreated {
			t.Fatalf("%s: %d %s", name, a.Status, a.Text)
		}
	}
}

func (r *remote) contest() record.Origin { return record.SceneOrigin(r.level) }

func (r *remote) list(o record.Origin) []servertest.Entry {
	return r.Get("/api/scores?board=" + o.Ranking()).Scores
}

// page gives the options of a host page that names the server. Its level is at /contest.json.
func (r *remote) page(attributes string) harness.Options {
	return harness.Options{Attrs: attributes + ` server="` + r.URL + `"`, Files: map[string]string{"/contest.json": servertest.Contest}}
}

// sendAs sends the result card's score from the keyboard.
func sendAs(p *harness.Page, name string) {
	p.Press("send-score")
	p.AwaitCard("ranking-send")
	p.Run(`$("[data-action=name]").select(); $("[data-action=name]").focus()`)
	p.Key(name + "\r")
}

func awaitText(p *harness.Page, selector, text string) {
	p.Until(fmt.Sprintf(`$(%q)?.textContent.includes(%q)`, selector, text))
}
