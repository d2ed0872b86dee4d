// Package chrome starts a headless Chrome or Chromium that can run the game, and runs script in it.
package chrome

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Variable names the browser's program, for one that is not on PATH.
const Variable = "ACCRETE_BROWSER"

// ErrNoBrowser is wrapped by the error of Start when there is nothing to start.
var ErrNoBrowser = errors.New("no browser")

// Start launches the browser with an empty profile. The context drives its first tab, and contexts
// made from it with chromedp.NewContext drive further ones. Calling stop ends the browser.
func Start(parent context.Context, limit time.Duration, extra ...chromedp.ExecAllocatorOption) (ctx context.Context, stop func(), err error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL2 on a machine with no GPU
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		// Each window would start renderers for an address bar that nobody sees.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"+
			"InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		chromedp.StartTimeout(limit),
	}, extra)
	program := os.Getenv(Variable)
	if program == "" {
		// Ubuntu lets Google's Chrome use its sandbox, but not a Chromium that was unpacked beside it,
		// which chromedp would find first.
		program, _ = exec.LookPath("google-chrome")
	}
	if program != "" {
		options = append(options, chromedp.ExecPath(program))
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(parent, options...)
	// chromedp logs the protocol events that it does not know, which is no fault of the page.
	ctx, stopTab := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {}))
	stop = func() {
		stopTab()
		stopAllocator()
	}
	if err = chromedp.Do(ctx); err == nil {
		return ctx, stop, nil
	}
	stop()
	switch missing := errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist); {
	case missing && program != "":
		err = fmt.Errorf("%w: %s is %q, which does not exist", ErrNoBrowser, Variable, program)
	case missing:
		err = fmt.Errorf("%w: install Chrome or Chromium (on Debian: sudo apt-get install chromium), "+
			"or name one in %s", ErrNoBrowser, Variable)
	case strings.Contains(err.Error(), "No usable sandbox"):
		err = fmt.Errorf("%s has no usable sandbox on this machine: install Google's Chrome or the system's own "+
			"Chromium, and name it in %s", cmp.Or(program, "the browser"), Variable)
	default:
		err = fmt.Errorf("%s did not start: %w", cmp.Or(program, "the browser"), err)
	}
	return nil, nil, err
}

// Inject has the tab run script at the start of every document from now on.
func Inject(ctx context.Context, script string) error {
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	return err
}

// Eval awaits an expression in the tab and decodes its value as encoding/json does. It does not
// count as a gesture of the user's.
func Eval[T any](ctx context.Context, expression string) (T, error) {
	var value T
	text, err := chromedp.Run(ctx, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise))
	if err == nil && len(text) > 0 {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}
