package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/accrete-game/accrete/internal/check"
	"github.com/accrete-game/accrete/internal/check/report"
	"github.com/accrete-game/accrete/internal/chrome"
)

type checkCmd struct {
	URL      string   `arg:"" optional:"" help:"A page that embeds the game. Without it, the built-in game is checked."`
	Scene    []string `placeholder:"PATH" sep:"none" help:"A scene, a folder of them, or - for standard input. May be repeated. Without it, Classic's opening."`
	Baseline string   `placeholder:"DIR" help:"Fail if a scene goes differently from its baseline in this folder."`
	Update   bool     `help:"Write the baselines, instead of comparing with them."`
	// The default is small because a machine with no GPU fills each pixel in software.
	Viewport viewport      `default:"640x640" placeholder:"WxH" help:"The size of the window, in CSS pixels (${default})."`
	NoClick  bool          `help:"Do not click on the page."`
	JSON     bool          `help:"Print the results as JSON."`
	Report   string        `placeholder:"DIR" help:"Write junit.xml, report.html, screenshot.png and heights.svg there."`
	Timeout  time.Duration `default:"30s" help:"How long the page may take to load, or stand without a frame (${default})."`
}

func (checkCmd) Help() string {
	return `Opens the page in headless Chrome or Chromium (from PATH, or ACCRETE_BROWSER), and runs each scene in its first <accrete-game> for eight seconds of game time. The check holds if the bodies stay in the box and come to rest on something, the game is visible and shows them where they are, it reports no error, and a click drops a piece. With --baseline, each scene must also go exactly as it did before.

Examples:

	accrete check
	accrete check http://localhost:1313/play/ --viewport 390x844 --report out
	accrete check --scene scenes --baseline baselines --update
	accrete check --scene scenes --baseline baselines`
}

const browserStartLimit = 2 * time.Minute

type viewport struct{ width, height int }

func (v *viewport) UnmarshalText(text []byte) error {
	const least, most = 100, 4096
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	v.width, _ = strconv.Atoi(width) // what is no number is out of range
	v.height, _ = strconv.Atoi(height)
	if min(v.width, v.height) < least || max(v.width, v.height) > most {
		return fmt.Errorf("must be a width and a height from %d to %d, such as 390x844, got %q", least, most, text)
	}
	return nil
}

func (c *checkCmd) Validate() error {
	if c.Timeout <= 0 {
		return errors.New("--timeout must be more than zero")
	}
	if c.Update && c.Baseline == "" {
		return errors.New("--update needs --baseline DIR, the folder to write to")
	}
	if c.URL == "" {
		return nil
	}
	if page, err := url.Parse(c.URL); err != nil || (page.Scheme != "http" && page.Scheme != "https") || page.Host == "" {
		return fmt.Errorf("%q is not an address that starts with http:// or https:// (each scene goes after --scene)", c.URL)
	}
	return nil
}

func (c *checkCmd) Run(ctx context.Context, std *streams) error {
	results, err := c.check(ctx, std)
	if len(results) == 0 {
		// A check that could not be done has a report too, or an older one would pass for it.
		results, err = []check.Result{{Scene: check.Scene{Name: c.subject()}, Err: err}}, nil
	}
	r := report.Report{Page: c.page(), Results: results}
	if c.JSON {
		err = errors.Join(err, r.PrintJSON(std.out))
	} else {
		err = errors.Join(err, r.Print(std.out))
	}
	if c.Report != "" {
		if writeErr := r.Write(c.Report); writeErr != nil {
			err = errors.Join(err, fmt.Errorf("--report: %w", writeErr))
		} else {
			fmt.Fprintln(std.err, "Wrote the report to", c.Report)
		}
	}
	if i := slices.IndexFunc(results, func(r check.Result) bool { return r.Err != nil }); i >= 0 {
		err = errors.Join(results[i].Err, err)
	}
	if err != nil {
		return err
	}
	return faultsOf(results)
}

// faultsOf tells of the first scene that does not hold.
func faultsOf(results []check.Result) error {
	failed := slices.DeleteFunc(slices.Clone(results), check.Result.OK)
	if len(failed) == 0 {
		return nil
	}
	text := strings.Join(failed[0].Faults(), "; ")
	if len(results) > 1 {
		text = fmt.Sprintf("%d of %d scenes failed, first %s: %s", len(failed), len(results), failed[0].Name, text)
	}
	return notHeld{errors.New("the check does not hold: " + text)}
}

// subject names what was asked for.
func (c *checkCmd) subject() string {
	if c.Scene == nil {
		return check.Opening().Name
	}
	var names []string
	for _, path := range c.Scene {
		names = append(names, sceneName(path))
	}
	return strings.Join(names, ", ")
}

func (c *checkCmd) page() string {
	if page, err := url.Parse(c.URL); c.URL != "" && err == nil {
		return page.Redacted() // reports are often public, and a staging site's address may hold a password
	}
	return "the built-in game"
}

// check reads the scenes, runs them in a browser, and writes their baselines if it was asked to.
func (c *checkCmd) check(ctx context.Context, std *streams) ([]check.Result, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	scenes, baselines, err := c.readScenes(std)
	if err != nil {
		return nil, err
	}
	browser, stop, err := chrome.Start(ctx, browserStartLimit)
	if err != nil {
		return nil, err
	}
	defer stop()
	o := check.Options{URL: c.URL, Width: c.Viewport.width, Height: c.Viewport.height, Timeout: c.Timeout, NoClick: c.NoClick}
	if o.URL == "" {
		if o.URL, err = serveGame(ctx, std); err != nil {
			return nil, err
		}
	}
	fmt.Fprintln(std.err, "Watching", c.subject(), "in", c.page())
	results := check.Run(browser, o, scenes)
	if c.Update {
		err = writeBaselines(std, results, baselines)
	}
	return results, err
}
