package profile

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
)

// Totals sum the games that a person has played.
type Totals struct {
	Games, Drops, Merges, Points int
	Chain                        int // the longest
	Largest                      game.Tier
}

// NoteScripted keeps a game in which a script has played out of the totals, and of what is
// achieved within one game. Its medal, its day of the streak and its stars stand, as its score does.
func (p *Profile) NoteScripted(id string) { p.marks.raise(scriptedGroup, id, mark{1}) }

// Scripted reports whether a script has played in a game.
func (p *Profile) Scripted(id string) bool { return p.marks.groups[scriptedGroup][id] != nil }

// NotePlayed counts a game. If it is noted again, as after an undo, it counts as
// far as it has ever come.
func (p *Profile) NotePlayed(id string, m *game.Mode, t *game.Tally) {
	if t.Drops > 0 && !p.Scripted(id) {
		p.marks.raise(playedGroup+m.Name, id, mark{
			int64(t.Drops), int64(t.Stats.Merges), int64(t.Score), int64(t.Stats.LongestChain), int64(t.Stats.Largest),
		})
	}
}

// NoteSolved counts the stars that have been won in a level of the campaign.
func (p *Profile) NoteSolved(hash string, stars int) {
	p.marks.raise(solvedGroup, hash, mark{int64(stars)})
}

// Totals sums the games of some modes.
func (p *Profile) Totals(modes ...*game.Mode) Totals {
	t := Totals{Largest: game.NoTier}
	for _, mode := range modes {
		for _, m := range p.marks.groups[playedGroup+mode.Name] {
			t.Games, t.Drops, t.Merges, t.Points = t.Games+1, t.Drops+m.at(0), t.Merges+m.at(1), t.Points+m.at(2)
			t.Chain, t.Largest = max(t.Chain, m.at(3)), max(t.Largest, game.Tier(min(m.at(4), int(mode.Top()))))
		}
	}
	return t
}

// Medals counts the days on which each medal was won.
func (p *Profile) Medals() (medals [Gold + 1]int) {
	for name := range p.marks.groups[parGroup] {
		date, _ := jsonlite.Digits(name, 10)
		if d := p.Day(date); d.Medal() > NoMedal {
			medals[d.Medal()]++
		}
	}
	return medals
}

// LongestStreak counts the most days on end on which the Daily was finished.
func (p *Profile) LongestStreak() (longest int) {
	streak, next := 0, uint32(0)
	for _, day := range p.days {
		date := uint32(day)
		if date != next {
			streak = 0
		}
		streak, next = streak+1, dayAfter(date)
		longest = max(longest, streak)
	}
	return longest
}

func dayAfter(date uint32) uint32 {
	switch nextMonth := date/100*100 + 101; {
	case game.IsDate(date + 1):
		return date + 1
	case game.IsDate(nextMonth):
		return nextMonth
	}
	return date/10000*10000 + 10101
}
