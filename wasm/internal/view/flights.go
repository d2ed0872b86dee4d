package view

import (
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

const (
	// flock is the most stones that are drawn of one flight.
	flock = 6
	// straggle is the share of a flight that has passed when its last stone sets out.
	straggle = .3
	// shatterSeconds is the longest that an effect in a tray lasts.
	shatterSeconds = .7
)

// A dispatch is what a merge did with its stones, kept until the stage has seen it.
type dispatch struct {
	game.Event
	step int
}

// A flight is stones on their way to a board's tray. Its times are steps of that board, so
// that it lands as they join the queue, even if the board that sent them runs ahead or behind.
type flight struct {
	x, y         float32 // of the merge, on the other board
	stones       int
	start, joins int
}

// noteStones takes note of an event that only a match of two seats has.
func (v *View) noteStones(e *game.Event, step int) {
	at, rock := pose{e.X, e.Y, 1, 0}, &v.frame.Skin.Rock
	switch e.Kind {
	case game.StonesSent, game.StonesCancelled:
		v.dispatches = append(v.dispatches, dispatch{*e, step})
	case game.StoneFell:
		v.effects.add(effect{kind: ripple, color: rock.Light, from: at, size: e.R, dx: e.R, life: .3})
	case game.Crumbled:
		v.effects.shatter(at, e.R, rock)
	default:
	}
}

// shatter breaks a stone into shards.
func (fx *effects) shatter(at pose, r float32, rock *art.Rock) {
	fx.add(effect{kind: melt, tier: game.Tier(art.Stone), from: at, size: r, life: .12})
	fx.add(effect{kind: dust, color: rock.Light, from: at, dy: r / 2, size: r, life: .55})
	const count = 6
	for i := range count {
		cos, sin := paint.Polar(1, (float32(i)+fx.dice.Roll(0, .8))*tau/count)
		far := r * fx.dice.Roll(1, 2.2)
		fx.add(effect{
			kind: shard, color: [...]paint.Color{rock.Shade, rock.Body, rock.Light}[i%3], from: pose{at.x + cos*r/2, at.y + sin*r/2, cos, sin},
			dx: cos * far, dy: sin*far + r/2, size: r * fx.dice.Roll(.35, .6), life: shatterSeconds * fx.dice.Roll(.7, 1),
		})
	}
}

// followStones starts the flights and the effects of what a seat's merges have done since the last frame.
func (s *Stage) followStones(seat int) {
	v, rival := s.setting.Views[seat], s.setting.Views[1-seat]
	for _, d := range v.dispatches {
		if d.Kind == game.StonesSent {
			s.flights[1-seat] = append(s.flights[1-seat], flight{d.X, d.Y, d.Stones, rival.game.Steps() - 1, d.step + game.StoneFlight})
			continue
		}
		// A bolt from the merge breaks the stones that it has cancelled.
		t, left := s.frame.trayOver(seat), v.game.Queued()
		x, y := s.frame.Places[seat].at(d.X, d.Y)
		for i := range min(d.Stones, flock) {
			at := t.slot(left+i, left+d.Stones)
			s.effects.add(effect{kind: bolt, color: s.frame.Theme.Gold, from: pose{x: x, y: y}, dx: at.x - x, dy: at.y - y, size: t.Scale, life: .4})
			s.effects.shatter(at, slotRadius*t.Scale, &s.frame.Skin.Rock)
		}
		v.restAt = max(v.restAt, v.clock+shatterSeconds+longestFrame)
	}
	v.dispatches = v.dispatches[:0]
}

// drawStones draws the stones that fly to a seat, and those in its tray.
func (s *Stage) drawStones(seat int, still bool) {
	v, t := s.setting.Views[seat], s.frame.trayOver(seat)
	g, flights := v.game, s.flights[seat]
	for _, volley := range g.Volleys() {
		// After a jump the merge was not seen, and the stones come from the middle of its board.
		if volley.Joins > g.Steps() && !slices.ContainsFunc(flights, func(f flight) bool { return f.joins == volley.Joins }) {
			flights = append(flights, flight{v.mode.Width / 2, v.mode.Height / 2, volley.Stones, volley.Joins - game.StoneFlight, volley.Joins})
		}
	}
	coming, flying := 0, flights[:0]
	for _, f := range flights {
		if f.joins > g.Steps() {
			coming, flying = coming+f.stones, append(flying, f)
		}
	}
	s.flights[seat] = flying
	t.draw(&s.frame, g, coming, still)
	if still {
		return
	}
	nth, all := g.Queued(), g.Queued()+coming
	for i := range flying {
		f := &flying[i]
		share := (float32(g.Steps()-1-f.start) + v.alpha) / float32(f.joins-f.start)
		shown := min(f.stones, flock)
		for stone := range shown {
			late := straggle * float32(stone) / float32(max(shown-1, 3))
			s.drawFlying(f, 1-seat, t.slot(nth+stone, all), slotRadius*t.Scale, (share-late)/(1-late), stone)
		}
		nth += f.stones
	}
}

// drawFlying draws the nth stone of a flight that has come a share of its way, with a tail in its sender's colour.
func (s *Stage) drawFlying(f *flight, sender int, to pose, endRadius, share float32, nth int) {
	if share <= 0 {
		return
	}
	from, pen := &s.frame.Places[sender], &s.frame.Marks
	x0, y0 := from.at(f.x, f.y)
	// It is thrown up, and curves over into the tray. Each stone of a flock takes a lane of its own.
	bendX, bendY := lerp(x0, to.x, .3*float32(nth%3)-.05), to.y-float32(nth%2)*4*endRadius
	along := func(t float32) (x, y float32) {
		t = max(t, 0)
		t = lerp(t, t*t*(3-2*t), .6)
		return lerp(lerp(x0, bendX, t), lerp(bendX, to.x, t), t), lerp(lerp(y0, bendY, t), lerp(bendY, to.y, t), t)
	}
	x, y := along(share)
	r := lerp(s.setting.Mode.StoneRadius*from.Scale, endRadius, share) * overshoot(min(.2+5*share, 1))
	tailX, tailY := along(share - .11*min(6*(1-share), 1))
	hull := &s.frame.Theme.Hulls[sender]
	pen.Line(x, y, tailX, tailY, r*.85, hull.Bottom).Taper(.95).Blur(r*.25).Alpha(.5).Without(x, y, r*.9, r*.9)
	pen.Line(x, y, lerp(x, tailX, .7), lerp(y, tailY, .7), r*.35, paint.White).Taper(1).Blur(r*.15).Alpha(.7).Without(x, y, r*.9, r*.9)
	cos, sin := paint.Polar(1, float32(nth)*2.4+7*(1-share))
	s.frame.Loose = append(s.frame.Loose, Piece{x, y, r, cos, sin, float32(art.Stone), float32(nth % art.StoneLooks), max(1-5*share, 0)})
}
