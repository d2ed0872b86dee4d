// Package view turns a game into what one frame draws: an instance for each
// body, the held piece, and a list of shapes for the guides and effects.
//
// It only reads the game, so no effect can change the simulation, and it knows
// nothing of WebGL, so it is tested natively.
//
//	v.Reset(g)              // a new board
//	g.Step(); v.Observe(g)  // each step
//	draw(v.Frame(g, now))   // each frame, for as long as v.Animating() or the game runs
package view

import (
	"cmp"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// Tiers is how many tiers have art.
const Tiers = len(art.Sprites)

// longestFrame, in seconds, keeps a stall from skipping an effect.
const longestFrame = .1

// Piece is one instance for the piece shader.
type Piece struct {
	X, Y, R  float32
	Cos, Sin float32
	Strip    float32 // in the atlas
	Mood     float32
	Flash    float32 // toward white at 1, toward red at -1
}

// Frame is everything to draw, back to front.
type Frame struct {
	Camera  Camera
	Skin    *art.Skin
	Theme   *art.Theme // one of the skin's
	Well    art.Well
	Atlas   art.Atlas
	Scenery *game.Mode // whose obstacles lie on the sky, see PaintScenery; nil for none
	Bodies  []Piece    // in the game's order
	Second  []Piece    // the second seat's bodies
	Places  [2]Place   // of two boards, by seat
	Loose   []Piece    // what is no body: the held piece, and pairs melting into a merge
	Marks   paint.Pen
}

// Paired reports whether the frame shows two boards.
func (f *Frame) Paired() bool { return f.Places[0].Scale > 0 }

// Moment is what a frame depends on beside the game.
type Moment struct {
	Alpha         float32 // how far from the step before to the last one; 1 is the true state, bit for bit
	Seconds       float32 // since the last frame; drives effects alone
	Aim           float32
	Hand          bool // whether to show the held piece and its guide
	Hint          float32
	Hinted        bool
	Skin          *art.Skin // nil for the default
	Dark          bool
	ReducedMotion bool
	Seat          int
	Verdict       Verdict
}

// View remembers what drawing needs between steps.
type View struct {
	frame   Frame
	mode    *game.Mode
	game    *game.Game          // as last drawn
	window  Rect                // the share of the canvas that shows the board
	radii   [art.Strips]float32 // of what this board can hold; 0 for the rest
	reserve game.Tier           // as last drawn
	strikes []strike
	tracks  []track
	effects effects
	saucer  saucer
	blaze   blaze
	clock   float64 // seconds of drawing
	restAt  float64 // when the last face is calm again

	// In a match of two seats:
	alpha      float32 // as last drawn
	dispatches []dispatch
	jumped     bool // whether it was reset since the stage last looked
	verdict    Verdict
	verdictAt  float64 // when that was given
}

// New returns a view with no board.
func New() *View {
	v := &View{frame: Frame{Skin: art.Default, Theme: &art.Default.Light}, window: wholeCanvas}
	v.effects.live, v.effects.labels = make([]effect, 0, maxEffects), make([]label, 0, maxLabels)
	v.Resize(1, 1)
	return v
}

// Reset shows a board that did not follow from the last one.
func (v *View) Reset(g *game.Game) {
	v.mode, v.reserve, v.tracks, v.restAt = g.Mode(), g.Reserve(), v.tracks[:0], v.clock
	v.saucer, v.blaze, v.frame.Well = saucer{}, blaze{}, wellOf(v.mode)
	v.effects.clear(v.mode)
	v.frame.Scenery, v.strikes = sceneryOf(v.mode), v.strikes[:0]
	v.dispatches, v.jumped, v.verdict = v.dispatches[:0], true, unseen
	v.follow(g)

	v.radii = [art.Strips]float32{}
	v.radii[art.Stone] = v.mode.StoneRadius
	tiered, bodies := v.mode.Deals(), g.Bodies()
	for i, p := range g.Pieces() {
		if p.Tier != game.NoTier {
			tiered = true
		} else if !v.mode.IsStone(p.Tier) {
			v.radii[art.Ball] = max(v.radii[art.Ball], bodies[i].R)
		}
	}
	if tiered {
		copy(v.radii[:Tiers], v.mode.Radii)
	}
	v.Resize(v.frame.Camera.Width, v.frame.Camera.Height)
}

// Observe takes note of the step that the game has just run.
func (v *View) Observe(g *game.Game) {
	if g.Mode() != v.mode {
		v.Reset(g)
	}
	events := g.Events()
	for i := range events {
		if e := &events[i]; e.Kind == game.Merged {
			v.effects.merge(e, v.frame.Skin, v.track(e.A), v.track(e.B))
			v.multiply(e)
		}
	}
	v.follow(g)
	for i := range events {
		v.noteStones(&events[i], g.Steps())
		if v.react(&events[i]); events[i].Obstacle != nil {
			v.strike(&events[i])
		}
	}
	for i := range v.effects.live {
		if e := &v.effects.live[i]; e.piece != 0 {
			if t := v.track(e.piece); t != nil {
				e.from = t.last
			}
		}
	}
}

// Resize sets the size of the board, in device pixels.
func (v *View) Resize(width, height int) {
	var boxWidth, boxHeight float32 = 1, 1
	if v.mode != nil {
		boxWidth, boxHeight = v.mode.Width, v.mode.Height
	}
	v.frame.Camera = NewCamera(boxWidth, boxHeight, max(width, 1), max(height, 1))
	var diameters [art.Strips]float32
	for i, r := range v.radii {
		diameters[i] = 2 * r / v.frame.Camera.Pixel
	}
	if v.mode != nil && v.frame.Skin.Dropper.Place != "" {
		diameters[art.Dropper] = 2 * dropperWidth * unit(v.mode) / v.frame.Camera.Pixel
	}
	v.frame.Atlas = art.NewAtlas(&diameters)
}

// ToWorld converts a pointer's place, as fractions of the canvas from its top left.
func (v *View) ToWorld(u, w float32) (x, y float32) {
	return v.frame.Camera.toWorld((u-v.window.X)/v.window.W, (w-v.window.Y)/v.window.H)
}

// Frame builds what to draw now. It is valid until the next call.
func (v *View) Frame(g *game.Game, m Moment) *Frame {
	if g.Mode() != v.mode {
		v.Reset(g)
	}
	seconds := min(m.Seconds, longestFrame)
	v.game, v.alpha, v.clock = g, m.Alpha, v.clock+float64(seconds)

	f := &v.frame
	if skin := cmp.Or(m.Skin, art.Default); skin != f.Skin {
		f.Skin = skin
		v.Resize(f.Camera.Width, f.Camera.Height)
	}
	f.Theme = f.Skin.Theme(m.Dark)
	f.Loose = f.Loose[:0]
	f.Marks.Clear()
	v.markStrikes(seconds, m.ReducedMotion)
	crowded := v.placeBodies(g, m)
	v.markCrowns()
	if v.mode.Deals() {
		v.markLine(g, crowded, m.ReducedMotion)
	}
	if v.mode.Core > 0 {
		v.markCore(m.ReducedMotion)
	}
	v.saucer.moving = false
	if m.Hand && g.Held() != game.NoTier && !g.Over() && m.Verdict == Undecided {
		v.markHand(g, m)
	}
	v.markVerdict(m)
	v.effects.advance(seconds, m.ReducedMotion)
	v.effects.draw(f, m.ReducedMotion)
	return f
}

// Animating reports whether the next frame would differ even if the game did not.
func (v *View) Animating() bool {
	return len(v.effects.live)+len(v.effects.labels)+len(v.strikes) > 0 || v.effects.supernova.left > 0 ||
		v.clock < v.restAt || v.saucer.moving
}
