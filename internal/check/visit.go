package check

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/accrete-game/accrete/internal/chrome"
)

// The ways in which a page can have nothing to watch. The error of a [Result] then wraps one of them.
var (
	ErrNoPage     = errors.New("the page did not load")
	ErrNoGame     = errors.New("no game on the page")
	ErrNotStarted = errors.New("the game did not start")
)

// lateGame is how long after a page has loaded a framework may still add the game, or define it.
const lateGame = 10 * time.Second

const pollEvery = 50 * time.Millisecond

// sighting is how far a page has got.
type sighting struct {
	Parsed, Loaded, Present, Defined, Frames bool
	Status                                   int
}

// visit opens the page, and waits for its first game to be ready. The rest of the page need not have
// loaded.
func (t *tab) visit() error {
	if err := t.prepare(); err != nil {
		return err
	}
	limit := t.Timeout
	ctx, cancel := context.WithTimeout(t.ctx, limit)
	defer cancel()
	navigation, err := chromedp.Call(ctx, page.Navigate, page.NavigateParams{URL: t.URL})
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
	refusal, err := chrome.Eval[string](ctx, theCheck+`.visit.awaitGame()`)
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("%w: it was still loading after %v", ErrNotStarted, limit)
	case err != nil:
		return fmt.Errorf("%w: %w", ErrNotStarted, err)
	case refusal != "":
		return fmt.Errorf("%w: %s", ErrNotStarted, refusal)
	}
	t.ready = time.Now()
	return nil
}

func findGame(ctx context.Context, limit time.Duration) error {
	var last sighting
	for lastBusy := time.Now(); ctx.Err() == nil && time.Since(lastBusy) < lateGame; time.Sleep(pollEvery) {
		// A look fails while the page is being replaced by another.
		now, err := chrome.Eval[sighting](ctx, theCheck+`.visit.sighting()`)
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
