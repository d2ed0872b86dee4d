// Package gate is what every request to the API passes: the allowed origins, the limits of each
// address, and the form of answers and errors. A service registers its routes with [Gate.Handle].
package gate

import (
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/realclientip/realclientip-go"
	"github.com/rs/cors"
)

// Config says whom a gate lets in, and whom it believes.
type Config struct {
	Origins        []string    // from [ParseOrigin]; with none, pages on any origin are let in
	TrustedProxies []net.IPNet // from [ParseProxy]
	Log            *slog.Logger
}

// A Gate routes the API's requests.
type Gate struct {
	Config
	routes    *http.ServeMux
	methods   map[string][]string // by path
	cors      *cors.Cors
	forwarded realclientip.RightmostTrustedRangeStrategy
}

// A Handler answers a request, or returns why it does not. That should be an [*Error].
type Handler func(http.ResponseWriter, *http.Request) error

// New returns a gate with no routes.
func New(c Config) *Gate {
	g := &Gate{Config: c, routes: http.NewServeMux(), methods: map[string][]string{}}
	g.forwarded, _ = realclientip.NewRightmostTrustedRangeStrategy("X-Forwarded-For", c.TrustedProxies) // fails only on another header
	options := cors.Options{
		AllowedMethods: []string{http.MethodGet, http.MethodPost, http.MethodDelete},
		AllowedHeaders: []string{"Content-Type"},
		ExposedHeaders: []string{"Retry-After"},
		MaxAge:         2 * 60 * 60,
	}
	if len(c.Origins) > 0 {
		options.AllowedOrigins = c.Origins
	}
	g.cors = cors.New(options)
	g.routes.Handle("/", g.serve(func(_ http.ResponseWriter, r *http.Request) error {
		return Refuse(http.StatusNotFound, "not-found", "the API has no %.80q", r.URL.Path)
	}))
	return g
}

// Handle adds a route, whose path is a pattern of [http.ServeMux]. The request's origin has been
// checked when h runs, for a WebSocket too.
func (g *Gate) Handle(method, path string, h Handler) {
	if g.methods[path] == nil {
		g.routes.Handle(path, g.serve(func(w http.ResponseWriter, r *http.Request) error {
			allowed := strings.Join(g.methods[path], ", ")
			w.Header().Set("Allow", allowed)
			return Refuse(http.StatusMethodNotAllowed, "bad-method", "method: must be one of %s, got %.20q", allowed, r.Method)
		}))
	}
	g.methods[path] = append(g.methods[path], method)
	g.routes.Handle(method+" "+path, g.serve(h))
}

func (g *Gate) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	g.cors.ServeHTTP(w, r, g.routes.ServeHTTP)
}

func (g *Gate) serve(h Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The HTTP server would log a panic with the client's address.
		defer func() {
			if cause := recover(); cause != nil {
				g.writeError(w, r, panicError(cause))
			}
		}()
		err := g.checkOrigin(r)
		if err == nil {
			err = h(w, r)
		}
		if err != nil {
			g.writeError(w, r, err)
		}
	})
}

// checkOrigin refuses what CORS alone would let through: a simple POST, and a WebSocket.
func (g *Gate) checkOrigin(r *http.Request) error {
	origin := strings.ToLower(r.Header.Get("Origin"))
	_, host, _ := strings.Cut(origin, "://")
	own := strings.EqualFold(host, r.Host) || r.Header.Get("Sec-Fetch-Site") == "same-origin"
	if len(g.Origins) == 0 || origin == "" || own || slices.Contains(g.Origins, origin) {
		return nil
	}
	return Refuse(http.StatusForbidden, "bad-origin", "this server does not take requests from pages on %.80q", origin)
}

// ParseOrigin returns the origin of a page's address, as a browser names it.
func ParseOrigin(address string) (string, error) {
	u, err := url.Parse(strings.ToLower(address))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || strings.Contains(u.Host, "*") {
		return "", fmt.Errorf("%q is not an origin like https://example.com", address)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, usualPort), nil
}

// ParseProxy reads a range of addresses, or one address.
func ParseProxy(text string) (net.IPNet, error) {
	ranges, err := realclientip.AddressesAndRangesToIPNets(text)
	if err != nil {
		return net.IPNet{}, fmt.Errorf("%q is not a range of addresses like 10.0.0.0/8", text)
	}
	return ranges[0], nil
}
