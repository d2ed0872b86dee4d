package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/message"
)

// This file has what any level needs, be it the campaign's or a page's own.

// seatedLevel is what does not change of the level on the table.
type seatedLevel struct {
	about  message.Level
	hash   string // "" if the game is of no level
	scored bool   // its end is in the profile
}

// levelOf takes a mode that has a level.
func levelOf(m *game.Mode) message.Level {
	l := m.Level
	var titles jsonlite.Writer
	titles.Any(l.Titles)
	return message.Level{
		Number: l.Number, Title: l.Title, Titles: message.JSON(titles.Text), Mode: l.Base.Name,
		Goal: string(l.Target.Kind), Target: l.Target.N, TwoStars: l.Stars[0], ThreeStars: l.Stars[1],
		Drops: m.DropLimit, Seconds: (m.TimeLimit + physics.StepsPerSecond - 1) / physics.StepsPerSecond,
	}
}

func (g *games) bestOf(hash string) message.LevelBest {
	best := g.shelf.Profile().Level(hash)
	return message.LevelBest{Stars: best.Stars, Drops: best.Drops, Score: best.Score}
}

func (g *games) seatLevel() {
	if g.level = (seatedLevel{hash: g.spec.origin.LevelHash(), scored: g.table.match.Over()}); g.level.hash != "" {
		g.level.about = levelOf(g.spec.origin.Mode)
		g.notePuzzle()
	}
}

// attemptAt is the origin of a new game of a scene.
func (g *games) attemptAt(scene *game.Scene) record.Origin {
	return record.SceneOrigin(scene.Attempt(g.host.Random()))
}

// canRetry reports whether the game on the table is a person's attempt at a level, on its own pieces.
func (g *games) canRetry() bool {
	kind := g.spec.kind
	return g.level.hash != "" && kind != message.KindReplay && kind != message.KindDemo && kind != message.KindChallenge
}

// retry names the next attempt at the level on the table.
func (g *games) retry() spec {
	origin := g.attemptAt(g.spec.origin.Scene)
	if g.spec.kind == message.KindGuest {
		return spec{kind: message.KindGuest, origin: origin}
	}
	return g.page.spec(message.KindScene, origin, 0)
}

// scoreLevel adds the end of a level to the profile. That of a script's scene counts
// too, but not that of a record which a script has opened, whose moves may be anyone's.
func (g *games) scoreLevel() {
	m := g.table.match
	if g.level.hash == "" || m.Over() == g.level.scored {
		return
	}
	g.level.scored, g.newBest = m.Over(), false
	if !m.Over() || g.keeper == nil && (g.spec.kind != message.KindGuest || g.spec.opened || g.table.autoplay) {
		return
	}
	result := profile.LevelResult{Stars: m.Stars(), Drops: m.Game().Drops()}
	if !m.Game().Assisted() {
		result.Score = m.Game().Score()
	}
	g.shelf.UpdateProfile(func(p *profile.Profile) { g.newBest = p.FinishLevel(g.level.hash, result) })
}

func (g *games) describeLevel(h *message.Hud) {
	if g.level.hash == "" {
		return
	}
	m, best := g.table.match, g.bestOf(g.level.hash)
	h.Best, h.Level = best.Score, message.Some(g.level.about)
	h.Standing = message.Standing{
		Progress: m.Game().Progress(), Stars: m.StarsInReach(), Helped: m.Helped(), Won: m.Game().Won(), Best: best,
		Last: g.level.about.Number == len(g.campaign.levels),
	}
}

// isPuzzle reports whether the game is a level of the campaign, where assistance costs no best score.
func (t *table) isPuzzle() bool { return t.seat.Game.Mode().Name == game.Puzzle.Name }

// isFree reports whether an aid costs nothing more.
func (t *table) isFree(aid message.Aid) bool {
	if t.isPuzzle() {
		return aid == message.AidUndo || t.match.StarsInReach() < game.MaxStars
	}
	return t.seat.Game.Assisted()
}
