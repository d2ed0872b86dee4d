// Accrete serves, exports, simulates and checks the game. Each subcommand has a file of its own.
//
// Results go to standard output; progress and errors go to standard error. The exit status is 0
// when the job is done, 1 when a check did not hold, and 2 when it could not be done.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/accrete-game/accrete/web"
)

type cli struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve serveCmd `cmd:"" help:"Serve the game."`

	Export exportCmd `cmd:"" help:"Write the game as a static site, to a folder or a zip."`

	Scores scoresCmd `cmd:"" help:"List, remove and export the scores that serve has kept."`

	Check checkCmd `cmd:"" help:"Check in a headless browser that the game works, and goes as it did before."`

	Sim simCmd `cmd:"" help:"Run a scene with no browser, and print its state."`

	Verify verifyCmd `cmd:"" help:"Replay a record, and say whether its moves give its score."`

	Bot botCmd `cmd:"" help:"Let the bot play, and print its scores."`
}

const description = `A drop-and-merge physics puzzle for the browser.

Exit status: 0 done, 1 a check did not hold, 2 it could not be done.`

const (
	statusDone    = 0
	statusNotHeld = 1
	statusNotDone = 2
)

// notHeld marks an error as the result of a check that was carried out.
type notHeld struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	os.Exit(run(ctx, os.Args[1:], &streams{in: os.Stdin, out: os.Stdout, err: os.Stderr}))
}

func run(ctx context.Context, args []string, std *streams) int {
	answered := false // by --help or --version
	parser := kong.Must(&cli{},
		kong.Name("accrete"),
		kong.Description(description),
		kong.Vars{"version": "accrete " + version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(std.out, std.err),
		kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(std),
	)
	command, err := parser.Parse(args)
	if answered {
		return statusDone
	}
	if err != nil {
		fmt.Fprintf(std.err, "accrete: %v\nRun \"accrete --help\" for usage.\n", err)
		return statusNotDone
	}
	if err = command.Run(); err == nil {
		return statusDone
	}
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	fmt.Fprintln(std.err, "accrete:", err)
	if errors.As(err, new(notHeld)) {
		return statusNotHeld
	}
	return statusNotDone
}

// version is what "go install" was asked for, or else the release that the source belongs to.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return info.Main.Version
	}
	return "v" + web.Version
}
