package gate

import (
	"hash/maphash"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// rememberedClients bounds a limit's memory. A client that is forgotten starts afresh.
const rememberedClients = 100_000

// A Client stands for the address of a request, and cannot be turned back into it outside this process.
type Client uint64

var clientSeed = maphash.MakeSeed()

// Client says who made a request. Only a trusted proxy may speak for another address. An IPv6
// network counts as one address, since one device may use any number of its addresses.
func (g *Gate) Client(r *http.Request) Client {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // all that have no address are one client
	address := peer.Addr()
	if slices.ContainsFunc(g.TrustedProxies, func(n net.IPNet) bool { return n.Contains(address.AsSlice()) }) {
		if named, err := netip.ParseAddr(g.forwarded.ClientIP(r.Header, r.RemoteAddr)); err == nil {
			address = named
		}
	}
	if address = address.Unmap(); address.Is6() {
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return Client(maphash.Comparable(clientSeed, address.As16()))
}

// A Limit is how often each address may do one kind of thing.
type Limit struct {
	gate      *Gate
	perSecond rate.Limit
	burst     int
	clients   *lru.Cache[Client, *rate.Limiter]
}

// NewLimit allows each address a burst, and after that a steady rate.
func (g *Gate) NewLimit(perSecond float64, burst int) *Limit {
	clients, _ := lru.New[Client, *rate.Limiter](rememberedClients) // fails only without a size
	return &Limit{g, rate.Limit(perSecond), burst, clients}
}

// Spend counts a request n times, or refuses it with the time to wait.
func (l *Limit) Spend(r *http.Request, n int) error {
	client := l.gate.Client(r)
	limiter, known := l.clients.Get(client)
	if !known {
		limiter = rate.NewLimiter(l.perSecond, l.burst)
		l.clients.Add(client, limiter)
	}
	if limiter.AllowN(time.Now(), n) {
		return nil
	}
	refusal := Refuse(http.StatusTooManyRequests, "too-many", "too many requests have come from this address; try again shortly")
	refusal.RetryAfter = time.Duration(float64(n) / float64(l.perSecond) * float64(time.Second))
	return refusal
}

// Each counts every request to a handler once.
func (l *Limit) Each(h Handler) Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := l.Spend(r, 1); err != nil {
			return err
		}
		return h(w, r)
	}
}
