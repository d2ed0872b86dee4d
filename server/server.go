// Package server is what "accrete serve" adds to the game's files, which need no server: an API
// that keeps rankings and hosts rooms. Each part of the API is a service, which registers its routes
// with the [gate.Gate] that they share.
package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync"
	"time"

	"golang.org/x/net/netutil"

	"github.com/accrete-game/accrete/server/gate"
	"github.com/accrete-game/accrete/server/ranking"
	"github.com/accrete-game/accrete/server/room"
)

// The limits of connections, which docs/api.md states.
const (
	maxConnections = 10_000 // more wait their turn
	maxHeaderBytes = 64 << 10
	requestTimeout = 30 * time.Second
	answerTimeout  = 10 * time.Minute // the module on a poor connection, or a maker that must be built
	idleTimeout    = 75 * time.Second // longer than nginx keeps a connection for reuse

	shutdownPatience = 20 * time.Second
)

// cores is read once, since Serve adds to it.
var cores = runtime.GOMAXPROCS(0)

// Config is all that a server is made from.
type Config struct {
	Site     http.Handler // answers all that is not the API
	Gate     gate.Config
	Rankings ranking.Config // Cores may be left out, for all of them
	Rooms    room.Config    // and here too
}

// A service is a part of the API. Shutdown is called once no more requests can come and the
// ordinary ones have been answered; it ends what the service still holds, such as WebSockets.
type service interface {
	Shutdown(context.Context) error
}

// A Server answers for the site and the API.
type Server struct {
	http.Handler
	services []service
}

// New returns a server, which must be shut down by [Server.Serve] or [Server.Shutdown].
func New(c Config) *Server {
	c.Rankings.Cores, c.Rooms.Cores = cmp.Or(c.Rankings.Cores, cores), cmp.Or(c.Rooms.Cores, cores)
	api := gate.New(c.Gate)
	services := []service{
		ranking.New(api, c.Rankings),
		room.New(api, c.Rooms),
	}
	routes := http.NewServeMux()
	routes.Handle("/api/", api)
	routes.Handle("/healthz", api)
	routes.Handle("/", c.Site)
	return &Server{routes, services}
}

// Serve answers on a listener until ctx ends, then finishes the requests in hand and shuts down.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	// With a replay on each of Go's processors, any other request would wait 10 ms at every turn.
	const spareProcessors = 2
	runtime.GOMAXPROCS(cores + spareProcessors)

	web := &http.Server{
		Handler: s, MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout: requestTimeout, WriteTimeout: answerTimeout, IdleTimeout: idleTimeout,
		ErrorLog: slog.NewLogLogger(slog.DiscardHandler, slog.LevelError), // its lines name the client's address
	}
	closeUnusedAtShutdown(web)
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(netutil.LimitListener(listener, maxConnections)) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownPatience)
	defer cancel()
	if web.Shutdown(grace) != nil {
		_ = web.Close() // what is left is a download that is too slow to wait for
	}
	return errors.Join(err, s.Shutdown(context.WithoutCancel(ctx)))
}

// closeUnusedAtShutdown spares a shutdown five seconds of waiting for the connections that browsers open in advance.
func closeUnusedAtShutdown(web *http.Server) {
	var unused sync.Map
	web.ConnState = func(c net.Conn, state http.ConnState) {
		if state == http.StateNew {
			unused.Store(c, nil)
		} else {
			unused.Delete(c)
		}
	}
	web.RegisterOnShutdown(func() {
		for c := range unused.Range {
			_ = c.(net.Conn).Close() // it may have closed itself
		}
	})
}

// Shutdown ends the services.
func (s *Server) Shutdown(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, shutdownPatience)
	defer cancel()
	for _, service := range s.services {
		err = errors.Join(err, service.Shutdown(ctx))
	}
	return err
}
