package online

import (
	"math/rand/v2"
	"net"
	"strings"
	"sync"
	"testing"
	"time"
)

// A network carries one player's connections to a server, each way after a delay. A test can cut it.
type network struct {
	URL string

	delay, jitter time.Duration
	mu            sync.Mutex
	cut           bool
	open          []net.Conn
}

func startNetwork(t *testing.T, to *remote, delay, jitter time.Duration) *network {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	n := &network{URL: "http://" + listener.Addr().String(), delay: delay, jitter: jitter}
	t.Cleanup(func() {
		_ = listener.Close()
		n.setCut(true)
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			n.connect(near, strings.TrimPrefix(to.URL, "http://"))
		}
	}()
	return n
}

func (n *network) connect(near net.Conn, address string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if !n.cut {
		if far, err := net.Dial("tcp", address); err == nil {
			n.open = append(n.open, near, far)
			go n.carry(near, far)
			go n.carry(far, near)
			return
		}
	}
	_ = near.Close()
}

func (n *network) carry(from, to net.Conn) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 1024)
	defer close(packets)
	go func() {
		for p := range packets {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data) // the other end may have gone
		}
		_ = to.Close()
	}()
	for {
		data := make([]byte, 4096)
		size, err := from.Read(data)
		if err != nil {
			return
		}
		packets <- packet{data[:size], time.Now().Add(n.delay - n.jitter + rand.N(2*n.jitter+1))}
	}
}

func (n *network) setCut(cut bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, c := range n.open {
		_ = c.Close()
	}
	n.cut, n.open = cut, nil
}
