package room

import (
	"context"
	"io"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/server/gate"
)

var (
	errNoHello  = refuse(remote.BadMessage, "a connection must begin with a hello, and have only one")
	errTooLarge = refuse(remote.BadMessage, "a message was larger than any that rooms have")
	errTooFast  = refuse(remote.TooMany, "messages came faster than any play sends them")
)

// A connection is a seat's WebSocket. Nothing is queued for it: whenever it can be
// written to, it is sent how the room stands then. So a slow one holds up nobody.
type connection struct {
	socket *websocket.Conn
	cancel context.CancelFunc
	due    chan struct{} // holds one while there is something to send

	// The room's lock guards the rest.
	seat    int
	match   int // of which it has been sent
	actions int // this much of the log
	wokenAt time.Time
	refusal *game.Error
}

func (c *connection) wake(now time.Time) {
	c.wokenAt = now
	select {
	case c.due <- struct{}{}:
	default:
	}
}

// turnAway ends the connection, once it has been told why.
func (c *connection) turnAway(why *game.Error) {
	c.refusal = why
	c.wake(time.Now())
	time.AfterFunc(closeTimeout, c.cancel)
}

func (s *Service) serve(socket *websocket.Conn, code string, client gate.Client) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	defer socket.CloseNow() //nolint:errcheck // it may have closed already
	c := &connection{socket: socket, cancel: cancel, due: make(chan struct{}, 1)}
	defer context.AfterFunc(s.closing, func() { time.AfterFunc(closeTimeout, cancel) })()

	silent := time.AfterFunc(helloTimeout, cancel)
	defer silent.Stop()
	buffer := make([]byte, maxMessageBytes+1)
	hello, refusal, err := c.read(ctx, buffer)
	if err != nil {
		return
	}
	if refusal == nil && hello.Kind != remote.Hello {
		refusal = errNoHello
	}
	var r *room
	if refusal == nil {
		r, refusal = s.find(code, client, &hello)
	}
	if refusal == nil {
		refusal = r.join(c, &hello)
	}
	if refusal != nil {
		c.refuse(ctx, refusal)
		return
	}
	silent.Stop()
	defer r.lose(c)
	s.running.Go(func() { c.write(ctx, r) })
	s.running.Go(func() { c.ping(ctx) })
	for limit := rate.NewLimiter(messagesPerSecond, burst); ; {
		request, refusal, err := c.read(ctx, buffer)
		if err != nil {
			return
		}
		if !limit.Allow() {
			refusal = errTooFast
		}
		r.hear(c, &request, refusal)
	}
}

// read returns an error if the connection has ended, and a refusal for a bad message.
func (c *connection) read(ctx context.Context, buffer []byte) (request remote.Request, refusal *game.Error, err error) {
	_, message, err := c.socket.Reader(ctx)
	if err != nil {
		return request, nil, err
	}
	n, err := io.ReadFull(message, buffer)
	switch err { //nolint:errorlint // ReadFull gives these two bare at a message's end, and a cut connection's are wrapped
	case io.EOF, io.ErrUnexpectedEOF:
		request, refusal = remote.ReadRequest(buffer[:n])
		return request, refusal, nil
	case nil:
		_, err = io.Copy(io.Discard, message) // up to the library's own limit
		return request, errTooLarge, err
	default:
		return request, nil, err
	}
}

func (c *connection) write(ctx context.Context, r *room) {
	defer c.cancel()
	var message []byte
	for {
		select {
		case <-ctx.Done():
			return
		case <-c.due:
		}
		var refusal *game.Error
		message, refusal = r.update(c, message[:0])
		if c.socket.Write(ctx, websocket.MessageBinary, message) != nil {
			return
		}
		if refusal != nil {
			c.refuse(ctx, refusal)
			return
		}
	}
}

// ping ends a connection whose other end has vanished.
func (c *connection) ping(ctx context.Context) {
	defer c.cancel()
	for every := time.Tick(pingEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-every:
		}
		answered, cancel := context.WithTimeout(ctx, pingEvery)
		err := c.socket.Ping(answered)
		if cancel(); err != nil {
			return
		}
	}
}

func (c *connection) refuse(ctx context.Context, why *game.Error) {
	status := websocket.StatusPolicyViolation
	if why == errShutdown {
		status = websocket.StatusGoingAway
	}
	if c.socket.Write(ctx, websocket.MessageBinary, remote.AppendRefusal(nil, why)) == nil {
		_ = c.socket.Close(status, why.Code) // the other end may not answer
	}
}
