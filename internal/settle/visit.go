package settle

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/accrete-game/accrete/internal/chrome"
	"github.com/accrete-game/accrete/internal/spy"
)

// The ways in which a page can have nothing to watch. The error of Visit wraps one of them.
var (
	ErrNoPage     = errors.New("the page did not load")
	ErrNoGame     = errors.New("no game on the page")
	ErrNotStarted = errors.New("the game did not start")
)

// lateGame is how long after a page has loaded a framework may still add the game, or define it.
const lateGame = 10 * time.Second

// sighting is how far a page has got.
type sighting struct {
	Parsed, Loaded, Present, Defined, Frames bool
	Status                                   int
}

const look = `({
	parsed: document.readyState !== "loading",
	loaded: document.readyState === "complete",
	present: !!` + spy.Game + `,
	defined: !!customElements.get("accrete-game"),
	frames: !!document.querySelector("iframe"),
	status: performance.getEntriesByType("navigation")[0]?.responseStatus,
})`

// Visit opens a page with [spy.Script] in it, and waits up to limit for its first game to be ready. The
// rest of the page need not have loaded.
func Visit(ctx context.Context, url string, limit time.Duration) error {
	if err := chrome.Inject(ctx, spy.Script); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	navigation, err := chromedp.Call(ctx, page.Navigate, page.NavigateParams{URL: url})
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("%w: no answer in %v", ErrNoPage, limit)
	case err != nil:
		return fmt.Errorf("%w: %w", ErrNoPage, err)
	case navigation.ErrorText != "":
		return fmt.Errorf("%w: %s", ErrNoPage, navigation.ErrorText)
	}
	if err := findGame(ctx, limit); err != nil {
		return err
	}
	refusal, err := chrome.Eval[string](ctx, spy.Game+`.ready.then(() => "", (e) => e?.message || String(e))`)
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("%w: it was still loading after %v", ErrNotStarted, limit)
	case err != nil:
		return fmt.Errorf("%w: %w", ErrNotStarted, err)
	case refusal != "":
		return fmt.Errorf("%w: %s", ErrNotStarted, refusal)
	}
	return nil
}

func findGame(ctx context.Context, limit time.Duration) error {
	var last sighting
	for lastBusy := time.Now(); ctx.Err() == nil && time.Since(lastBusy) < lateGame; time.Sleep(pollEvery) {
		// A look fails while the page is being replaced by another.
		now, err := chrome.Eval[sighting](ctx, look)
		if err == nil {
			last = now
		}
		if now.Present && now.Defined {
			return nil
		}
		if now.Loaded && !now.Present && now.Status >= 400 {
			return fmt.Errorf("%w: the server answered with status %d", ErrNoPage, now.Status)
		}
		if !now.Loaded {
			lastBusy = time.Now()
		}
	}
	switch {
	case !last.Parsed:
		return fmt.Errorf("%w: it was still loading after %v", ErrNoPage, limit)
	case last.Present:
		return fmt.Errorf("%w: the page has an <accrete-game>, but accrete.js did not run; "+
			"check the address in its script tag", ErrNotStarted)
	case last.Frames:
		return fmt.Errorf("%w: it has no <accrete-game> of its own; "+
			"for a game in an iframe, give the frame's address", ErrNoGame)
	default:
		return fmt.Errorf("%w: it has no <accrete-game> element", ErrNoGame)
	}
}
