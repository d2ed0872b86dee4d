package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/accrete-game/accrete/web"
	"github.com/accrete-game/accrete/web/build"
)

type serveCmd struct {
	Addr string `placeholder:"HOST:PORT" help:"Where to listen; port 0 takes a free one. Without it, 127.0.0.1:8080 if that is free."`
	customFlags
}

const (
	// A browser keeps saves by address, so the port is the same each time if it can be.
	usualAddr = "127.0.0.1:8080"
	freeAddr  = "127.0.0.1:0"
)

func (serveCmd) Help() string {
	return `Prints the address, and serves until it is interrupted.

Examples:

	accrete serve
	accrete serve --skin photos/
	accrete serve --addr 0.0.0.0:9000   # for a phone on the same network`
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
	address, stopped, err := serveGame(ctx, listener, std, c.customFlags)
	if err != nil {
		return err
	}
	fmt.Fprintln(std.out, address)
	fmt.Fprintln(std.err, "Open that address to play, or", address+web.MakerPage, "to put your own pictures in. Ctrl-C stops the server.")
	if err := <-stopped; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// serveGame serves the game until ctx ends. It returns the page's address, and a channel that
// gives the reason when the server has stopped.
func serveGame(ctx context.Context, listener net.Listener, std *streams, flags customFlags) (string, <-chan error, error) {
	game, site, err := flags.site(ctx, std, "")
	if err != nil {
		return "", nil, errors.Join(err, listener.Close())
	}
	handler := site.Compressed(web.Quick).HandlerWithMaker(func() (web.Site, error) { return build.OwnMaker(ctx, game, std.err) })
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()

	host, port, err := net.SplitHostPort(listener.Addr().String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port) + "/", stopped, err
}
