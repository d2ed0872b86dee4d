// Package profile keeps what outlasts a game: best scores, the latest games,
// the Daily streak and settings.
//
// A profile only grows by [Profile.Merge], which gives the same result in any
// order. So one operation serves both importing a file and sharing a store
// between tabs: read it, merge, write it back.
package profile

import (
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
)

// Kept is how many best games, and how many latest, each mode keeps.
const Kept = 5

// A Profile is one player's history. The zero value is empty.
type Profile struct {
	games    []Game   // latest first
	days     []uint64 // the dates, ascending, on which a Daily was finished; this wide to share game's sort
	settings []setting
}

// A Game is a finished game.
type Game struct {
	Mode         *game.Mode
	Seed         uint32
	Score, Drops int
	Largest      game.Tier
	Chain        int
	Assisted     bool
	At           int64  // when it ended, in milliseconds since 1970
	Record       string // "" in a mode with no replays
}

// Finish adds a game that has ended, and reports whether it beat the best
// score of its mode. Adding the same game again changes nothing.
func (p *Profile) Finish(s *record.Session, nowMillis int64) (isBest bool) {
	g := s.Game()
	mode, err := game.ModeNamed(g.Mode().Name)
	if err != nil {
		return false // a plain scene has no end
	}
	kept := Game{
		Mode: mode, Seed: g.Seed(), Score: g.Score(), Drops: g.Drops(), Assisted: g.Assisted(),
		Largest: g.Stats().Largest, Chain: g.Stats().LongestChain, At: nowMillis,
	}
	if mode.Replays {
		kept.Record = s.Record().Text()
	}
	// Games from a device whose clock is ahead must not crowd this one out.
	if latest := p.Latest(mode); len(latest) == Kept {
		kept.At = max(nowMillis, min(latest[Kept-1].At+1, maxMillis))
	}
	isBest = !kept.Assisted && kept.Score > p.BestScore(mode)
	news := &Profile{games: []Game{kept}}
	// Yesterday's counts too: it may have been begun before midnight.
	if mode.Dated && (kept.Seed == game.DateSeed(nowMillis) || kept.Seed == game.DateSeed(nowMillis-dayMillis)) {
		news.days = []uint64{uint64(kept.Seed)}
	}
	p.Merge(news)
	return isBest
}

// Merge adds what other has. Of two values of a setting, the later stands.
func (p *Profile) Merge(other *Profile) {
	p.days = append(p.days, other.days...)
	slices.Sort(p.days)
	p.days = slices.Compact(p.days)

	for _, s := range other.settings {
		p.adopt(s)
	}

	for _, g := range other.games {
		p.insert(g)
		p.prune()
	}
}

// insert puts a game in its place. One that is there already keeps the earlier
// of its two times.
func (p *Profile) insert(g Game) {
	if i := slices.IndexFunc(p.games, g.same); i >= 0 {
		g.At = min(g.At, p.games[i].At)
		p.games = slices.Delete(p.games, i, i+1)
	}
	at := 0
	for at < len(p.games) && p.games[at].precedes(g) {
		at++
	}
	p.games = slices.Insert(p.games, at, g)
}

// same reports whether two entries tell of one game, whenever it was added.
func (g Game) same(other Game) bool {
	other.At = g.At
	return g == other
}

// precedes puts the latest first, and breaks ties so that the order of merges
// never matters.
func (g Game) precedes(other Game) bool {
	switch {
	case g.At != other.At:
		return g.At > other.At
	case g.Score != other.Score:
		return g.Score > other.Score
	}
	return g.Mode.Name+g.Record < other.Mode.Name+other.Record
}

// prune keeps the games that are among the best or the latest of their mode.
func (p *Profile) prune() {
	var kept []Game
	for _, m := range game.Modes {
		kept = append(append(kept, p.Best(m)...), p.Latest(m)...)
	}
	p.games = slices.DeleteFunc(p.games, func(g Game) bool { return !slices.Contains(kept, g) })
}

// Latest lists a mode's latest games, the last first.
func (p *Profile) Latest(m *game.Mode) []Game {
	var games []Game
	for _, g := range p.games {
		if g.Mode.Name == m.Name && len(games) < Kept {
			games = append(games, g)
		}
	}
	return games
}

// Best lists a mode's best unassisted games, the best first. Of two with the
// same score, the earlier is the better.
func (p *Profile) Best(m *game.Mode) []Game {
	var games []Game
	for _, g := range p.games {
		if g.Mode.Name == m.Name && !g.Assisted {
			at := 0
			for at < len(games) && games[at].Score > g.Score {
				at++
			}
			games = slices.Insert(games, at, g)
		}
	}
	return games[:min(len(games), Kept)]
}

// BestScore is a mode's best unassisted score, or 0.
func (p *Profile) BestScore(m *game.Mode) int {
	best := 0
	for _, g := range p.games {
		if g.Mode.Name == m.Name && !g.Assisted {
			best = max(best, g.Score)
		}
	}
	return best
}

const dayMillis = 24 * 60 * 60 * 1000

// Streak counts the days on end with a finished Daily, up to today or, while
// today's is still to be played, yesterday.
func (p *Profile) Streak(nowMillis int64) int {
	played := func(millis int64) bool {
		_, found := slices.BinarySearch(p.days, uint64(game.DateSeed(millis)))
		return found
	}
	if !played(nowMillis) {
		nowMillis -= dayMillis
	}
	streak := 0
	for ; played(nowMillis); nowMillis -= dayMillis {
		streak++
	}
	return streak
}
