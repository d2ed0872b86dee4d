package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

// This file tells the profile what a person has played, for the Daily's
// attempts, the statistics and the achievements.

// watched is the game on the table as it was when the profile last looked.
type watched struct {
	keeper        *keeper
	drops, merges int
	over          bool
}

// counts reports whether a saved game is a person's from its first drop, and no
// other has the same start.
func counts(kind shelf.Kind, o record.Origin) bool {
	return kind != shelf.PlayedOn && kind != shelf.TakenOver && kind != shelf.Branch && o.From == nil
}

// counted returns the keeper of the game on the table if that counts, or nil.
func (g *games) counted() *keeper {
	if k := g.keeper; k != nil && counts(k.label.Kind, k.session.Origin()) {
		return k
	}
	return nil
}

// followProgress comes after each call. It changes the profile only at a Daily's
// first drop, at an achievement and at the end of a game.
func (g *games) followProgress() {
	k, p, scripted := g.counted(), g.shelf.Profile(), g.table.scripted
	if g.table.scripted = false; k == nil {
		return
	}
	id, play := k.label.ID, k.session.Game()
	if scripted && !p.Scripted(id) {
		g.shelf.UpdateProfile(func(p *profile.Profile) { p.NoteScripted(id) })
	}
	was := g.watched
	g.watched = watched{k, play.Drops(), play.Stats().Merges, play.Over()}
	switch {
	case was == g.watched:
	case play.Over():
		g.noteEnd(k.outline(), k.session)
	case play.Drops() > 0 && (was.keeper != k || was.drops == 0):
		g.noteBeginning(k, was.keeper != k)
	case !p.Scripted(id) && p.Earns(play):
		g.achieve(play)
	}
}

// noteEnd takes a game that is over or is being given up, and its session if it is on the table.
func (g *games) noteEnd(saved *shelf.Game, session *record.Session) {
	id, t := saved.ID, &saved.Tally
	if len(saved.Log) == 0 || !counts(saved.Kind, saved.Origin) {
		return
	}
	var play *game.Game
	attempt := profile.Attempt{Ended: true, Assisted: t.Assisted, Score: t.Score, Drops: t.Drops}
	g.shelf.UpdateProfile(func(p *profile.Profile) {
		p.NotePlayed(id, saved.Mode, t)
		if session != nil && !p.Scripted(id) {
			play = session.Game()
		}
		if session != nil && session.Game().Won() && saved.Mode.Level.Number > 0 {
			p.NoteSolved(saved.LevelHash(), session.Stars())
		}
		if play != nil && !t.Assisted && session.Winner() != game.NoSeat {
			mine := g.table.mine
			p.FinishMatch(saved.Players[1-mine].String(), id, session.Winner() == mine)
		}
		// An attempt may have had all its drops taken back.
		if date := dayOf(saved.Origin); date != 0 && (t.Drops > 0 || t.Assisted) {
			if session != nil {
				attempt.Pace = session.Pace()
			}
			p.NoteAttempt(date, id, attempt, g.host.Time())
		}
	})
	g.achieve(play)
	g.describeDay()
}

// giveUp deletes a saved game, which counts as far as it has come.
func (g *games) giveUp(id string) {
	if saved := g.shelf.Find(id); saved != nil && !saved.Closed() {
		var session *record.Session
		if k := g.watched.keeper; k != nil && k.label.ID == id && len(k.session.Log()) == len(saved.Log) {
			session = k.session
		}
		g.noteEnd(saved, session)
	}
	g.shelf.Delete(id)
}

// achieve takes a person's game, or nil.
func (g *games) achieve(play *game.Game) {
	g.shelf.UpdateProfile(func(p *profile.Profile) {
		for _, name := range p.Achieve(play, g.host.Time()) {
			g.out.Earned(message.Earned{Name: name})
		}
	})
}

func (l library) Lifetime() message.Lifetime {
	p := l.games.shelf.Profile()
	// An imported file may have completed what neither side had earned.
	l.games.shelf.UpdateProfile(func(p *profile.Profile) { p.Achieve(nil, l.games.host.Time()) })
	medals := p.Medals()
	all := message.Lifetime{Medals: medals[profile.Bronze:], LongestStreak: p.LongestStreak()}
	for _, mode := range l.games.offer.modes {
		t := p.Totals(mode)
		all.Modes = append(all.Modes, message.Totals{
			Mode: mode.Name, Games: t.Games, Drops: t.Drops, Merges: t.Merges, Points: t.Points, Chain: t.Chain, Largest: int(t.Largest),
		})
	}
	for i := range profile.Achievements {
		a := &profile.Achievements[i]
		shown := message.Achievement{Name: a.Name, Goal: a.Goal}
		shown.Progress, shown.At = p.Progress(a)
		if a.Mode != nil {
			shown.Mode = a.Mode.Name
		}
		if a.Mode == nil || l.games.offer.check(a.Mode) == nil {
			all.Achievements = append(all.Achievements, shown)
		}
	}
	return all
}
