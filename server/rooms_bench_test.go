package server

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"runtime/metrics"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/server/room/roomtest"
)

const (
	benchRooms   = 500
	benchSeed    = 11
	benchArrival = 10 * time.Second                     // over which the rooms open
	benchStart   = benchArrival + 2500*time.Millisecond // when the last has counted down
	reportEvery  = remote.ReportSteps * time.Second / physics.StepsPerSecond
)

// BenchmarkRooms has 500 rooms play on loopback, and times each relay: from the later of the two
// seats' reports of a step until the other seat has read its confirmation. Its peer is a bare
// WebSocket echo from the same server at the same time. The memory is all that the process has
// taken from the system, the thousand clients' included.
//
// A thousand clients that simulated would take the cores from the server, so all play one script, which
// drops as fast as the rules allow. It runs from when all are in play until the server has decided
// a round in each. Those all end within ten seconds, so that is as busy as deciding ever gets.
func BenchmarkRooms(b *testing.B) {
	script := writeScript()
	for b.Loop() {
		r := start(b, newFile(b), func(c *Config) { c.Site, c.Rooms.Seed = http.HandlerFunc(echo), func() uint32 { return benchSeed } })
		ctx, cancel := context.WithTimeout(b.Context(), 3*time.Minute)
		load := &roomLoad{b: b, script: script, from: time.Now().Add(benchStart), done: cancel}
		var running sync.WaitGroup
		running.Go(func() { load.echo(ctx, r.URL) })
		for i := range benchRooms {
			running.Go(func() {
				time.Sleep(benchArrival * time.Duration(i) / benchRooms)
				load.playRoom(ctx, fmt.Sprint(r.URL, "/api/rooms/ROOM", i))
			})
		}
		memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
		<-ctx.Done()
		metrics.Read(memory)
		lasted := time.Since(load.from)
		running.Wait()
		must(b, r.stop())
		if load.decided.Load() < benchRooms {
			b.Fatalf("the server decided %d rounds, want one in each room", load.decided.Load())
		}
		b.ReportMetric(millisAt(load.relays, 0.5), "relay-p50-ms")
		b.ReportMetric(millisAt(load.relays, 0.99), "relay-p99-ms")
		b.ReportMetric(millisAt(load.echoes, 0.99), "echo-p99-ms")
		b.ReportMetric(float64(len(load.relays))/lasted.Seconds(), "relays/s")
		b.ReportMetric(millisAt(load.verdicts, 0.99), "verdict-p99-ms")
		b.ReportMetric(float64(memory[0].Value.Uint64())/1e6, "MB")
	}
}

func millisAt(times []time.Duration, share float64) float64 {
	slices.Sort(times)
	return times[int(share*float64(len(times)))].Seconds() * 1000
}

// A script is a match's log, and how its rounds end.
type script struct {
	log    game.Log
	ends   []int
	hashes []uint64
}

func writeScript() (s script) {
	r, random := remote.NewReferee(game.Versus, benchSeed), rand.New(rand.NewPCG(1, 1))
	for !r.Over() {
		for seat := range 2 {
			if g := r.GameOf(seat); g.CanDrop() && !r.ActionDue(s.log) {
				s.log = append(s.log, game.Action{Step: r.Steps(), Seat: seat, Kind: game.Drop, X: g.Place(100 * random.Float32())})
				r.Advance(s.log)
			}
		}
		if r.Advance(s.log); r.Decisions > len(s.ends) {
			s.ends, s.hashes = append(s.ends, r.DecidedAt), append(s.hashes, r.DecidedHash)
		}
	}
	return s
}

type roomLoad struct {
	b *testing.B
	script
	from    time.Time    // when measuring begins
	decided atomic.Int64 // first rounds
	done    func()

	mu                       sync.Mutex
	relays, echoes, verdicts []time.Duration
}

