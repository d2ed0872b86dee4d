// Package roomtest plays in rooms as a browser does: with a [remote.Client], sixty
// ticks a second, and a WebSocket that is dialled again when it is lost. It works in
// the fake time of testing/synctest too.
package roomtest

import (
	"context"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/physics"
)

const redialAfter = 500 * time.Millisecond

// A Link is the way to a room.
type Link struct {
	URL    string
	HTTP   *http.Client  // nil for the network
	Delay  time.Duration // of each message, each way
	Jitter time.Duration // the most that chance adds to that or takes from it
}

// Habits are how a player plays.
type Habits struct {
	DropEvery int     // steps; with 0 it drops only when the rules make it
	Speed     float64 // of its clock
	Hidden    bool    // its tab is, and so gets no ticks
	Offline   bool    // it has no connection, and the room has not been told

	// Tamper may change a request on its way.
	Tamper func(*remote.Request)
}

// A Player is a seat in a room. Use its fields only within [Player.Do].
type Player struct {
	*remote.Client
	Habits

	// Waits counts the ticks for which its own board had to wait, and Stutters those
	// in which only its own board ran, from the second second of each round on.
	Waits, Stutters, Ticks int
	// Strays counts the steps at which its own board was not as the confirmed match had it later.
	Strays int

	mu     sync.Mutex
	link   Link
	random *rand.Rand // of its aims
	jitter *rand.Rand
	up     chan delayed // nil while there is no connection
	hangUp context.CancelFunc
	stop   func()
	hashes map[int]uint64 // of its own board, by step
	opened int            // the step at which the round began
}

type delayed struct {
	message []byte
	at      time.Time
}

// Play starts a player, who opens a room for a mode or, with nil, joins one. Its aims follow from its name.
func Play(tb testing.TB, link Link, name string, opens *game.Mode, habits Habits) *Player {
	tb.Helper()
	var seed [32]byte
	copy(seed[:], name)
	if habits.Speed == 0 {
		habits.Speed = 1
	}
	p := &Player{
		Client: remote.NewClient(Secret(name), opens), Habits: habits,
		link: link, hashes: map[int]uint64{},
		random: rand.New(rand.NewChaCha8(seed)), jitter: rand.New(rand.NewChaCha8(seed)),
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { p.keepConnected(ctx) })
	running.Go(func() { p.keepTicking(ctx) })
	p.stop = func() {
		cancel()
		running.Wait()
	}
	tb.Cleanup(p.stop)
	return p
}

// Secret is the secret of the player of a name.
func Secret(name string) string { return "the secret of the seat of " + name }

// Close ends the player, as closing its tab would.
func (p *Player) Close() { p.stop() }

// Do calls a function while the player stands still, and sends what that has asked for.
func (p *Player) Do(do func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	do()
	p.SetHidden(p.Hidden)
	for p.Busy() {
		p.Work()
	}
	if p.Offline && p.up != nil {
		p.Disconnect()
		p.up = nil
	} else if !p.Offline && p.up == nil && p.hangUp != nil {
		p.hangUp()
	}
	for _, message := range p.Outgoing() {
		if p.Tamper != nil {
			request, _ := remote.ReadRequest(message)
			p.Tamper(&request)
			message = request.Append(nil)
		}
		if p.up != nil {
			p.up <- p.delay(message)
		}
	}
}

// Await waits until something is so of the player, and fails the test after a while.
func (p *Player) Await(tb testing.TB, what string, within time.Duration, holds func() bool) {
	tb.Helper()
	for end, held := time.Now().Add(within), false; ; time.Sleep(20 * time.Millisecond) {
		var status remote.Status
		var refusal *game.Error
		if p.Do(func() { held, status, refusal = holds(), p.Status, p.Refusal }); held {
			return
		}
		if time.Now().After(end) {
			tb.Fatalf("waited %v for %s; the room is %+v, and the refusal %v", within, what, status, refusal)
		}
	}
}

// Finished reports, within [Player.Do], whether the match is over for both the player and the room.
func (p *Player) Finished() bool { return p.Phase == remote.Over && p.Referee().Over() }

