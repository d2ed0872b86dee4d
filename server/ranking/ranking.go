// Package ranking is the API under /api/scores. It believes only a replay: a score is stored once
// its record has been simulated, and that happens in a bounded pool, after every cheaper refusal.
// docs/api.md describes the requests.
package ranking

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/server/gate"
	"github.com/accrete-game/accrete/server/store"
)

// The limits, which docs/api.md states. Those of an address suit a school of a thousand, all playing.
const (
	maxBody       = 128 << 10 // bytes, beside a served level: a game of about 30,000 drops
	maxNameLength = 40        // characters
	maxSecret     = 200       // bytes

	usualLimit = 100 // entries in a list
	maxLimit   = 1000

	sendsPerSecond, sendBurst = 10, 1000
	bytesPerSend              = 2000 // a longer record counts as several, since it takes longer to replay
	readsPerSecond, readBurst = 100, 5000

	// databasePatience is how long a request waits for the database before it is told to come back.
	databasePatience = 5 * time.Second
)

// Config is what an owner decides about the rankings.
type Config struct {
	Store *store.Store
	Level *game.Scene      // a level that has a board of its own; nil for none
	Until time.Time        // the closing time; zero for none
	Cores int              // how many records are replayed at once
	Now   func() time.Time // nil for the real time
}

// Rankings answer the requests under /api/scores, and /healthz.
type Rankings struct {
	Config
	log   *slog.Logger
	pool  *pool
	sends *gate.Limit

	levelBoard string
	levelBytes int // what the level itself takes of a record
	outages    rate.Sometimes
}

// New adds the routes to a gate.
func New(g *gate.Gate, c Config) *Rankings {
	if c.Now == nil {
		c.Now = time.Now
	}
	k := &Rankings{
		Config: c, log: g.Log, pool: newPool(c.Cores), sends: g.NewLimit(sendsPerSecond, sendBurst),
		outages: rate.Sometimes{Interval: 10 * time.Second},
	}
	if c.Level != nil {
		origin := record.SceneOrigin(c.Level)
		k.levelBoard, k.levelBytes = origin.Ranking(), len(origin.Begin().Record().Text())
	}
	reads := g.NewLimit(readsPerSecond, readBurst)
	g.Handle(http.MethodPost, "/api/scores", k.sends.Each(k.send))
	g.Handle(http.MethodGet, "/api/scores", reads.Each(briefly(k.list)))
	g.Handle(http.MethodGet, "/api/scores/{id}", reads.Each(briefly(k.show)))
	g.Handle(http.MethodDelete, "/api/scores/{id}", k.sends.Each(k.remove))
	g.Handle(http.MethodGet, "/healthz", reads.Each(briefly(k.health)))
	return k
}

// Shutdown closes the database.
func (k *Rankings) Shutdown(context.Context) error { return k.Store.Close() }

// briefly bounds a handler that does nothing but ask the database.
func briefly(h gate.Handler) gate.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		ctx, cancel := context.WithTimeout(r.Context(), databasePatience)
		defer cancel()
		return h(w, r.WithContext(ctx))
	}
}

func (k *Rankings) health(w http.ResponseWriter, r *http.Request) error {
	if err := k.Store.Ping(r.Context()); err != nil {
		return k.explain(err)
	}
	return gate.Answer(w, http.StatusOK, map[string]bool{"ok": true})
}

// explain turns an error of the store into what the client is told.
func (k *Rankings) explain(err error) error {
	switch {
	case errors.Is(err, store.ErrNotFound):
		return gate.Refuse(http.StatusNotFound, "not-found", "%v", err)
	case errors.Is(err, store.ErrCopy):
		return gate.Refuse(http.StatusConflict, "copy", "%v", err)
	case errors.Is(err, store.ErrRefused):
		return notTaken("refused-player", "%v", err)
	case !errors.Is(err, context.Canceled): // which is a client that has left
		k.outages.Do(func() { k.log.Error("the database does not answer", "cause", err) })
	}
	return gate.Unavailable("no-database", "the database does not answer; try again shortly")
}
