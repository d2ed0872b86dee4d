package profile

// The groups of marks. The words are stored.
const (
	starsGroup        = "stars"        // by level: stars
	levelDropsGroup   = "levelDrops"   // by level: the negated drops of a win
	levelScoreGroup   = "levelScore"   // by level: score
	versusGroup       = "versus "      // and the rival; by match: won
	playedGroup       = "played "      // and the mode; by game: see NotePlayed
	scriptedGroup     = "scripted"     // by game: 1
	solvedGroup       = "solved"       // by level of the campaign: stars
	attemptsGroup     = "attempts "    // and the date; by game: see Attempt.mark
	attemptsKeptGroup = "attemptsKept" // by date: 1, if it was finished by a game that was no attempt
	parGroup          = "par"          // by date: the negated time, the par
	achievementGroup  = "achievement"  // by name: progress, the negated time
)

// A LevelResult is how well a level has been played.
type LevelResult struct {
	Stars int // at least one for a win
	Drops int // of a win
	Score int
}

// Level returns the most stars, the fewest drops and the best score of a level,
// which is named by the hash of its content.
func (p *Profile) Level(hash string) LevelResult {
	best := func(group string) int { return p.marks.groups[group][hash].at(0) }
	return LevelResult{best(starsGroup), -best(levelDropsGroup), best(levelScoreGroup)}
}

// FinishLevel keeps the better of each number, and reports whether the score is a new best.
func (p *Profile) FinishLevel(hash string, r LevelResult) (isBest bool) {
	if r.Stars > 0 {
		p.marks.raise(starsGroup, hash, mark{int64(r.Stars)})
		p.marks.raise(levelDropsGroup, hash, mark{-int64(r.Drops)})
	}
	return r.Score > 0 && p.marks.raise(levelScoreGroup, hash, mark{int64(r.Score)})
}

// FinishMatch notes who won a match against a rival. Noting the same match again
// changes nothing.
func (p *Profile) FinishMatch(rival, id string, won bool) {
	p.marks.raise(versusGroup+rival, id, mark{flag(won)})
}

// Matches counts the wins and losses against a rival.
func (p *Profile) Matches(rival string) (wins, losses int) {
	wins = p.count(versusGroup+rival, 1)
	return wins, len(p.marks.groups[versusGroup+rival]) - wins
}

// count counts the marks of a group that lead with at least that number.
func (p *Profile) count(group string, least int) (n int) {
	for _, m := range p.marks.groups[group] {
		if m.at(0) >= least {
			n++
		}
	}
	return n
}
