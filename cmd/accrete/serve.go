package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/server"
	"github.com/accrete-game/accrete/server/gate"
	"github.com/accrete-game/accrete/web"
	"github.com/accrete-game/accrete/web/build"
)

type serveCmd struct {
	Addr string `placeholder:"HOST:PORT" help:"Where to listen; port 0 takes a free one. Without it, 127.0.0.1:8080 if that is free."`
	customFlags
	databaseFlag
	Until        string   `placeholder:"TIME" help:"Take no scores after this time, such as 2027-01-31T18:00:00+01:00."`
	Origin       []string `placeholder:"URL" help:"Let only pages on these origins, and the server's own, use the API."`
	TrustedProxy []string `placeholder:"CIDR" help:"Believe the X-Forwarded-For of proxies at these addresses."`
}

const (
	// A browser keeps saves by address, so the port is the same each time if it can be.
	usualAddr = "127.0.0.1:8080"
	freeAddr  = "127.0.0.1:0"
)

func (serveCmd) Help() string {
	return `Prints the address, and serves the game and its rankings until it is interrupted. A level given by --scene has a ranking of its own.

Examples:

	accrete serve
	accrete serve --skin photos/
	accrete serve --addr 0.0.0.0:9000   # for a phone on the same network
	accrete serve --scene contest.json --db contest.db --until 2027-01-31T18:00Z
	accrete serve --db postgres://accrete@localhost/accrete --trusted-proxy 127.0.0.1`
}

func (c *serveCmd) Run(ctx context.Context, std *streams) error {
	listener, err := net.Listen("tcp", cmp.Or(c.Addr, usualAddr))
	if err != nil && c.Addr == "" {
		fmt.Fprintln(std.err, usualAddr, "is taken, so this is on another port.")
		listener, err = net.Listen("tcp", freeAddr)
	}
	if err != nil {
		return fmt.Errorf("cannot serve: %w", err)
	}
	defer listener.Close()
	config, err := c.configure(ctx, std)
	if err != nil {
		return err
	}
	address := pageAddress(listener)
	fmt.Fprintln(std.err, "Scores are kept in", config.Rankings.Store)
	if level := config.Rankings.Level; level != nil {
		fmt.Fprintln(std.err, "The level's board is", record.SceneOrigin(level).Ranking())
	}
	if until := config.Rankings.Until; !until.IsZero() && time.Now().After(until) {
		fmt.Fprintln(std.err, "No score will be taken: the closing time was", until.Format(time.RFC1123))
	} else if !until.IsZero() {
		fmt.Fprintln(std.err, "The closing time is", until.Format(time.RFC1123))
	}
	fmt.Fprintln(std.out, address)
	fmt.Fprintln(std.err, "Open that address to play, or", address+web.MakerPage, "to put your own pictures in. Ctrl-C stops the server.")
	return server.New(config).Serve(ctx, listener)
}

// configure refuses bad flags before anything is built.
func (c *serveCmd) configure(ctx context.Context, std *streams) (config server.Config, err error) {
	config.Gate.Log = slog.New(slog.NewTextHandler(std.err, nil))
	if config.Gate.Origins, err = parseEach(c.Origin, gate.ParseOrigin); err != nil {
		return config, fmt.Errorf("--origin: %w", err)
	}
	if config.Gate.TrustedProxies, err = parseEach(c.TrustedProxy, gate.ParseProxy); err != nil {
		return config, fmt.Errorf("--trusted-proxy: %w", err)
	}
	if config.Rankings.Until, err = parseClosingTime(c.Until); err != nil {
		return config, fmt.Errorf("--until: %w", err)
	}
	custom, scene, err := c.read(ctx, std)
	if err != nil {
		return config, err
	}
	if scene != nil && scene.Mode.Level != nil {
		config.Rankings.Level = scene
	}
	// The usual file waits for the first score, so that trying the game leaves nothing behind.
	scores := c.store()
	if c.DB != "" || scores.Exists() {
		if err := openStore(ctx, scores); err != nil {
			return config, err
		}
	}
	custom.Server = "./"
	config.Rankings.Store = scores
	if config.Site, err = siteHandler(ctx, std, custom); err != nil {
		err = errors.Join(err, scores.Close())
	}
	return config, err
}

func parseEach[T any](texts []string, parse func(string) (T, error)) ([]T, error) {
	values := make([]T, len(texts))
	for i, text := range texts {
		var err error
		if values[i], err = parse(text); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// parseClosingTime insists on a zone, since a server's own is seldom that of its contest.
func parseClosingTime(text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02 15:04:05Z07:00", "2006-01-02 15:04Z07:00"} {
		if t, err := time.Parse(layout, text); err == nil {
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a time with its zone, like 2027-01-31T18:00Z or 2027-01-31T18:00+01:00", text)
}

// siteHandler serves the game's files and the maker.
func siteHandler(ctx context.Context, std *streams, custom web.Custom) (http.Handler, error) {
	game, site, err := buildSite(ctx, std, custom)
	if err != nil {
		return nil, err
	}
	return site.Compressed(web.Quick).HandlerWithMaker(func() (web.Site, error) { return build.OwnMaker(ctx, game, std.err) }), nil
}

// serveGame serves the game alone, on a free port, until ctx ends. It returns the page's address.
func serveGame(ctx context.Context, std *streams) (string, error) {
	handler, err := siteHandler(ctx, std, web.Custom{})
	if err != nil {
		return "", err
	}
	listener, err := net.Listen("tcp", freeAddr)
	if err != nil {
		return "", err
	}
	files := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { _ = files.Close() })
	go files.Serve(listener) //nolint:errcheck // whoever opens the page finds out
	return pageAddress(listener), nil
}

func pageAddress(listener net.Listener) string {
	host, port, _ := net.SplitHostPort(listener.Addr().String()) // a TCP address has both
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port) + "/"
}
