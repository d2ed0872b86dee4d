package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
)

// hud is what is shown around the board. Every field is as coarse as its
// display, so that most frames leave it unchanged and send nothing. A
// negative number stands for none.
type hud struct {
	mode                 *game.Mode
	seed                 uint32
	score, best, drops   int
	held, reserve, under game.Tier
	next                 [3]game.Tier
	largest              game.Tier
	longestChain         int
	dropsLeft, seconds   int
	dangerTenths, aim    int

	canSwap, canUndo, canHint, thinking bool
	assisted, unverified, over, newBest bool
	inProgress, guest                   bool
	paused, autoplay, contextLost       bool

	replayStep, replaySteps int
	speed                   float32
	rivalScore, rivalFinal  int
}

// hudGrain is the steps between two HUDs where something changes at every
// step: a replay's position, or the score under a pour.
const hudGrain = 6

// hudMayWait holds only while the clock runs, so the last change is never held back.
func (a *App) hudMayWait() bool {
	return a.clock.running && a.game.Mode().Repeats && a.game.Steps()-a.hudStep < hudGrain
}

// aimPercent is 0 for a hand that is not the player's.
func (a *App) aimPercent() int {
	if a.replay != nil || a.helper.autoplay {
		return 0
	}
	return int(a.aim/a.game.Mode().Width*100 + 0.5)
}

func (a *App) readHud() hud {
	g, mode := a.game, a.game.Mode()
	stats := g.Stats()
	h := hud{
		mode: mode, seed: g.Seed(), score: g.Score(), best: a.keeper.Profile().BestScore(mode), drops: g.Drops(),
		held: g.Held(), reserve: g.Reserve(), under: game.NoTier, next: g.Next(),
		largest: stats.Largest, longestChain: stats.LongestChain,
		dropsLeft: g.DropsLeft(), seconds: g.StepsLeft(),
		dangerTenths: int(g.Danger() * 10), aim: a.aimPercent(),
		assisted: g.Assisted(), over: g.Over(), newBest: a.newBest, guest: a.slot == nil || a.rival != nil,
		paused: a.paused, autoplay: a.helper.autoplay, contextLost: a.contextLost,
		replayStep: -1, rivalScore: -1,
	}
	if h.seconds > 0 {
		h.seconds = (h.seconds + physics.StepsPerSecond - 1) / physics.StepsPerSecond
	}
	if a.session != nil {
		h.canUndo, h.unverified = a.session.CanUndo(), a.session.Unverified()
	}
	if a.playing() {
		h.canSwap, h.canHint, h.thinking = g.CanSwap(), a.canHint(), a.helper.hinting()
		h.inProgress = g.Drops() > 0 && !a.helper.autoplay
		// Under a stream of pieces there is no one piece to name.
		if !mode.Repeats {
			h.under = g.Aim(a.aim).Tier
		}
	}
	if a.replay != nil {
		h.replayStep, h.replaySteps, h.speed = g.Steps(), a.replay.Len(), float32(a.speed)
		if a.stepping() {
			h.replayStep -= h.replayStep % hudGrain
		}
	}
	if a.rival != nil {
		h.rivalScore, h.rivalFinal = a.rival.ScoreAfter(g.Drops()), a.rival.Verdict().Score
	}
	return h
}

func (h *hud) write(o *outbox) {
	o.begin("hud")
	if h.mode.Deals() {
		o.text("mode", h.mode.Name)
	} else {
		o.null("mode")
	}
	o.count("seed", int(h.seed)).number("width", h.mode.Width).number("height", h.mode.Height).
		count("score", h.score).count("best", h.best).count("drops", h.drops).
		optional("held", int(h.held)).optional("reserve", int(h.reserve)).optional("under", int(h.under)).
		count("largest", int(h.largest)).count("longestChain", h.longestChain).
		optional("dropsLeft", h.dropsLeft).optional("secondsLeft", h.seconds).
		number("danger", float32(h.dangerTenths)/10).count("aim", h.aim).
		flag("canSwap", h.canSwap).flag("canUndo", h.canUndo).flag("canHint", h.canHint).
		flag("thinking", h.thinking).flag("assisted", h.assisted).flag("unverified", h.unverified).
		flag("over", h.over).flag("newBest", h.newBest).flag("inProgress", h.inProgress).flag("guest", h.guest).
		flag("paused", h.paused).flag("autoplay", h.autoplay).flag("contextLost", h.contextLost)

	o.w.Key("next").Open('[')
	for _, tier := range h.next {
		if tier != game.NoTier {
			o.w.Int(int64(tier))
		}
	}
	o.w.Close(']')

	if h.replayStep < 0 {
		o.null("replay")
	} else {
		o.object("replay").count("step", h.replayStep).count("steps", h.replaySteps).number("speed", h.speed).end()
	}
	if h.rivalScore < 0 {
		o.null("rival")
	} else {
		o.object("rival").count("score", h.rivalScore).count("final", h.rivalFinal).end()
	}
	o.end()
}

// writeModes lists what the menus need to know of every mode.
func writeModes(o *outbox) {
	o.w.Key("value").Open('[')
	for _, m := range game.Modes {
		o.w.Open('{')
		o.text("name", m.Name).number("width", m.Width).number("height", m.Height).
			count("tiers", len(m.Radii)).count("drops", m.DropLimit).count("seconds", m.TimeLimit/physics.StepsPerSecond).
			flag("dated", m.Dated).flag("reserve", m.Reserve).flag("undo", m.Undo).flag("hint", m.Hint).flag("replay", m.Replays).end()
	}
	o.w.Close(']')
}
