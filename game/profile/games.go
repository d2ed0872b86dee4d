package profile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
)

// Kept is how many best games, and how many latest, each mode keeps.
const Kept = 5

// A Game is a finished game.
type Game struct {
	Mode         string
	Rules        int // the version of the mode's rules; scores under different ones are not compared
	Seed         uint32
	Score, Drops int
	Largest      game.Tier
	Chain        int
	Assisted     bool
	At           int64  // when it ended, in milliseconds since 1970
	Record       string // "" in a mode with no replays
	Pinned       bool   // an import would have pushed it out, so it is kept for good

	unknown string // the members that a later release has added, as JSON without the braces
}

// Under reports whether the game was played under these very rules.
func (g *Game) Under(m *game.Mode) bool { return g.Mode == m.Name && g.Rules == m.Version }

// union lists each game once, with the earlier of its times. The latest comes
// first, and ties are broken so that the order of merges never matters.
func union(a, b []Game) (all []Game) {
	// Pointers share their sort with the rest of the module, where values would need another.
	var sorted []*Game
	for _, games := range [][]Game{a, b} {
		for i := range games {
			sorted = append(sorted, new(games[i]))
		}
	}
	slices.SortFunc(sorted, compareIdentity)
	unique := sorted[:0]
	for _, g := range sorted {
		if n := len(unique); n == 0 || compareIdentity(unique[n-1], g) != 0 {
			unique = append(unique, g)
		} else {
			same := unique[n-1]
			same.At, same.Pinned, same.unknown = min(same.At, g.At), same.Pinned || g.Pinned, max(same.unknown, g.unknown)
		}
	}
	slices.SortFunc(unique, func(a, b *Game) int { return cmp.Or(int(b.At-a.At), compareIdentity(a, b)) })
	for _, g := range unique {
		all = append(all, *g)
	}
	return all
}

// compareIdentity is 0 for two entries of one game, whenever each was added.
func compareIdentity(a, b *Game) int {
	return cmp.Or(b.Score-a.Score, strings.Compare(a.Mode, b.Mode), strings.Compare(a.Record, b.Record),
		int(a.Seed)-int(b.Seed), a.Drops-b.Drops, a.Rules-b.Rules, wire.Flags(a.Assisted)-wire.Flags(b.Assisted))
}

// outranked returns a test of whether a game has no claim to be kept. The games
// of a mode that this release lacks, or of other rules, are not its to judge.
func (p *Profile) outranked() func(Game) bool {
	var kept []Game
	modes := game.MenuModes()
	for _, m := range modes {
		kept = append(append(kept, p.Best(m)...), p.Latest(m)...)
	}
	return func(g Game) bool {
		known := slices.ContainsFunc(modes, g.Under)
		return known && !g.Pinned && !slices.Contains(kept, g)
	}
}

// Games lists all of a mode's games: the best, then the others from the latest,
// and then those of other rules.
func (p *Profile) Games(m *game.Mode) []Game {
	games := p.Best(m)
	games = append(games, without(p.latest(m, len(p.games)), games)...)
	for _, g := range p.games {
		if g.Mode == m.Name && !g.Under(m) {
			games = append(games, g)
		}
	}
	return games
}

// Latest lists a mode's latest games, the last first.
func (p *Profile) Latest(m *game.Mode) []Game { return p.latest(m, Kept) }

func (p *Profile) latest(m *game.Mode, most int) (games []Game) {
	for _, g := range p.games {
		if g.Under(m) && len(games) < most {
			games = append(games, g)
		}
	}
	return games
}

// Best lists a mode's best unassisted games, the best first. Of two with the
// same score, the earlier is the better.
func (p *Profile) Best(m *game.Mode) (games []Game) {
	for _, g := range p.games {
		if g.Under(m) && !g.Assisted {
			at := 0
			for at < len(games) && games[at].Score > g.Score {
				at++
			}
			games = append(games, g)
			copy(games[at+1:], games[at:])
			games[at] = g
			games = games[:min(len(games), Kept)]
		}
	}
	return games
}

// BestScore is a mode's best unassisted score, or 0.
func (p *Profile) BestScore(m *game.Mode) int {
	best := 0
	for i := range p.games {
		if g := &p.games[i]; g.Under(m) && !g.Assisted {
			best = max(best, g.Score)
		}
	}
	return best
}
