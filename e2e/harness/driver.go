package harness

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/accrete-game/accrete/internal/chrome"
)

// A Browser is one that the harness can drive.
type Browser int

// The browsers. WebKit is its GTK port, which is the nearest thing to Safari on Linux.
const (
	Chromium Browser = iota
	WebKit
	Firefox
)

func (b Browser) String() string { return [...]string{"Chromium", "WebKit", "Firefox"}[b] }

// A driver does to a tab what every browser can do. Its input is the browser's own, not a script's.
type driver interface {
	navigate(address string) error
	reload() error
	evaluate(expression string) (json.RawMessage, error) // awaited
	click(x, y float64) error
	keys(keys string) error
	screenshot() ([]byte, error) // a PNG
	errors() []string            // those that the page's console has not been told of
}

// devTools drives a tab of Chromium.
type devTools struct{ page *Page }

func (d devTools) do(actions ...chromedp.Action[chromedp.Void]) error {
	_, err := bounded(d.page, chromedp.Steps(actions...))
	return err
}

func (d devTools) navigate(address string) error {
	document, _, hasFragment := strings.Cut(address, "#")
	if hasFragment && document == Eval[string](d.page, `location.href.split("#")[0]`) {
		Call(d.page, page.Navigate, page.NavigateParams{URL: address}) // nothing loads
		return nil
	}
	return d.do(chromedp.Navigate(address))
}

func (d devTools) evaluate(expression string) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(d.page.Ctx, Patience)
	defer cancel()
	return chrome.Eval[json.RawMessage](ctx, expression)
}

func (d devTools) reload() error               { return d.do(chromedp.Reload()) }
func (d devTools) click(x, y float64) error    { return d.do(chromedp.MouseClickXY(x, y)) }
func (d devTools) keys(keys string) error      { return d.do(chromedp.KeyEvent(keys)) }
func (d devTools) screenshot() ([]byte, error) { return bounded(d.page, chromedp.CaptureScreenshot()) }
func (devTools) errors() []string              { return nil }
