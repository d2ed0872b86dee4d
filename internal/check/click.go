package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/accrete-game/accrete/internal/check/judge"
)

var errMissed = errors.New("the page keeps moving the game from under the pointer")

// click starts a game, and clicks on its board with the browser's own mouse.
func (t *tab) click() (judge.Condition, error) {
	c := judge.Condition{Name: "a click drops a piece"}
	var err error
	for try := range tries {
		time.Sleep(time.Duration(try) * retryPause)
		if c.Fault, err = t.clickOnce(); !errors.Is(err, errMissed) && c.Fault == "" || t.broken {
			break
		}
	}
	if err != nil {
		return c, fmt.Errorf("the click could not be made: %w", err)
	}
	return c, nil
}

func (t *tab) clickOnce() (fault string, err error) {
	aim, err := call[struct {
		Free  bool
		X, Y  float64
		Cover string
	}](t, `check.click.aim()`)
	if err != nil {
		return "", err
	}
	if !aim.Free {
		return "no click can reach the board: " + cmp.Or(aim.Cover, "the page around it") + " would take it", nil
	}
	if _, err := within(t, t.Timeout, func(ctx context.Context) (chromedp.Void, error) {
		return chromedp.Run(ctx, chromedp.MouseClickXY(aim.X, aim.Y))
	}); err != nil {
		return "", err
	}
	switch got, err := call[struct{ Missed, Dropped bool }](t, `check.click.outcome()`); {
	case errors.Is(err, errLeft):
		t.broken = true
		return "a click on the board left the page", nil
	case err != nil || got.Dropped:
		return "", err
	case got.Missed:
		return "", errMissed
	default:
		return fmt.Sprintf("a click on the board, at (%.0f, %.0f) in the viewport, dropped nothing", aim.X, aim.Y), nil
	}
}
