// Package profile keeps what outlasts a game: best scores, the latest games,
// the results of Dailies, levels and matches, statistics, achievements and settings.
//
// A profile only grows by [Profile.Merge], which gives the same result in any
// order. So tabs can share a store: each reads it, merges, and writes it back.
// What a later release has put in a profile passes through unchanged.
package profile

import (
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
)

// A Profile is one player's history. The zero value is empty.
type Profile struct {
	games    []Game   // latest first
	days     []uint64 // the dates, ascending, on which a Daily was finished; this wide to share game's sort
	settings []setting
	marks    marks
	unknown  map[string]any // the members that a later release has added
}

// Finish adds a game that has ended, and reports whether it beat the best
// score of its mode. Adding the same game again changes nothing.
func (p *Profile) Finish(s *record.Session, now game.Instant) (isBest bool) {
	g, mode := s.Game(), s.Game().Mode()
	kept := Game{
		Mode: mode.Name, Rules: mode.Version, Seed: g.Seed(), Score: g.Score(), Drops: g.Drops(), Assisted: g.Assisted(),
		Largest: g.Stats().Largest, Chain: g.Stats().LongestChain, At: now.Millis,
	}
	if mode.Replays {
		kept.Record = s.Record().Text()
	}
	// Games from a device whose clock is ahead must not crowd this one out.
	if latest := p.Latest(mode); len(latest) == Kept {
		kept.At = max(kept.At, min(latest[Kept-1].At+1, maxMillis))
	}
	isBest = !kept.Assisted && kept.Score > p.BestScore(mode)
	news := &Profile{games: []Game{kept}}
	// Yesterday's counts too, unless it was begun after midnight.
	if mode.Dated && (kept.Seed == now.Date() || kept.Seed == now.DaysBefore(1).Date() && !p.Day(kept.Seed).latest.Late) {
		news.days = []uint64{uint64(kept.Seed)}
		// A game that was played on from a replay or a demo must not be taken for the first attempt.
		if p.keepAttempts(kept.Seed); p.attempts(kept.Seed) == nil {
			p.marks.raise(attemptsKeptGroup, dateName(kept.Seed), mark{1})
		}
	}
	p.Merge(news)
	return isBest
}

// Merge adds what other has. Of two values of a setting, the later stands, and
// of the games, the best and the latest of both.
func (p *Profile) Merge(other *Profile) {
	p.add(other)
	p.games = slices.DeleteFunc(p.games, p.outranked())
}

// Import is a merge that erases no game of either profile.
func (p *Profile) Import(other *Profile) {
	p.add(other)
	outranked := p.outranked()
	for i, g := range p.games {
		p.games[i].Pinned = g.Pinned || outranked(g)
	}
}

func (p *Profile) add(other *Profile) {
	p.games = union(p.games, other.games)

	p.days = append(p.days, other.days...)
	slices.Sort(p.days)
	p.days = slices.Compact(p.days)

	p.marks.add(other.marks.groups, nil)

	for _, s := range other.settings {
		p.adopt(s)
	}

	for key, value := range other.unknown {
		if p.unknown == nil {
			p.unknown = map[string]any{}
		}
		if _, has := p.unknown[key]; !has {
			p.unknown[key] = value
		}
	}
}

// Beyond returns the games, days, marks and settings that p has and other lacks.
func (p *Profile) Beyond(other *Profile) *Profile {
	news := &Profile{
		games: without(p.games, other.games), days: without(p.days, other.days), settings: without(p.settings, other.settings),
	}
	news.marks.add(p.marks.groups, other.marks.groups)
	return news
}

func without[T comparable](all, known []T) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return slices.Contains(known, item) })
}

// Done reports whether the Daily of a day was finished.
func (p *Profile) Done(day game.Instant) bool { return p.DoneOn(day.Date()) }

// DoneOn is [Profile.Done] for a date, given as 20270102.
func (p *Profile) DoneOn(date uint32) bool {
	_, found := slices.BinarySearch(p.days, uint64(date))
	return found
}

// Streak counts the days on end with a finished Daily, up to today or, while
// today's is still to be played, yesterday.
func (p *Profile) Streak(today game.Instant) int {
	if !p.Done(today) {
		today = today.DaysBefore(1)
	}
	streak := 0
	for p.Done(today.DaysBefore(streak)) {
		streak++
	}
	return streak
}
