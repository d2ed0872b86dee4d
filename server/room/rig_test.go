package room

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/server/gate"
	"github.com/accrete-game/accrete/server/room/roomtest"
)

const (
	second     = time.Second
	wholeMatch = 15 * time.Minute
)

// Drops at the cooldown lose a round in half a minute.
var hasty, steady = roomtest.Habits{DropEvery: 30}, roomtest.Habits{DropEvery: 100}

// A rig is a server in fake time, whose connections are pipes.
type rig struct {
	*testing.T
	*Service
	client *http.Client
	pipes  chan net.Conn
	closed chan struct{}
}

func inFakeTime(t *testing.T, test func(*rig)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		t.Helper()
		test(newRig(t))
	})
}

func newRig(t *testing.T) *rig {
	t.Helper()
	api, seed := gate.New(gate.Config{Log: slog.New(slog.NewTextHandler(failing{t}, nil))}), uint32(0)
	var mu sync.Mutex
	r := &rig{T: t, pipes: make(chan net.Conn), closed: make(chan struct{})}
	r.Service = New(api, Config{Seed: func() uint32 {
		mu.Lock()
		defer mu.Unlock()
		seed++
		return seed
	}})
	r.client = &http.Client{Transport: &http.Transport{DialContext: r.dial, DisableKeepAlives: true}}
	web := &http.Server{Handler: api, ReadTimeout: 30 * second}
	go func() { _ = web.Serve(r) }()
	t.Cleanup(func() {
		r.want("the shutdown's error", r.Shutdown(context.Background()), error(nil))
		r.want("what is left", len(r.rooms)+len(r.opened)+len(r.connections), 0)
		_ = web.Close()
	})
	return r
}

// failing fails a test in which the server logs.
type failing struct{ *testing.T }

func (f failing) Write(line []byte) (int, error) {
	f.Errorf("the server logged %s", line)
	return len(line), nil
}

func (r *rig) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	r.pipes <- far
	return near, nil
}

func (r *rig) Accept() (net.Conn, error) {
	select {
	case c := <-r.pipes:
		return c, nil
	case <-r.closed:
		return nil, net.ErrClosed
	}
}

func (r *rig) Close() error   { close(r.closed); return nil }
func (r *rig) Addr() net.Addr { return &net.UnixAddr{} }

func address(code string) string { return "http://rooms.invalid/api/rooms/" + code }

// play seats a player behind a round trip of 300 ms, which jitter makes anything from 180 to 420.
func (r *rig) play(code, name string, opens *game.Mode, habits roomtest.Habits) *roomtest.Player {
	link := roomtest.Link{URL: address(code), HTTP: r.client, Delay: 150 * time.Millisecond, Jitter: 60 * time.Millisecond}
	p := roomtest.Play(r.T, link, name, opens, habits)
	p.Await(r.T, "an answer", 2*second, func() bool { return p.Linked() || p.Refusal != nil })
	return p
}

// pair returns Ace and Bit, in the first and the second seat, as their first round starts.
func (r *rig) pair(code string, aces, bits roomtest.Habits) (ace, bit *roomtest.Player) {
	r.Helper()
	ace, bit = r.play(code, "Ace", game.Versus, aces), r.play(code, "Bit", nil, bits)
	bit.Await(r.T, "the first round", countdown+second, bit.CanMove)
	return ace, bit
}

func (r *rig) want(what string, got, want any) {
	r.Helper()
	if got != want {
		r.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (r *rig) wantRefusal(p *roomtest.Player, within time.Duration, code string) (message string) {
	r.Helper()
	p.Await(r.T, "the refusal "+code, within, func() bool { return p.Refusal != nil })
	p.Do(func() {
		r.want("the refusal", p.Refusal.Code, code)
		message = p.Refusal.Message
	})
	return message
}

func (r *rig) wantResult(within time.Duration, winner int, ending remote.Ending, players ...*roomtest.Player) {
	r.Helper()
	got := roomtest.Agree(r.T, within, players...)
	r.want("the winner", got.Winner, winner)
	r.want("the ending", got.Ending, ending)
}

func status(p *roomtest.Player) (s remote.Status) {
	p.Do(func() { s = p.Status })
	return s
}

func set(flag *bool, p *roomtest.Player, to bool) { p.Do(func() { *flag = to }) }

// socket opens a connection that the test speaks on itself.
func (r *rig) socket(code string, messages ...[]byte) *websocket.Conn {
	r.Helper()
	socket, _, err := websocket.Dial(r.Context(), address(code), &websocket.DialOptions{HTTPClient: r.client}) //nolint:bodyclose // the library does
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _ = socket.CloseNow() })
	go func() {
		for _, message := range messages {
			r.say(socket, message)
		}
	}()
	return socket
}

func (r *rig) say(socket *websocket.Conn, message []byte) {
	_ = socket.Write(r.Context(), websocket.MessageBinary, message) // it may have been turned away
}

// refusalOn reads until a connection is refused, or ends with no reason, or has been seated.
func (r *rig) refusalOn(socket *websocket.Conn, seatedWillDo bool) (code string) {
	for {
		_, message, err := socket.Read(r.Context())
		if err != nil {
			return "closed"
		}
		if _, refusal := remote.ReadUpdate(message); refusal != nil {
			return refusal.Code
		} else if seatedWillDo {
			return ""
		}
	}
}

func hello(name string, opens *game.Mode) []byte {
	return (&remote.Request{Secret: roomtest.Secret(name), Opens: opens}).Append(nil)
}
