package profile

import (
	"math/bits"

	"github.com/accrete-game/accrete/game"
)

// An Achievement is a goal that is earned once. It is measured either in one
// game, which must be a person's own and unassisted, or over the whole profile.
type Achievement struct {
	Name string     // stored, and the key to its words and its badge
	Mode *game.Mode // the one that it is earned in; nil for any but a mode that pours
	Goal int

	inGame  func(*game.Game) int
	overall func(*Profile) int
}

// Achievements lists them as they are shown.
var Achievements = []Achievement{
	{Name: "chain", Goal: 4, inGame: longestChain},
	{Name: "longChain", Goal: 7, inGame: longestChain},
	{Name: "fullSet", Goal: 9, inGame: tiersOnBoard},
	{Name: "classicTop", Mode: game.Classic, Goal: 5, inGame: largest},
	{Name: "classicCrowd", Mode: game.Classic, Goal: 4, inGame: topsOnBoard},
	{Name: "grandGiant", Mode: game.Grand, Goal: 8, inGame: largest},
	{Name: "grandNoReserve", Mode: game.Grand, Goal: 2000, inGame: scoreWithoutReserve},
	{Name: "grandTop", Mode: game.Grand, Goal: 10, inGame: largest},
	{Name: "grandTwoTops", Mode: game.Grand, Goal: 1, inGame: topsMerged},
	{Name: "orbitLong", Mode: game.Orbit, Goal: 200, inGame: (*game.Game).Drops},
	{Name: "orbitChain", Mode: game.Orbit, Goal: 5, inGame: longestChain},
	{Name: "orbitTop", Mode: game.Orbit, Goal: 10, inGame: largest},
	{Name: "dailyMedal", Mode: game.Daily, Goal: 1, overall: medals},
	{Name: "dailyGold", Mode: game.Daily, Goal: 5, overall: func(p *Profile) int { return p.Medals()[Gold] }},
	{Name: "dailyStreak", Mode: game.Daily, Goal: 7, overall: (*Profile).LongestStreak},
	{Name: "avalancheLast", Mode: game.Avalanche, Goal: 1, inGame: lasted},
	{Name: "avalancheMerges", Mode: game.Avalanche, Goal: 10_000, overall: func(p *Profile) int { return p.Totals(game.Avalanche).Merges }},
	{Name: "puzzleSome", Mode: game.Puzzle, Goal: 6, overall: solved},
	{Name: "puzzleStars", Mode: game.Puzzle, Goal: 12, overall: func(p *Profile) int { return p.count(solvedGroup, game.MaxStars) }},
	{Name: "puzzleMany", Mode: game.Puzzle, Goal: 36, overall: solved},
	{Name: "versusNormal", Mode: game.Versus, Goal: 1, overall: func(p *Profile) int { return p.winsOver(game.Normal) + p.winsOver(game.Hard) }},
	{Name: "versusHard", Mode: game.Versus, Goal: 1, overall: func(p *Profile) int { return p.winsOver(game.Hard) }},
	{Name: "versusFriends", Mode: game.Versus, Goal: 5, overall: matchesWithFriends},
	{Name: "games", Goal: 100, overall: func(p *Profile) int { return p.Totals(game.MenuModes()...).Games }},
}

func longestChain(g *game.Game) int { return g.Stats().LongestChain }

func largest(g *game.Game) int { return int(g.Stats().Largest) }

func tiersOnBoard(g *game.Game) int {
	var tiers uint
	for _, p := range g.Pieces() {
		tiers |= 1 << max(p.Tier, 0)
	}
	return bits.OnesCount(tiers)
}

func topsOnBoard(g *game.Game) (n int) {
	for _, p := range g.Pieces() {
		n += int(flag(p.Tier == g.Mode().Top()))
	}
	return n
}

// topsMerged knows that a piece of the top tier leaves the board in no other way.
func topsMerged(g *game.Game) int {
	return int(flag(g.Stats().Largest == g.Mode().Top() && topsOnBoard(g) == 0))
}

// scoreWithoutReserve knows that a reserve which has been used is never empty again.
func scoreWithoutReserve(g *game.Game) int { return g.Score() * int(flag(g.Reserve() == game.NoTier)) }

func lasted(g *game.Game) int { return int(flag(g.StepsLeft() == 0)) }

func medals(p *Profile) int {
	m := p.Medals()
	return m[Bronze] + m[Silver] + m[Gold]
}

func solved(p *Profile) int { return p.count(solvedGroup, 1) }

func (p *Profile) winsOver(rival game.Player) int { return p.count(versusGroup+rival.String(), 1) }

func matchesWithFriends(p *Profile) int {
	return p.count(versusGroup+game.Local.String(), 0) + p.count(versusGroup+game.Online.String(), 0)
}

// in measures a game, as far as the goal.
func (a *Achievement) in(g *game.Game) int {
	m := g.Mode()
	if a.inGame == nil || g.Assisted() || m.Level != nil || a.Mode == nil && m.Repeats || a.Mode != nil && a.Mode.Name != m.Name {
		return 0
	}
	return min(a.inGame(g), a.Goal)
}

// Progress returns how near the goal the player has come, and when it was earned or else 0.
func (p *Profile) Progress(a *Achievement) (progress int, earnedAt int64) {
	m := p.marks.groups[achievementGroup][a.Name]
	return m.at(0), -int64(m.at(1))
}

// Earns reports whether a game has just met a goal. It is quick enough to ask at every merge.
func (p *Profile) Earns(g *game.Game) bool {
	for i := range Achievements {
		a := &Achievements[i]
		if _, at := p.Progress(a); at == 0 && a.in(g) == a.Goal {
			return true
		}
	}
	return false
}

// Achieve keeps the progress that the profile has made, and a person's game if g
// is not nil. It returns the names of the achievements that this earns.
func (p *Profile) Achieve(g *game.Game, now game.Instant) (earned []string) {
	for i := range Achievements {
		a, progress := &Achievements[i], 0
		switch _, at := p.Progress(a); {
		case at != 0:
		case a.overall != nil:
			progress = a.overall(p)
		case g != nil:
			progress = a.in(g)
		}
		if progress >= a.Goal {
			p.marks.raise(achievementGroup, a.Name, mark{int64(a.Goal), -now.Millis})
			earned = append(earned, a.Name)
		} else if progress > 0 {
			p.marks.raise(achievementGroup, a.Name, mark{int64(progress)})
		}
	}
	return earned
}
