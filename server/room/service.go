// Package room hosts Versus between two devices. A room puts the moves of its two
// seats in order, sends both the same log, and keeps the time. It simulates only to
// decide a round. Package remote has the messages, and a seat's side.
//
// A room lives in one process, and is forgotten when it closes.
package room

import (
	"context"
	"math/rand/v2"
	"net/http"
	"regexp"
	"sync"

	"github.com/coder/websocket"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/server/gate"
)

var (
	errNoRoom   = refuse(remote.NoRoom, "no room has this code; it may have closed")
	errBusy     = refuse(remote.Busy, "the server has as many rooms as it can take; try again shortly")
	errTooMany  = refuse(remote.TooMany, "this address has as many rooms or connections as it may; try again shortly")
	errShutdown = refuse(remote.Shutdown, "the server is shutting down")
)

func refuse(code, message string) *game.Error { return &game.Error{Code: code, Message: message} }

var codePattern = regexp.MustCompile(`^[A-Za-z0-9_-]{4,32}$`)

// Config is what rooms are made from.
type Config struct {
	Cores int           // rooms simulate on at most half as many
	Seed  func() uint32 // gives each match's; nil for random ones
}

// A Service is all the rooms of a server.
type Service struct {
	api    *gate.Gate
	seed   func() uint32
	judges chan struct{} // holds one for each room that is simulating

	closing context.Context //nolint:containedctx // it is the service's life, not a request's
	close   context.CancelFunc
	running sync.WaitGroup // connections and judges

	mu          sync.Mutex // is never held while a room's is taken
	rooms       map[string]*room
	opened      counts // rooms
	connections counts
}

// counts says how many of something each address has.
type counts map[gate.Client]int

func (c counts) take(client gate.Client, limit int) bool {
	if c[client] >= limit {
		return false
	}
	c[client]++
	return true
}

func (c counts) release(client gate.Client) {
	if c[client]--; c[client] == 0 {
		delete(c, client)
	}
}

// New adds rooms to an API.
func New(api *gate.Gate, c Config) *Service {
	if c.Seed == nil {
		c.Seed = rand.Uint32
	}
	s := &Service{
		api: api, seed: c.Seed, judges: make(chan struct{}, max(c.Cores/2, 1)),
		rooms: map[string]*room{}, opened: counts{}, connections: counts{},
	}
	s.closing, s.close = context.WithCancel(context.Background())
	api.Handle(http.MethodGet, "/api/rooms/{code}", api.NewLimit(connectionsPerSecond, maxConnectionsOfAddress).Each(s.connect))
	return s
}

func (s *Service) connect(w http.ResponseWriter, r *http.Request) error {
	code, client := r.PathValue("code"), s.api.Client(r)
	if !codePattern.MatchString(code) {
		return gate.BadRequest("code: must be 4 to 32 letters, digits, hyphens or underscores, got %.40q", code)
	}
	if r.Header.Get("Upgrade") == "" {
		return gate.Refuse(http.StatusUpgradeRequired, "not-websocket",
			"a room takes only a WebSocket; a proxy must pass on the headers Upgrade and Connection")
	}
	if err := s.admit(client); err != nil {
		return err
	}
	defer s.dismiss(client)
	// The gate has checked the origin. Accept answers a bad handshake itself.
	if socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err == nil {
		s.serve(socket, code, client)
	}
	return nil
}

func (s *Service) admit(client gate.Client) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing.Err() != nil {
		return gate.Unavailable(errShutdown.Code, errShutdown.Message)
	}
	if !s.connections.take(client, maxConnectionsOfAddress) {
		return gate.Refuse(http.StatusTooManyRequests, errTooMany.Code, "%s", errTooMany.Message)
	}
	s.running.Add(1)
	return nil
}

func (s *Service) dismiss(client gate.Client) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connections.release(client)
	s.running.Done()
}

// find returns the room of a code, which a hello may open.
func (s *Service) find(code string, client gate.Client, hello *remote.Request) (*room, *game.Error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch r := s.rooms[code]; {
	case s.closing.Err() != nil:
		return nil, errShutdown
	case r != nil:
		return r, nil
	case hello.Opens == nil:
		return nil, errNoRoom
	case len(s.rooms) >= maxRooms:
		return nil, errBusy
	case !s.opened.take(client, maxRoomsOfAddress):
		return nil, errTooMany
	}
	r := newRoom(s, hello)
	s.rooms[code] = r
	s.running.Go(func() {
		r.keepTime()
		s.mu.Lock()
		defer s.mu.Unlock()
		s.opened.release(client)
		delete(s.rooms, code)
	})
	return r, nil
}

// Shutdown tells every seat why its room closes, and waits for the connections to end.
func (s *Service) Shutdown(ctx context.Context) error {
	s.mu.Lock()
	s.close()
	s.mu.Unlock()
	done := make(chan struct{})
	go func() {
		s.running.Wait()
		close(done)
	}()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
