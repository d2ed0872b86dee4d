// Shot builds the game, runs scripts in it, and takes a screenshot after each:
//
//	go run ./e2e/shot -o board.png --size 360x640 'game.drop(50); await sleep(1000)'
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/accrete-game/accrete/e2e/harness"
)

var flags struct {
	Out     string   `short:"o" default:"shot.png" help:"The first picture; further ones end in -2.png and so on."`
	Size    string   `default:"360x640" help:"The viewport, in CSS pixels."`
	Scale   float64  `default:"1" help:"Device pixels to a CSS pixel."`
	Touch   bool     `help:"Be a phone."`
	Dark    bool     `help:"Prefer the dark theme."`
	Lang    string   `help:"The browser's language."`
	Attrs   string   `help:"Attributes of the element."`
	Page    bool     `help:"Open our own page instead of a host page."`
	Scripts []string `arg:"" optional:"" sep:"none" help:"Scripts, which may use game, $(selector) and sleep(ms). Their values are printed."`
}

func main() {
	log.SetFlags(0)
	kong.Parse(&flags)
	s := &session{}
	o := harness.Options{Attrs: flags.Attrs, Scale: flags.Scale, Touch: flags.Touch, Lang: flags.Lang}
	if _, err := fmt.Sscanf(flags.Size, "%dx%d", &o.Width, &o.Height); err != nil {
		s.Fatalf("--size: want WIDTHxHEIGHT, got %q", flags.Size)
	}
	if flags.Dark {
		o.Media = map[string]string{"prefers-color-scheme": "dark"}
	}
	if flags.Page {
		o.Path = "/accrete/"
	}
	if flags.Scripts == nil {
		flags.Scripts = []string{"sleep(1500)"}
	}
	p := harness.Open(s, o)
	for i, script := range flags.Scripts {
		if value := harness.Eval[any](p, script); value != nil {
			fmt.Println(value)
		}
		file := flags.Out
		if i > 0 {
			file = fmt.Sprintf("%s-%d.png", strings.TrimSuffix(file, ".png"), i+1)
		}
		p.Run(`await new Promise(requestAnimationFrame)`)
		p.SaveScreenshot(file)
	}
	s.exit()
}

// session stands where the harness expects a test.
type session struct {
	cleanups []func()
	failed   bool
}

func (s *session) Helper()                         {}
func (s *session) Name() string                    { return "shot" }
func (s *session) Cleanup(job func())              { s.cleanups = append(s.cleanups, job) }
func (s *session) Failed() bool                    { return s.failed }
func (s *session) Logf(format string, args ...any) { log.Printf(format, args...) }

func (s *session) Errorf(format string, args ...any) {
	s.failed = true
	s.Logf(format, args...)
}

func (s *session) Fatalf(format string, args ...any) {
	s.Errorf(format, args...)
	s.exit()
}

func (s *session) exit() {
	cleanups := s.cleanups
	s.cleanups = nil
	for _, job := range slices.Backward(cleanups) {
		job()
	}
	harness.Shutdown()
	if s.failed {
		os.Exit(1)
	}
	os.Exit(0)
}
