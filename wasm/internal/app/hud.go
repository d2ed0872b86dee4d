package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/live"
	"github.com/accrete-game/accrete/wasm/internal/message"
)

// hudGrain is the steps between two HUDs where something changes at every step:
// a replay's position, or the score under a pour.
const hudGrain = 6

// hudSender sends the HUD when it has changed, so that most frames send nothing.
type hudSender struct {
	sent message.Hud
	step int // the match's, when it was sent
}

func (h *hudSender) send(out *message.Outbox, g *games, d *display) {
	m := g.table.match
	// It waits only while the clock runs, so the last change is never held back.
	if m.Running() && h.sent.Pours && m.Steps()-h.step < hudGrain {
		return
	}
	now := message.Hud{ContextLost: d.contextLost, Today: g.today}
	describeGame(&now, g.table.seat.Game)
	g.table.describe(&now)
	g.describe(&now)
	g.room.describe(&now)
	if now != h.sent {
		h.sent, h.step = now, m.Steps()
		out.Hud(now)
	}
}

func describeGame(h *message.Hud, g *game.Game) {
	mode, stats := g.Mode(), g.Stats()
	h.Mode = message.Optional[string]{Value: mode.Name, Present: mode.Deals()}
	h.Seed, h.Width, h.Height, h.Date = g.Seed(), mode.Width, mode.Height, dateOf(mode, g.Seed())
	h.Score, h.Drops, h.Largest, h.LongestChain = g.Score(), g.Drops(), int(stats.Largest), stats.LongestChain
	h.Held, h.Reserve, h.Pours = message.Count(g.Held()), message.Count(g.Reserve()), mode.Repeats
	h.Round = mode.Attracts
	h.DropsLeft, h.Danger = message.Count(g.DropsLeft()), dangerOf(g)
	h.Assisted, h.Unverified, h.Over = g.Assisted(), !g.Verified(), g.Over()
	if steps := g.StepsLeft(); steps >= 0 {
		h.SecondsLeft = message.Some(secondsIn(steps))
	}
	h.Next = comingIn(g)
}

func dangerOf(g *game.Game) float32 { return float32(int(g.Danger()*10)) / 10 }

func comingIn(g *game.Game) (next [3]message.Optional[int]) {
	coming := len(next)
	if left := g.DropsLeft(); left >= 0 {
		coming = left - 1
	}
	if g.Held() == game.NoTier {
		coming = 0
	}
	for i, tier := range g.Next() {
		if i < coming {
			next[i] = message.Count(tier)
		}
	}
	return next
}

// dateOf is the day whose pieces a game has, if any day has them.
func dateOf(mode *game.Mode, seed uint32) message.Optional[int] {
	if mode.Dated && game.IsDate(seed) {
		return message.Some(int(seed))
	}
	return message.Optional[int]{}
}

func (t *table) describe(h *message.Hud) {
	m, g := t.match, t.seat.Game
	h.Paused, h.Autoplay, h.Waiting, h.Aim = t.paused, t.autoplay, m.Waiting(), t.spokenAim()
	h.Played, h.Steerable = h.Mode.Present && !t.autoplay && m.Replay() == nil, t.seat.CanMove() && !t.paused
	h.Aids = message.Aids(t.seat.Aids())
	if m.Seats() > 1 {
		h.Versus, h.Over = message.Some(t.describeVersus()), m.Over() // online, the player's board may be lost before its round
		h.Width, h.Height = h.Versus.Value.Beside.Width, h.Versus.Value.Beside.Height
	}
	h.CanWatch = g.Mode().Replays && g.Verified()
	if t.seat.CanMove() {
		h.CanSwap, h.CanHint, h.Thinking = h.Aids.Reserve && g.CanSwap(), t.seat.CanHint(), t.seat.Thinking()
		// Under a stream of pieces there is no one piece to name.
		if !h.Pours {
			aim := g.Aim(t.seat.Aim())
			h.Under, h.UnderIsStone = message.Count(aim.Tier), aim.Under >= 0 && g.Mode().IsStone(aim.Tier)
		}
	}
	switch h.CanUndo = t.seat.CanUndo(); {
	case m.Replay() != nil:
		h.Phase, h.Replay = message.PhaseReplay, message.Some(positionOf(m))
	case h.Over:
		h.Phase = message.PhaseOver
	case t.paused:
		h.Phase = message.PhasePaused
	default:
		h.Phase = message.PhasePlaying
	}
}

func positionOf(m *live.Match) message.Position {
	p := message.Position{Step: m.Steps(), Steps: m.Replay().Len(), Speed: float32(m.Speed)}
	if m.Running() {
		p.Step -= p.Step % hudGrain
	}
	return p
}

func (g *games) describe(h *message.Hud) {
	h.Kind, h.Away, h.CanRestart, h.Offered = g.spec.kind, g.away, g.canRestart(), g.offer.names
	h.Best = g.shelf.Profile().BestScore(g.table.match.Game().Mode()) // a saved game may be under earlier rules
	h.Attempt, h.Par = g.attempt, g.par
	g.describeLevel(h)
	if scores := g.spec.rival; len(scores) > 0 {
		last := len(scores) - 1
		h.Rival = message.Some(message.Rival{Score: scores[min(h.Drops, last)], Final: scores[last]})
	}
	switch {
	case !h.Played || h.Over || h.Drops == 0 && len(g.table.match.Rounds()) == 0:
		h.Leaving = message.LeavingIsFree
	case g.keeper != nil:
		h.Leaving = message.LeavingSavesIt
	default:
		h.Leaving = message.LeavingLosesGame
	}
	if h.Over && h.Played {
		h.Verdict = message.Some(verdictOf(h, g.newBest))
	}
}

func verdictOf(h *message.Hud, newBest bool) message.Verdict {
	switch rival := h.Rival.Value.Final; {
	case h.Rival.Present && h.Score > rival, h.Versus.Present && h.Versus.Value.Winner.Value == h.Versus.Value.Mine:
		return message.VerdictWon
	case h.Rival.Present && h.Score < rival, h.Versus.Present:
		return message.VerdictLost
	case h.Rival.Present:
		return message.VerdictTied
	case newBest:
		return message.VerdictNewBest
	case h.SecondsLeft == message.Some(0) || h.DropsLeft == message.Some(0):
		return message.VerdictFinished
	}
	return message.VerdictGameOver
}
