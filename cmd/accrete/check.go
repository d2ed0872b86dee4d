package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/accrete-game/accrete/internal/chrome"
	"github.com/accrete-game/accrete/internal/settle"
)

type checkCmd struct {
	URL     string        `arg:"" optional:"" help:"A page that embeds the game. Without it, the built-in game is checked."`
	Scene   string        `placeholder:"FILE" help:"The scene to watch, or - for standard input. Without it, Classic's opening."`
	Report  string        `placeholder:"DIR" help:"Write junit.xml, report.html, screenshot.png and heights.svg there."`
	Timeout time.Duration `default:"30s" help:"How long the page may take to load, or stand without a frame (${default})."`
}

func (checkCmd) Help() string {
	return `Opens the page in headless Chrome or Chromium (from PATH, or ACCRETE_BROWSER) and watches what its first <accrete-game> hands to the GPU for eight seconds. The check holds if a body was seen, no edge left the box, nothing moved in the last two seconds, and every body ended on the floor or on another.

Examples:

	accrete check
	accrete check --scene pile.json
	accrete check http://localhost:1313/play/ --report out`
}

const (
	// The window is small because a machine with no GPU fills each pixel in software.
	checkWidth, checkHeight = 640, 640
	browserStartLimit       = 2 * time.Minute
	screenshotLimit         = 10 * time.Second
)

func (c *checkCmd) Validate() error {
	if c.Timeout <= 0 {
		return errors.New("--timeout must be more than zero")
	}
	if c.URL == "" {
		return nil
	}
	if page, err := url.Parse(c.URL); err != nil || (page.Scheme != "http" && page.Scheme != "https") || page.Host == "" {
		return fmt.Errorf("%q is not an address that starts with http:// or https:// (a scene goes after --scene)", c.URL)
	}
	return nil
}

func (c *checkCmd) Run(ctx context.Context, std *streams) error {
	report := settle.Report{Title: c.title()}
	report.Err = c.observe(ctx, std, &report)
	if report.Err == nil {
		report.Verdict = settle.Judge(report.Trace)
		if err := report.Print(std.out); err != nil {
			return err
		}
	}
	// A check that could not be done has a report too, or an older one would pass for it.
	if c.Report != "" {
		if err := report.Write(c.Report); err != nil {
			return errors.Join(report.Err, fmt.Errorf("--report: %w", err))
		}
		fmt.Fprintln(std.err, "Wrote the report to", c.Report)
	}
	if faults := report.Verdict.Faults(); faults != nil {
		return notHeld{errors.New("the check does not hold: " + strings.Join(faults, "; "))}
	}
	return report.Err
}

func (c *checkCmd) title() string {
	what, where := "Classic's opening", "the built-in game"
	if c.Scene == "-" {
		what = "the scene from standard input"
	} else if c.Scene != "" {
		what = c.Scene
	}
	if page, err := url.Parse(c.URL); c.URL != "" && err == nil {
		where = page.Redacted() // reports are often public, and a staging site's address may hold a password
	}
	return what + " in " + where
}

// observe fills in the report's trace and screenshot.
func (c *checkCmd) observe(ctx context.Context, std *streams, report *settle.Report) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	subject := settle.Opening()
	if c.Scene != "" {
		text, scene, err := readScene(std, c.Scene)
		if err != nil {
			return err
		}
		subject = settle.Scene(text, scene)
	}
	tab, stop, err := chrome.Start(ctx, browserStartLimit)
	if err != nil {
		return err
	}
	defer stop()
	if err := chromedp.Do(tab, chromedp.EmulateViewport(checkWidth, checkHeight)); err != nil {
		return err
	}
	page := c.URL
	if page == "" {
		listener, err := net.Listen("tcp", freeAddr)
		if err != nil {
			return err
		}
		if page, _, err = serveGame(ctx, listener, std); err != nil {
			return err
		}
	}

	fmt.Fprintln(std.err, "Watching", report.Title)
	if err = settle.Visit(tab, page, c.Timeout); err == nil {
		report.Trace, err = settle.Watch(tab, subject, c.Timeout)
	}
	if c.Report != "" && !errors.Is(err, settle.ErrNoPage) {
		limited, cancel := context.WithTimeout(tab, screenshotLimit)
		defer cancel()
		// The verdict stands without its picture.
		report.Screenshot, _ = chromedp.Run(limited, chromedp.CaptureScreenshot())
	}
	return err
}
