package main

import (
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
	Addr string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (${default}). Port 0 takes a free one."`
}

func (serveCmd) Help() string {
	return `Prints the address, and serves until it is interrupted.

Examples:

	accrete serve
	accrete serve --addr 0.0.0.0:9000   # for a phone on the same network`
}

func (c *serveCmd) Run(ctx context.Context, std *streams) error {
	address, stopped, err := serveGame(ctx, c.Addr, std)
	if err != nil {
		return err
	}
	fmt.Fprintln(std.out, address)
	fmt.Fprintln(std.err, "Open that address to play. Ctrl-C stops the server.")
	if err := <-stopped; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// serveGame serves the game until ctx ends. It returns the page's address, and a channel that
// gives the reason when the server has stopped.
func serveGame(ctx context.Context, addr string, std *streams) (string, <-chan error, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return "", nil, fmt.Errorf("cannot serve (--addr chooses another address): %w", err)
	}
	site, err := build.Own(ctx, std.err)
	if err != nil {
		return "", nil, errors.Join(err, listener.Close())
	}
	server := &http.Server{Handler: site.Compressed(web.Quick).Handler(), ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()

	host, port, err := net.SplitHostPort(listener.Addr().String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port) + "/", stopped, err
}
