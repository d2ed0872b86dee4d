package app

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/wasm/internal/live"
	"github.com/accrete-game/accrete/wasm/internal/view"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

// longestFrame is the most milliseconds that one frame lets pass for hands and effects.
const longestFrame = 100

// display is the canvas: it draws the table when that has changed, and only then.
type display struct {
	host  Host
	table *table
	stage view.Stage
	skin  *art.Skin

	width, height       int // in device pixels
	dark, reducedMotion bool
	hidden, contextLost bool

	lastFrame float64 // its time in milliseconds, or 0 if none was asked for since
}

func (d *display) usable() bool { return d.table.match != nil && !d.hidden && !d.contextLost }

// needsFrame stops the clock if it reports false.
func (d *display) needsFrame() bool {
	t := d.table
	if d.usable() && (t.stale || slices.ContainsFunc(t.seats(), (*live.Seat).Stale) || !t.halted() && t.match.Moving()) {
		return true
	}
	if d.lastFrame = 0; t.match != nil {
		t.match.Stop()
	}
	return false
}

func (d *display) frame(now float64) {
	t := d.table
	if !d.usable() {
		return
	}
	var seconds float32
	if !t.halted() {
		if d.lastFrame != 0 {
			seconds = float32(min(max(0, now-d.lastFrame), longestFrame) / 1000)
		}
		t.advance(seconds)
		t.match.Frame(now, seconds, d.host.Now)
	}
	d.lastFrame, t.stale = now, false
	picture := d.picture(d.width, d.height, d.moment(seconds))
	if t.reshaped {
		// The canvas takes its new shape after this frame, and drawing in the
		// old one would bake the art twice.
		t.reshaped, t.stale = false, true
	} else if d.width > 0 && d.height > 0 {
		d.host.Draw(picture)
	}
}

// picture builds a frame of every seat, for a canvas of that size.
func (d *display) picture(width, height int, look view.Moment) *view.Frame {
	t, m := d.table, d.table.match
	d.stage.Set(view.Setting{Views: t.views, Mode: t.seat.Game.Mode(), Mine: t.mine, Width: width, Height: height})
	return d.stage.Frame(m.Match, look, func(seat int, look view.Moment) *view.Frame { return m.Seat(seat).Picture(look) })
}

func (d *display) moment(seconds float32) view.Moment {
	return view.Moment{Seconds: seconds, Hand: true, Skin: d.skin, Dark: d.dark, ReducedMotion: d.reducedMotion}
}

// Resize draws at once, because the page is about to show the canvas in its new shape.
func (d *display) Resize(width, height int) {
	d.width, d.height = width, height
	if width <= 0 || height <= 0 {
		return
	}
	d.table.stale, d.table.reshaped = true, false
	if d.usable() {
		d.host.Draw(d.picture(width, height, d.moment(0)))
	}
}

func (d *display) SetLook(dark, reducedMotion bool) {
	d.table.stale = d.table.stale || dark != d.dark || reducedMotion != d.reducedMotion
	d.dark, d.reducedMotion = dark, reducedMotion
}

func (d *display) SetHidden(hidden bool) { d.obscure(&d.hidden, hidden) }

func (d *display) SetContextLost(lost bool) { d.obscure(&d.contextLost, lost) }

// obscure sets a reason for which the player cannot see the board.
func (d *display) obscure(reason *bool, on bool) {
	d.table.stale = d.table.stale || on != *reason
	if *reason = on; on {
		d.table.interrupt()
		if m := d.table.match; m != nil {
			m.WaitForPlayer()
		}
	}
}

func (d *display) Picture(width int) error {
	if d.contextLost {
		return unavailable("the WebGL context is lost")
	}
	t := d.table
	mode, look := t.seat.Game.Mode(), d.moment(0)
	look.Hand = false
	shown, replay := t.match.Steps(), t.match.Replay()
	if replay != nil {
		t.match.Seek(replay.Len())
	}
	t.match.Stop() // so that the bodies stand where the last step left them
	for i, seat := range t.seats() {
		t.views[i].Reset(seat.Game)
	}
	w, h, _ := view.Arrange(mode, false, t.mine)
	d.host.Picture(d.picture(width, int(math.Round(float64(width)*float64(h/w))), look))
	if replay != nil {
		t.match.Seek(shown)
	}
	d.Resize(d.width, d.height)
	return nil
}
