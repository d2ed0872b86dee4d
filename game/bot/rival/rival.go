// Package rival has the bots that play Versus.
//
// A bot sees only what a player sees, and its whole life is counted in steps: it
// watches its last drop, thinks, moves its hand and lets go. So it makes the same
// moves on every machine. One that is slow makes the match's clock wait:
//
//	for bot.Late(g) {
//		bot.Think(100) // or draw a frame, and come back
//	}
//	bot.Step(g, do)
//	match.Step()
package rival

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
)

// A Skill is how well and how fast a bot plays.
type Skill struct {
	bot.Options
	// It spends these steps on each drop, in this order. Watch varies by a quarter either way.
	Watch, Think, Reach int
	// Wobble is how far, in units, its hand may miss.
	Wobble float32
}

// Skills are those of the three bots.
var Skills = [...]Skill{
	game.Easy:   {Options: bot.Options{Budget: 3000, Aims: 3, EngineOnly: true}, Watch: 100, Think: 30, Reach: 45, Wobble: 16},
	game.Normal: {Options: bot.Options{Budget: 3000, Aims: 9, EngineOnly: true}, Watch: 45, Think: 25, Reach: 30, Wobble: 1},
	game.Hard:   {Options: bot.Options{Budget: 8000, Aims: 17, Swap: true, EngineOnly: true}, Watch: 30, Think: 30, Reach: 20},
}

// A Bot plays one seat.
type Bot struct {
	skill Skill
	seat  int
	stage stage
	until int // the step at which the stage ends

	future   game.Game // the board as it will be at the drop
	ahead    int       // steps that it has still to run
	search   bot.Search
	thinking bool

	aim, from, to float32
}

type stage int

const (
	resting stage = iota // with no piece to drop
	watching
	thinking
	reaching
)

// New makes a bot for a seat of a mode.
func New(skill Skill, m *game.Mode, seat int) *Bot {
	skill.Swap = skill.Swap && m.Reserve
	return &Bot{skill: skill, seat: seat, aim: m.FirstAim()}
}

// Aim is where its hand is.
func (b *Bot) Aim() float32 { return b.aim }

// Reset drops its plan, for a board that has changed other than by a step.
func (b *Bot) Reset() { b.stage, b.thinking = resting, false }

// Thinking reports whether [Bot.Think] has work to do.
func (b *Bot) Thinking() bool { return b.thinking }

// Late reports whether it has to finish thinking before the next [Bot.Step].
func (b *Bot) Late(g *game.Game) bool { return b.thinking && g.Steps() >= b.until }

// Think simulates at most that many steps.
func (b *Bot) Think(steps int) {
	for ; b.thinking && steps > 0 && b.ahead > 0; steps-- {
		if !b.future.MustDrop() {
			b.future.Step()
		}
		if b.ahead--; b.ahead == 0 {
			b.search.Start(&b.future, b.skill.Options)
		}
	}
	b.thinking = b.thinking && (b.ahead > 0 || !b.search.Run(steps))
}

// Step comes before each step of the match, and makes the bot's actions through do.
func (b *Bot) Step(g *game.Game, do func(kind game.ActionKind, aim float32) bool) {
	s, now := &b.skill, g.Steps()
	switch {
	case !g.Playing():
		b.Reset()
	case g.MustDrop():
		do(game.Drop, b.aim)
		b.Reset()
	case b.stage == resting:
		b.stage, b.until = watching, now+s.Watch+int(float32(s.Watch/4)*b.chance(g))
	case b.stage == watching && now >= b.until:
		b.future.CopyVisible(g, 0)
		b.stage, b.until, b.ahead, b.thinking = thinking, now+s.Think, s.Think+s.Reach, true
	case b.stage == thinking && now >= b.until:
		move := b.search.Move()
		if move.Swap {
			do(game.Swap, 0)
		}
		b.stage, b.until = reaching, now+s.Reach
		b.from, b.to = b.aim, g.Place(move.X+float32(s.Wobble*b.chance(g)))
	case b.stage == reaching:
		// The hand arrives a moment before it lets go, as a person's does.
		const haste = 1.25
		t := min(haste*float32(s.Reach-(b.until-now))/float32(s.Reach), 1)
		b.aim = b.from + float32((b.to-b.from)*float32(float32(t*t)*(3-float32(2*t))))
		if now >= b.until && do(game.Drop, b.to) {
			b.Reset()
		}
	}
}

// chance is from -1 to 1. It comes from what is in view, and differs by seat, so
// that two equal bots do not mirror each other into a draw.
func (b *Bot) chance(g *game.Game) float32 {
	z := uint32(g.Steps()*2+b.seat) * 0x9e3779b1
	for _, tier := range g.Next() {
		z = (z ^ z>>15 + uint32(tier)) * 0x85ebca6b
	}
	return float32((z^z>>13)*0xc2b2ae35>>16)/(1<<15) - 1
}
