package view

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

const (
	tau = 2 * math.Pi

	// maxEffects bounds the cost of a frame, however many pieces merge.
	maxEffects = 256
	// smallMerge is the radius, in units of marks, below which a merge gets
	// one twinkle and no more: there are hundreds of those a second.
	smallMerge = 1.5
	// longChain is where a chain's display stops growing.
	longChain = 6
)

type effectKind uint8

const (
	melt    effectKind = iota // a merged piece slides into its child
	bloom                     // light
	ripple                    // a ring that widens
	rays                      // a sun's beams
	crumb                     // a round spark
	twinkle                   // a pointed one
	shard                     // of a stone
	dust                      // that a stone leaves
	bolt                      // from a merge to a stone that it cancels
)

// effect is something that plays out once. How it looks follows from its age alone.
type effect struct {
	kind      effectKind
	color     paint.Color
	tier      game.Tier // of a melt
	piece     uint32    // that it stays with; 0 for none
	from      pose
	dx, dy    float32
	size      float32
	age, life float32 // seconds
}

type effects struct {
	supernova supernova

	labels []label
	live   []effect
	dice   paint.Dice
	mode   *game.Mode
}

// chainColors heat up along a chain.
var chainColors = [longChain]paint.Color{0xffffff, 0xffe86b, 0xffb347, 0xff8ab5, 0xd9a0ff, 0x7df5ff}

func (fx *effects) clear(m *game.Mode) {
	*fx = effects{live: fx.live[:0], labels: fx.labels[:0], mode: m}
}

func (fx *effects) add(e effect) {
	if len(fx.live) < maxEffects {
		fx.live = append(fx.live, e)
	}
}

// merge starts the effects of a merge. A parent is nil if it was never drawn.
func (fx *effects) merge(e *game.Event, skin *art.Skin, parents ...*track) {
	u, at, color := unit(fx.mode), pose{e.X, e.Y, 1, 0}, skin.Sprites[e.Tier].Color
	if e.R < smallMerge*u {
		if len(fx.live) < maxEffects/3 {
			fx.add(effect{kind: twinkle, color: paint.White, from: at, dy: e.R, size: e.R * 1.2, life: .3})
		}
		return
	}
	// A pour goes on against the clock, so nothing may darken it.
	summit, melting := e.Vanished && !fx.mode.Repeats, float32(.13)
	if summit {
		melting = collapseSeconds
	}
	for _, t := range parents {
		if t != nil {
			fx.add(effect{kind: melt, tier: t.tier, from: t.last, dx: e.X - t.last.x, dy: e.Y - t.last.y, size: fx.mode.Radii[t.tier], life: melting})
		}
	}
	if summit {
		fx.explode(e, skin)
		fx.tally(e, gold)
		return
	}
	link := min(max(e.Chain, 1), longChain)
	heat, hot := float32(link-1), chainColor(link)
	if int(e.Tier) == Tiers-1 {
		fx.sunrise(skin, e.ID, at, e.R)
	}
	fx.add(effect{kind: bloom, color: color, from: at, size: e.R*1.5 + 4*u, life: .35})
	fx.add(effect{kind: ripple, color: hot, from: at, size: e.R, dx: e.R*.35 + (3+1.5*heat)*u, life: .4})
	fx.burst(at, e.R, (8+2*heat)*u+e.R*.3, 9+int(e.Tier)+2*link, .6, color, hot)
	fx.tally(e, hot)
}

// swap marks the held piece's trade with the reserve.
func (fx *effects) swap(held Piece, c paint.Color) {
	fx.add(effect{kind: ripple, color: c, from: pose{x: held.X, y: held.Y}, size: held.R, dx: 4 * unit(fx.mode), life: .3})
}

// burst throws sparks outward from the edge of a circle.
func (fx *effects) burst(at pose, r, reach float32, count int, life float32, a, b paint.Color) {
	u, start := unit(fx.mode), fx.dice.Roll(0, tau)
	for i := range count {
		cos, sin := paint.Polar(1, start+(float32(i)+fx.dice.Roll(0, .7))*tau/float32(count))
		far, size := reach*fx.dice.Roll(.45, 1), min(.7*u+r*.045, r*.2)*fx.dice.Roll(.7, 1.3)
		e := effect{
			kind: crumb, color: a, from: pose{at.x + cos*r*.9, at.y + sin*r*.9, cos, sin},
			dx: cos * far, dy: sin * far, size: size, life: life * fx.dice.Roll(.75, 1.2),
		}
		if i%2 == 0 {
			e.kind, e.color, e.size = twinkle, b, size*2.4
		}
		fx.add(e)
	}
}

// sunrise celebrates the top tier.
func (fx *effects) sunrise(skin *art.Skin, piece uint32, at pose, r float32) {
	reach := 3.4 * r
	fx.add(effect{kind: bloom, color: gold, from: at, size: reach, life: 1.6})
	fx.add(effect{kind: rays, color: gold, piece: piece, from: at, size: r, dx: reach, life: 2.2})
	for i := float32(0); i < 3; i++ {
		fx.add(effect{kind: ripple, color: gold, from: at, size: r, dx: r * (1.6 - .4*i), age: -.2 * i, life: .9})
	}
	for tier := range Tiers {
		fx.burst(at, r, reach*.7, 6, 2, skin.Sprites[tier].Color, chainColors[tier%longChain])
	}
}

// advance ages the effects and drops those that are done. Reduced motion keeps only the labels and a supernova.
func (fx *effects) advance(seconds float32, reduced bool) {
	fx.supernova.left = max(0, fx.supernova.left-seconds)
	for i := range fx.live {
		fx.live[i].age += seconds
	}
	for i := range fx.labels {
		fx.labels[i].age += seconds
	}
	fx.live = slices.DeleteFunc(fx.live, func(e effect) bool { return reduced || e.age >= e.life })
	fx.labels = slices.DeleteFunc(fx.labels, func(l label) bool { return l.age >= labelSeconds })
}
