package harness

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"github.com/accrete-game/accrete/internal/chrome"
	"github.com/accrete-game/accrete/internal/spy"
)

// Page is a tab under test. Its methods fail the test when they cannot do their job. Those that
// take chromedp's types, emulate a device or open another tab need Chromium.
type Page struct {
	Ctx context.Context // for chromedp
	URL string          // the origin of the test's server

	t       T
	driver  driver
	options Options
	browser context.Context
	profile cdp.BrowserContextID // holds the storage
	close   context.CancelFunc
	console chrome.Console
	allowed []string // parts of errors
	clicked click    // the last of ClickOn
}

// Open shows a page with storage of its own, and waits until its game is ready.
func Open(t T, o Options) *Page {
	t.Helper()
	if o.Browser != Chromium {
		return openByWebDriver(t, o)
	}
	origin := Serve(t, o)
	browser := SharedChromium(t)
	// The profile outlives its tabs, so that a test can close one and look at what was saved.
	made, err := chromedp.CallBrowser(browser, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	check(t, err)
	t.Cleanup(func() {
		_, err := chromedp.CallBrowser(browser, target.DisposeBrowserContext, target.DisposeBrowserContextParams(made))
		check(t, err)
	})
	first := &Page{URL: origin, t: t, options: o, browser: browser, profile: made.BrowserContextID}
	return first.NewTab(cmp.Or(o.Path, "/"))
}

// NewTab opens path in another tab, with the same options and storage.
func (p *Page) NewTab(path string) *Page {
	t, o := p.t, p.options
	t.Helper()
	tab := &Page{URL: p.URL, t: t, options: o, browser: p.browser, profile: p.profile}
	tab.allowed = slices.Clone(p.allowed)
	options := []chromedp.ContextOption{chromedp.WithListener(tab.console.Hear)}
	if p.profile != "" {
		options = append(options, chromedp.WithExistingBrowserContext(p.profile))
	}
	tab.Ctx, tab.close = chromedp.NewContext(p.browser, options...)
	tab.driver = devTools{tab}
	t.Cleanup(tab.finish)
	check(t, chromedp.Do(tab.Ctx))

	tab.Resize(cmp.Or(o.Width, 480), cmp.Or(o.Height, 640), cmp.Or(o.Scale, 1))
	var media emulation.SetEmulatedMediaParams
	for name, value := range o.Media {
		media.Features = append(media.Features, &emulation.MediaFeature{Name: name, Value: value})
	}
	Call(tab, emulation.SetEmulatedMedia, media)
	if o.Lang != "" {
		Call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
			UserAgent: Eval[string](tab, `navigator.userAgent`), AcceptLanguage: o.Lang,
		})
	}
	if !o.NoSpy {
		check(t, chrome.Inject(tab.Ctx, spy.Script))
	}
	if o.Init != "" {
		check(t, chrome.Inject(tab.Ctx, inScope(t, o.Init)))
	}
	tab.Goto(path)
	return tab
}

// Close closes the tab. Its storage stays until the test ends.
func (p *Page) Close() {
	p.close()
}

func (p *Page) finish() {
	for _, message := range p.unexpectedErrors() {
		p.t.Errorf("on the console: %s", message)
	}
	if p.t.Failed() && p.Ctx.Err() == nil {
		file := filepath.Join(FailureDir(p.t), "screenshot.png")
		if picture, err := p.driver.screenshot(); err == nil && os.WriteFile(file, picture, 0o644) == nil {
			p.t.Logf("screenshot: %s", file)
		}
	}
	p.Close()
}

func bounded[R any](p *Page, action chromedp.Action[R]) (R, error) {
	ctx, cancel := context.WithTimeout(p.Ctx, Patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Do runs chromedp actions in order.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	check(p.t, devTools{p}.do(actions...))
}

// Call sends one command of the DevTools protocol to the tab.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := bounded(p, func(ctx context.Context, tab *chromedp.Target) (R, error) {
		return cdp.Call(ctx, tab, command, params)
	})
	check(p.t, err)
	return result
}

// Goto opens a path of the test's server, or a full address, and waits as Open does.
func (p *Page) Goto(path string) {
	p.t.Helper()
	if strings.HasPrefix(path, "/") {
		path = p.URL + path
	}
	check(p.t, p.driver.navigate(path))
	p.awaitGame()
}

// Reload loads the page again, and waits as Open does.
func (p *Page) Reload() {
	p.t.Helper()
	check(p.t, p.driver.reload())
	p.awaitGame()
}

func (p *Page) awaitGame() {
	p.t.Helper()
	if !p.options.NoWait {
		p.Until(`game?.ready?.then(() => true)`)
	}
}

// Resize sets the viewport, in CSS pixels, and the device pixels to each of them.
func (p *Page) Resize(width, height int, scale float64) {
	p.t.Helper()
	device := []chromedp.EmulateViewportOption{chromedp.EmulateScale(scale)}
	if p.options.Touch {
		device = append(device, chromedp.EmulateTouch, chromedp.EmulateMobile)
	}
	p.Do(chromedp.EmulateViewport(int64(width), int64(height), device...))
}

// Click presses and releases the mouse at a point of the viewport.
func (p *Page) Click(x, y float64) {
	p.t.Helper()
	check(p.t, p.driver.click(x, y))
}

// Tap touches a point of the viewport.
func (p *Page) Tap(x, y float64) {
	p.t.Helper()
	p.Do(chromedp.TapXY(x, y))
}

// Touch starts or moves one finger at a point, x and y, or with no point ends or cancels its touch.
func (p *Page) Touch(phase input.DispatchTouchEventType, at ...float64) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	if at != nil {
		points = append(points, &input.TouchPoint{X: at[0], Y: at[1]})
	}
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: points})
}

// Key presses and releases each key in turn. Package chromedp/kb names the special ones.
func (p *Page) Key(keys string) {
	p.t.Helper()
	check(p.t, p.driver.keys(keys))
}

// PNG returns a screenshot of the viewport, encoded.
func (p *Page) PNG() []byte {
	p.t.Helper()
	picture, err := p.driver.screenshot()
	check(p.t, err)
	return picture
}

// Screenshot returns the viewport in device pixels.
func (p *Page) Screenshot() image.Image {
	p.t.Helper()
	picture, err := png.Decode(bytes.NewReader(p.PNG()))
	check(p.t, err)
	return picture
}

// SaveScreenshot writes the viewport to a PNG file.
func (p *Page) SaveScreenshot(file string) {
	p.t.Helper()
	check(p.t, os.WriteFile(file, p.PNG(), 0o644))
}
