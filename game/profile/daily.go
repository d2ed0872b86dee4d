package profile

import (
	"strconv"

	"github.com/accrete-game/accrete/game"
)

// A Medal is what a day's first attempt earns against its par.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// percentOfPar is what each medal takes.
var percentOfPar = [...]int{Bronze: 75, Silver: 90, Gold: 100}

// Target is the least score that earns the medal.
func (m Medal) Target(par int) int { return (par*percentOfPar[m] + 99) / 100 }

// MedalFor is the medal that a score earns.
func MedalFor(score, par int) Medal {
	medal := Gold
	for medal > NoMedal && (par <= 0 || score < medal.Target(par)) {
		medal--
	}
	return medal
}

// An Attempt is a game on a day's pieces in which a piece has been dropped.
type Attempt struct {
	Ended    bool // it is over or was given up, and has the score that it had then
	Assisted bool
	Score    int
	Drops    int
	Pace     []int // see [record.Session.Pace]; nil if it is not known

	Begun int64 // in milliseconds since 1970
	Late  bool  // it was begun after its day
}

// paceAt is where the pace begins in an attempt's mark.
const paceAt = 6

// mark is ordered so that an end stands over a beginning, and an end without
// help over whatever follows an undo.
func (a *Attempt) mark() mark {
	m := mark{flag(a.Ended), flag(!a.Assisted), int64(a.Score), int64(a.Drops), -a.Begun, flag(a.Late)}
	for _, level := range a.Pace {
		m = append(m, int64(level))
	}
	return m
}

func (m mark) attempt() Attempt {
	a := Attempt{Ended: m.at(0) > 0, Assisted: m.at(1) <= 0, Score: m.at(2), Drops: m.at(3), Begun: -int64(m.at(4)), Late: m.at(5) > 0}
	for i := paceAt; i < len(m); i++ {
		a.Pace = append(a.Pace, m.at(i))
	}
	return a
}

// A Day is how the Daily of a date has been played.
type Day struct {
	Attempts int
	First    Attempt // the one that counts
	Best     int     // of the attempts that ended without help
	Par      int     // 0 until it has been worked out

	firstID string
	latest  Attempt
}

// Medal is that of the first attempt, once it has ended without help.
func (d *Day) Medal() Medal {
	if !d.First.Ended || d.First.Assisted {
		return NoMedal
	}
	return MedalFor(d.First.Score, d.Par)
}

func dateName(date uint32) string { return strconv.FormatUint(uint64(date), 10) }

// attempts are by game. A day that was finished before attempts were kept has
// one: its earliest game among the scores, or else one of which nothing is known.
func (p *Profile) attempts(date uint32) map[string]mark {
	all, name := p.marks.groups, dateName(date)
	if attempts := all[attemptsGroup+name]; attempts != nil || !p.DoneOn(date) || all[attemptsKeptGroup][name] != nil {
		return attempts
	}
	a := Attempt{Ended: true}
	for i := range p.games {
		if g := &p.games[i]; g.Under(game.Daily) && g.Seed == date {
			a.Assisted, a.Score, a.Drops = g.Assisted, g.Score, g.Drops
		}
	}
	return map[string]mark{"": a.mark()}
}

// keepAttempts makes such an attempt outlast its place among the scores.
func (p *Profile) keepAttempts(date uint32) {
	p.marks.add(groups{attemptsGroup + dateName(date): p.attempts(date)}, nil)
}

// Day returns the results of a date, given as 20270102.
func (p *Profile) Day(date uint32) Day {
	var d Day
	if par := p.marks.groups[parGroup][dateName(date)]; par != nil {
		d.Par = max(par.at(1), 1)
	}
	for id, m := range p.attempts(date) {
		a := m.attempt()
		if d.Attempts++; d.Attempts == 1 || precedes(a.Begun, id, d.First.Begun, d.firstID) {
			d.First, d.firstID = a, id
		}
		if a.Begun > d.latest.Begun {
			d.latest = a
		}
		if a.Ended && !a.Assisted {
			d.Best = max(d.Best, a.Score)
		}
	}
	return d
}

// precedes orders attempts by when they were begun, and then by their games' IDs.
func precedes(begun int64, id string, otherBegun int64, otherID string) bool {
	return begun < otherBegun || begun == otherBegun && id < otherID
}

// AttemptNumber says which attempt at a date a game is, or will be once it is noted.
func (p *Profile) AttemptNumber(date uint32, id string) int {
	attempts := p.attempts(date)
	own, noted := attempts[id]
	begun, number := own.attempt().Begun, 1
	for other, m := range attempts {
		if !noted || precedes(m.attempt().Begun, other, begun, id) {
			number++
		}
	}
	return number
}

// NoteAttempt keeps how far a game on a date's pieces has come. The first note of
// a game says when it was begun, and gives it its place after all others.
func (p *Profile) NoteAttempt(date uint32, id string, a Attempt, now game.Instant) {
	p.keepAttempts(date)
	group := attemptsGroup + dateName(date)
	if m, noted := p.marks.groups[group][id]; noted {
		first := m.attempt()
		a.Begun, a.Late = first.Begun, first.Late
	} else {
		// Setting the clock back must not make this the first.
		a.Begun, a.Late = min(max(now.Millis, p.Day(date).latest.Begun+1), maxMillis), now.Date() > date
	}
	p.marks.raise(group, id, a.mark())
}

// SetPar keeps a date's par. The one that was worked out first stands for good.
func (p *Profile) SetPar(date uint32, par int, now game.Instant) {
	if p.marks.groups[parGroup][dateName(date)] == nil {
		p.keepAttempts(date)
		p.marks.raise(parGroup, dateName(date), mark{-now.Millis, int64(par)})
	}
}
