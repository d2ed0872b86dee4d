package check

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/accrete-game/accrete/internal/check/judge"
)

// stepsInALook is how many steps the scene takes for the pictures of one look.
const stepsInALook = 2

// sight is what screenshots show of the game.
type sight struct {
	visible, pixels judge.Condition
	screenshot      []byte
	moved           bool // the board did not stay in its place for the pictures
}

func (s sight) conditions() []judge.Condition {
	if s.visible.Fault != "" {
		return []judge.Condition{s.visible}
	}
	return []judge.Condition{s.visible, s.pixels}
}

// look photographs the scene as it stands. Something may be passing over the board, so a fault counts
// only if it stays.
func (t *tab) look(world judge.World) (seen sight, err error) {
	_, err = call[any](t, fmt.Sprintf("check.watch.stand(%d)", tries*stepsInALook))
	for try := 0; try < tries && err == nil; try++ {
		time.Sleep(time.Duration(try) * retryPause)
		if seen, err = t.lookOnce(world); err == nil && judge.Faults(seen.conditions()) == nil {
			return seen, nil
		}
	}
	if err == nil && seen.moved {
		err = errors.New("the page keeps moving the game")
	}
	if err != nil {
		return seen, fmt.Errorf("the game could not be photographed: %w", err)
	}
	return seen, nil
}

// rect is a box in the viewport, in CSS pixels.
type rect struct{ X, Y, Width, Height float64 }

// drawing is what the game last drew.
type drawing struct {
	Bodies packed
	Areas  [][4]float64
}

func (t *tab) lookOnce(world judge.World) (sight, error) {
	var seen sight
	place, err := call[rect](t, `check.look.prepare()`)
	if err != nil {
		return seen, err
	}
	var photos judge.Photos
	if photos.Corners, err = t.corners(place); err != nil {
		return seen, err
	}
	var drawn drawing
	for _, shot := range []struct {
		script  string
		picture *image.Image
	}{{"flood(0)", &photos.Black}, {"flood(1)", &photos.White}, {"draw(false)", &photos.Empty}, {"draw(true)", &photos.Full}} {
		if drawn, err = call[drawing](t, "check.look."+shot.script); err != nil {
			return seen, err
		}
		if seen.screenshot, err = t.screenshot(t.Timeout); err != nil {
			return seen, err
		}
		now, placeErr := call[rect](t, `check.look.pin()`)
		if *shot.picture, err = png.Decode(bytes.NewReader(seen.screenshot)); err != nil || placeErr != nil {
			return seen, errors.Join(err, placeErr)
		}
		seen.moved = seen.moved || now != place
	}
	photos.Bodies, photos.Areas = drawn.Bodies.discs(), drawn.Areas
	if photos.Cover, err = call[string](t, `check.look.cover()`); err != nil {
		return seen, err
	}
	seen.visible, seen.pixels = photos.Visibility(), photos.Pixels(world)
	return seen, nil
}

// corners returns those of the canvas, whatever CSS transforms it is under. The page may have scrolled
// since the canvas was at place, so only their shape is taken from the browser.
func (t *tab) corners(place rect) (corners [4]mgl64.Vec2, err error) {
	if place.Width == 0 || place.Height == 0 {
		return corners, nil
	}
	quads, err := within(t, t.Timeout, func(ctx context.Context) ([]dom.Quad, error) {
		canvas, err := chromedp.Run(ctx, chromedp.Evaluate[*runtime.RemoteObject](theCheck+`.look.canvas()`))
		if err != nil {
			return nil, err
		}
		got, err := chromedp.Call(ctx, dom.GetContentQuads, dom.GetContentQuadsParams{ObjectID: canvas.ObjectID})
		return got.Quads, err
	})
	if err != nil || len(quads) == 0 {
		return corners, err
	}
	q := quads[0]
	left, top := min(q[0], q[2], q[4], q[6]), min(q[1], q[3], q[5], q[7])
	for i := range corners {
		corners[i] = mgl64.Vec2{place.X + q[2*i] - left, place.Y + q[2*i+1] - top}
	}
	return corners, nil
}