func (l *roomLoad) note(times *[]time.Duration, sent time.Time) {
	if took := time.Since(sent); sent.After(l.from) {
		l.mu.Lock()
		defer l.mu.Unlock()
		*times = append(*times, took)
	}
}

func (l *roomLoad) dial(ctx context.Context, url string) *websocket.Conn {
	socket, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // the library does
	if err != nil {
		l.b.Error(err)
		return nil
	}
	context.AfterFunc(ctx, func() { _ = socket.CloseNow() })
	return socket
}

// playRoom plays both seats of a room. The first reports half a period before the second, and times the relay.
func (l *roomLoad) playRoom(ctx context.Context, url string) {
	var seats [2]*websocket.Conn
	var heard atomic.Pointer[remote.Update]
	var sentAt sync.Map // by step
	say := func(seat int, r remote.Request) {
		_ = seats[seat].Write(context.Background(), websocket.MessageBinary, r.Append(nil)) // fails once the time is up
	}
	var reading sync.WaitGroup
	defer reading.Wait()
	for seat, opens := range []*game.Mode{game.Versus, nil} {
		if seats[seat] = l.dial(ctx, url); seats[seat] == nil {
			return
		}
		say(seat, remote.Request{Secret: roomtest.Secret(fmt.Sprint(seat)), Opens: opens})
		_, _, _ = seats[seat].Read(ctx)
		say(seat, remote.Request{Kind: remote.Ready})
		reading.Go(func() {
			for {
				_, message, err := seats[seat].Read(context.Background())
				if ctx.Err() != nil {
					return
				}
				u, refusal := remote.ReadUpdate(message)
				if err != nil || refusal != nil {
					l.b.Errorf("a seat got %v, %v", err, refusal)
					return
				}
				if seat == 0 {
					// If updates ran together, each of the reports counts.
					for step, sent := range sentAt.Range {
						if step.(int) <= u.Confirmed {
							l.note(&l.relays, sent.(time.Time))
							sentAt.Delete(step)
						}
					}
					heard.Store(&u)
				}
			}
		})
	}

	round, step := 0, 0
	for every := time.Tick(reportEvery); ctx.Err() == nil; <-every {
		switch u := heard.Load(); {
		case u == nil || u.Phase == remote.Over:
		case u.Round > round:
			if round == 0 && l.decided.Add(1) == benchRooms {
				l.done()
			}
			round, step = u.Round, u.Confirmed
			say(0, remote.Request{Kind: remote.Ready})
			say(1, remote.Request{Kind: remote.Ready})
		case u.Phase != remote.Playing || step+remote.ReportSteps > u.Confirmed+game.StoneFlight:
		case u.Confirmed >= l.ends[round]:
			claimed := time.Now()
			say(1, remote.Request{Kind: remote.Claim, Hash: l.hashes[round]})
			for heard.Load().Round == round && ctx.Err() == nil {
				<-every
			}
			l.note(&l.verdicts, claimed)
		default:
			from := step
			step += remote.ReportSteps
			for seat := range seats {
				actions := slices.Clone(l.log.Before(step)[len(l.log.Before(from)):])
				if seat == 1 {
					time.Sleep(reportEvery / 2)
					sentAt.Store(step, time.Now())
				}
				say(seat, remote.Request{Kind: remote.Report, Reached: step, Actions: slices.DeleteFunc(actions, func(a game.Action) bool { return a.Seat != seat })})
			}
		}
	}
}

func (l *roomLoad) echo(ctx context.Context, url string) {
	for socket := l.dial(ctx, url); socket != nil; time.Sleep(5 * time.Millisecond) {
		sent := time.Now()
		_ = socket.Write(ctx, websocket.MessageBinary, []byte("a report"))
		if _, _, err := socket.Read(ctx); err != nil {
			return
		}
		l.note(&l.echoes, sent)
	}
}

func echo(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	for err == nil {
		var message []byte
		if _, message, err = socket.Read(r.Context()); err == nil {
			err = socket.Write(r.Context(), websocket.MessageBinary, message)
		}
	}
}
