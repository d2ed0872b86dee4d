package message

// Level is what a level asks of its player.
type Level struct {
	// Its place in the campaign, or 0.
	Number int
	Title  string
	// An object of titles by language tag.
	Titles JSON
	// The mode whose box and pieces it has.
	Mode string
	// "tier", "score", "left", or "" if it is played for its score.
	Goal   string
	Target int
	// The most drops for that many stars, or 0.
	TwoStars, ThreeStars int
	// The limit, or 0.
	Drops, Seconds int
}

// Standing is how the level on the board is going.
type Standing struct {
	// In the terms of its goal: the nearest tier made, the score, or the pieces on the board.
	Progress int
	// What a win earns now.
	Stars int
	// A hint has been taken, which withholds the third star.
	Helped, Won bool
	// No level of the campaign follows.
	Last bool
	Best LevelBest
}

// MapLevel is a level of the campaign.
type MapLevel struct {
	Level   Level
	Best    LevelBest
	Chapter int
	// The stars that open it.
	Needs int
	// It is the one that the player has come to.
	Current bool
	InPlay  bool
	Board   Board
}

// LevelBest is the most stars, the fewest drops of a win and the best score that the player has had in a level.
type LevelBest struct {
	Stars, Drops, Score int
}

// Today is the player's own calendar day.
type Today struct {
	// As 20270102.
	Date int
	// Today's Daily has been finished.
	Done bool
	// Days on end with a finished Daily, up to today or yesterday.
	Streak int
}

// Day is how a date's Daily has been played.
type Day struct {
	Attempts int
	// It was finished in time to count for the streak.
	Done bool
	// The best score of any attempt that had no help.
	Best int
	// The scores that bronze, silver and gold take. The last is the par, which is 0 until it is known.
	Targets []int
	// From 0 for none to 3 for gold. This and all below are the first attempt's.
	Medal                 int
	Ended, Assisted, Late bool
	Score, Drops          int
	// Empty if it is not known.
	Pace []int
}

// Lifetime is the statistics and the achievements of the modes on offer.
type Lifetime struct {
	Modes        []Totals
	Achievements []Achievement
	// The days with bronze, with silver and with gold.
	Medals        []int
	LongestStreak int
}

// Totals sum a mode's games.
type Totals struct {
	Mode                         string
	Games, Drops, Merges, Points int
	// The longest chain, and the highest tier or -1.
	Chain, Largest int
}

// Achievement is a goal and how near the player has come.
type Achievement struct {
	Name string
	// "" if it is of no one mode.
	Mode           string
	Progress, Goal int
	// When it was earned, in milliseconds since 1970, or 0.
	At int64
}