func (p *Player) delay(message []byte) delayed {
	jitter := time.Duration(float64(p.link.Jitter) * (2*p.jitter.Float64() - 1))
	return delayed{message, time.Now().Add(p.link.Delay + jitter)}
}

func (p *Player) keepConnected(ctx context.Context) {
	for refused, offline := false, false; !refused && ctx.Err() == nil; {
		if p.Do(func() { refused, offline = p.Refusal != nil, p.Offline }); !refused && !offline {
			p.connect(ctx)
		}
		select {
		case <-ctx.Done():
		case <-time.After(redialAfter):
		}
	}
}

func (p *Player) connect(ctx context.Context) {
	time.Sleep(4 * p.link.Delay)                                                                       // two handshakes
	socket, _, err := websocket.Dial(ctx, p.link.URL, &websocket.DialOptions{HTTPClient: p.link.HTTP}) //nolint:bodyclose // the library does
	if err != nil {
		return
	}
	defer socket.CloseNow() //nolint:errcheck // it may have closed already
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	const inFlight = 4096
	up, down := make(chan delayed, inFlight), make(chan delayed, inFlight)
	p.Do(func() {
		p.up, p.hangUp = up, cancel
		p.Connect()
	})
	var running sync.WaitGroup
	running.Go(func() {
		deliver(ctx, up, func(message []byte) { _ = socket.Write(ctx, websocket.MessageBinary, message) })
	})
	running.Go(func() {
		defer close(down)
		for {
			_, message, err := socket.Read(ctx)
			if err != nil {
				return
			}
			p.Do(func() { down <- p.delay(message) })
		}
	})
	deliver(ctx, down, func(message []byte) {
		p.Do(func() {
			if p.up == up {
				p.Receive(message)
			}
		})
	})
	cancel()
	running.Wait()
	p.Do(func() {
		p.Disconnect()
		p.up, p.hangUp = nil, nil
	})
}

// deliver passes messages on in order, none before its time.
func deliver(ctx context.Context, queue <-chan delayed, to func([]byte)) {
	for {
		select {
		case <-ctx.Done():
			return
		case d, open := <-queue:
			if !open {
				return
			}
			time.Sleep(time.Until(d.at))
			to(d.message)
		}
	}
}

func (p *Player) keepTicking(ctx context.Context) {
	for next := time.Now(); ctx.Err() == nil; time.Sleep(time.Until(next)) {
		p.Do(func() {
			pause := time.Duration(float64(time.Second) / physics.StepsPerSecond / p.Speed / p.Pace())
			if p.Hidden || !p.Ticking() {
				pause *= remote.ReportSteps // a test may idle for half an hour
			} else {
				p.tick()
			}
			next = next.Add(pause)
		})
	}
}

func (p *Player) tick() {
	if own := p.Board(p.Seat); p.CanMove() && p.DropEvery > 0 && own.Steps()%p.DropEvery == 0 {
		if p.Aim = own.Mode().Width * p.random.Float32(); p.random.IntN(8) == 0 {
			p.Client.Do(game.Swap, 0)
		}
		p.Client.Do(game.Drop, p.Aim)
	}
	var stepped [2]bool
	p.Tick(func(c remote.Change) {
		stepped[c.Seat] = stepped[c.Seat] || c.Stepped
		match := p.Referee()
		switch own := p.Board(p.Seat); {
		case !c.Stepped || !p.CanMove():
		case c.Seat == p.Seat:
			p.hashes[own.Steps()] = own.Hash()
		case p.hashes[match.Steps()] != 0:
			if p.hashes[match.Steps()] != match.GameOf(p.Seat).Hash() {
				p.Strays++
			}
			delete(p.hashes, match.Steps())
		}
	})
	if !p.CanMove() {
		p.opened = p.Board(p.Seat).Steps()
		clear(p.hashes)
		return
	}
	if p.Ticks++; p.Waited() > 0 {
		p.Waits++
	} else if !stepped[1-p.Seat] && p.Board(p.Seat).Steps() > p.opened+physics.StepsPerSecond {
		p.Stutters++
	}
}
