package check

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/accrete-game/accrete/internal/chrome"
	"github.com/accrete-game/accrete/internal/spy"
)

const (
	// lastLookLimit bounds the screenshot of a page that may have hung.
	lastLookLimit = 10 * time.Second
	// mostPageErrors keeps a page that throws in every frame from filling the report.
	mostPageErrors = 20
)

// tab is a page under check, with storage of its own.
type tab struct {
	Options
	ctx     context.Context
	close   context.CancelFunc
	console chrome.Console
	ready   time.Time // when its game started
	watched bool      // it has had its watch in real time
	broken  bool      // it is of no use for another scene
}

func newTab(browser context.Context, o Options) *tab {
	t := &tab{Options: o}
	t.ctx, t.close = chromedp.NewContext(browser, chromedp.WithNewBrowserContext(), chromedp.WithListener(t.console.Hear))
	return t
}

// prepare opens the tab, and puts our scripts in it.
func (t *tab) prepare() error {
	script, err := pageScript()
	if err != nil {
		return err
	}
	if err := chromedp.Do(t.ctx, chromedp.EmulateViewport(int64(t.Width), int64(t.Height))); err != nil {
		return err
	}
	// Otherwise one tab would take the focus from another in the middle of its click.
	_, err = chromedp.Call(t.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return errors.Join(err, chrome.Inject(t.ctx, spy.Script), chrome.Inject(t.ctx, script))
}

// within runs an action, and gives up on a page that does not answer in time.
func within[T any](t *tab, limit time.Duration, action func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(t.ctx, limit)
	defer cancel()
	value, err := action(ctx)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		err = fmt.Errorf("the page drew no frame for %v", limit)
	}
	return value, err
}

// errLeft is the cause when the document that was under check has gone.
var errLeft = errors.New("the page reloaded or went elsewhere")

// call evaluates an expression in which check is what page/main.js offers.
func call[T any](t *tab, expression string) (T, error) {
	type answer struct {
		Value  T
		Thrown string
		Left   bool
	}
	got, err := within(t, t.Timeout, func(ctx context.Context) (answer, error) {
		return chrome.Eval[answer](ctx, `(async (check) => check?.visit.visited ? {value: await (`+expression+`)} : {left: true})(`+
			theCheck+`).catch((error) => ({thrown: error?.message || String(error)}))`)
	})
	switch {
	case got.Left, err != nil && strings.Contains(err.Error(), "navigated or closed"):
		err = errLeft
	case got.Thrown != "":
		err = errors.New(got.Thrown)
	}
	return got.Value, err
}

// screenshot returns the viewport as PNG.
func (t *tab) screenshot(limit time.Duration) ([]byte, error) {
	return within(t, limit, func(ctx context.Context) ([]byte, error) {
		shot, err := chromedp.Call(ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)})
		return shot.Data, err
	})
}

// pageErrors returns what has been on the console, each message once.
func (t *tab) pageErrors() []string {
	var messages []string
	for _, message := range t.console.Errors() {
		// Reports are often public, and a staging site's address may hold a password.
		if address, err := url.Parse(t.URL); err == nil && address.User != nil {
			message = strings.ReplaceAll(message, address.User.String()+"@", "")
		}
		// The browser asks for an icon by itself.
		if len(messages) < mostPageErrors && !slices.Contains(messages, message) && !strings.HasSuffix(message, "/favicon.ico") {
			messages = append(messages, message)
		}
	}
	return messages
}
