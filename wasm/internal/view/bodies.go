package view

import (
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

const (
	winceSpeed   = 55 // units/s of closing speed
	winceSeconds = .35
	joySeconds   = .9
	flashSeconds = .22 // of the white in which a merged piece is born
	worryShare   = .1  // of the ceiling's height: this near the line, a piece worries
)

type pose struct{ x, y, cos, sin float32 }

func poseOf(b *physics.Body) pose {
	if b.Cos == 0 && b.Sin == 0 {
		return pose{b.X, b.Y, 1, 0}
	}
	return pose{b.X, b.Y, b.Cos, b.Sin}
}

// track is what the view remembers of one piece.
type track struct {
	id           uint32
	tier         game.Tier
	mood         art.Mood
	before, last pose    // at the last two steps
	until        float64 // when the mood passes, by the view's clock
}

// follow brings the tracks up to date. IDs ascend in both lists and new pieces
// come last, so one walk matches them, in place.
func (v *View) follow(g *game.Game) {
	bodies, pieces, known := g.Bodies(), g.Pieces(), len(v.tracks)
	tracks := slices.Grow(v.tracks, max(len(pieces)-known, 0))[:max(known, len(pieces))]
	old := 0
	for i := range pieces {
		p, t, now := &pieces[i], &tracks[i], poseOf(&bodies[i])
		for old < known && tracks[old].id < p.ID {
			old++
		}
		switch {
		case old == known || tracks[old].id != p.ID:
			*t, old = track{id: p.ID, tier: p.Tier, last: now}, known
		case old != i:
			*t = tracks[old]
		}
		t.before, t.last = t.last, now
	}
	v.tracks = tracks[:len(pieces)]
}

// track finds a piece's track, or returns nil.
func (v *View) track(id uint32) *track {
	i, found := slices.BinarySearchFunc(v.tracks, id, func(t track, id uint32) int { return int(t.id) - int(id) })
	if !found {
		return nil
	}
	return &v.tracks[i]
}

// react sets the faces of the pieces in an event.
func (v *View) react(e *game.Event) {
	switch {
	case e.Kind == game.Merged:
		v.feel(e.ID, art.Joy, joySeconds)
	case e.Kind == game.Hit && e.Speed >= winceSpeed:
		v.feel(e.ID, art.Wince, winceSeconds)
		v.feel(e.A, art.Wince, winceSeconds)
	}
}

// feel gives a piece a passing mood. Nothing spoils joy.
func (v *View) feel(id uint32, mood art.Mood, seconds float64) {
	t := v.track(id)
	if t == nil || t.tier == game.NoTier || t.mood == art.Joy && v.clock < t.until {
		return
	}
	t.mood, t.until = mood, v.clock+seconds
	v.restAt = max(v.restAt, t.until)
}

// placeBodies fills the frame's bodies, and reports whether the pile is near the line.
func (v *View) placeBodies(g *game.Game, m Moment) (crowded bool) {
	bodies, pieces, tracks := g.Bodies(), g.Pieces(), v.tracks
	out := slices.Grow(v.frame.Bodies[:0], len(bodies))[:len(bodies)]
	v.frame.Bodies = out
	playable, worryAt := v.mode.Deals(), v.mode.Line-worryShare*(v.mode.Height-v.mode.Attractor.Y)
	ending, alarm := endingMood(g, m.Verdict), alarm(g, m.ReducedMotion)
	if ending == art.Calm && v.effects.supernova.cheering() {
		ending = art.Joy
	}

	for i := range bodies {
		b, p := &bodies[i], &pieces[i]
		at, mood, flash := poseOf(b), ending, float32(0)
		// A piece that could lie no lower, such as a sun on the core, has nothing to fear.
		if y := v.mode.Altitude(b.X, b.Y); playable && p.Landed && y+b.R > worryAt && (y-b.R > v.mode.Core+1 || p.Above > 0) {
			crowded = true
			if mood == art.Calm {
				mood = art.Worry
			}
			if p.Above > 0 {
				flash = -alarm
			}
		}
		for len(tracks) > 0 && tracks[0].id < p.ID {
			tracks = tracks[1:]
		}
		if len(tracks) > 0 && tracks[0].id == p.ID {
			t := &tracks[0]
			if m.Alpha >= 1 {
				t.before = at // so that a game that wakes does not step back
			} else {
				at = t.before.toward(at, m.Alpha)
			}
			if left := float32(t.until - v.clock); left > 0 {
				mood = t.mood
				if mood == art.Joy && !m.ReducedMotion {
					flash = max(0, 1-(joySeconds-left)/flashSeconds) * .8
				}
			}
		}
		strip := int(p.Tier)
		if v.mode.IsStone(p.Tier) {
			strip, mood = art.Stone, art.Mood(p.ID%art.StoneLooks)
		} else if p.Tier == game.NoTier {
			// The square breaks up the stripes that rows of balls would make.
			strip, mood = art.Ball, art.Mood((p.ID+p.ID*p.ID/61)%art.Moods)
		}
		out[i] = Piece{at.x, at.y, b.R, at.cos, at.sin, float32(strip), float32(mood), flash}
	}
	return crowded
}

// endingMood is every face's once the game or the round is over: it was lost, or it ran its course.
func endingMood(g *game.Game, verdict Verdict) art.Mood {
	switch {
	case verdict == Won:
		return art.Joy
	case verdict == Lost:
		return art.Dazed
	case !g.Over():
		return art.Calm
	case g.Danger() >= 1:
		return art.Dazed
	default:
		return art.Joy
	}
}

func (p pose) toward(q pose, t float32) pose {
	return pose{between(p.x, q.x, t), between(p.y, q.y, t), lerp(p.cos, q.cos, t), lerp(p.sin, q.sin, t)}
}

func lerp(a, b, t float32) float32 { return a + (b-a)*t }

// between is a lerp that rounding cannot carry past either end, and so past a wall.
func between(a, b, t float32) float32 {
	x := lerp(a, b, t)
	if x < a && x < b || x > a && x > b {
		return b
	}
	return x
}
