package message

// ModeInfo is a mode's row of data, as far as menus need it.
type ModeInfo struct {
	Name string
	// How many tiers its ladder has.
	Tiers int
	// How many of them are dealt.
	Dealt int
	// Two of the top tier merge too, and vanish.
	TopMerges bool
	// The limit, or 0.
	Drops, Seconds int
	// Its seed is the date.
	Dated bool
	// Its games can be watched and shared as a link.
	Replay bool
}

// Attributes are what an element's page asks of it.
type Attributes struct {
	// As written, or "".
	Mode, FirstMode, Seed string
	// The text of the scene file, if HasScene.
	Scene    string
	HasScene bool
	// Tells this visit from others in the tab: a reload has the same.
	Address string
	// The page's games that share this one's storage, in the document's order.
	Elements []Element
	// This game's place among them.
	Index int
}

// Element is one of the games on a page.
type Element struct {
	ID string
	// Its attribute when it first loaded a game, or "".
	Mode string
	// It has no seed, scene or autoplay, and so shows a player's own game.
	Plain bool
	// It was added after another had begun to run.
	Late bool
}

// Key is a keyboard event.
type Key struct {
	Key, Code           string
	Down, Repeat, Shift bool
	// The focus is on a button, which Space and Enter belong to.
	OnControl bool
}

// RecordInfo is what replaying a record gave.
type RecordInfo struct {
	Mode                  string
	Score, Drops, Largest int
	Over, Assisted        bool
	Level                 Optional[Level]
	Stars                 int // 0 unless it has won a level
	// False when it was made under other rules: it opens, but cannot be watched or challenged.
	Verified bool
}

// Ranking is a board of a server's rankings that this page has games for.
type Ranking struct {
	// Its name in the API.
	Board string
	Mode  string
	// It is a level's, which may have a title.
	Level bool
	Title string
	// The day of a dated mode's, as 20270102.
	Date Optional[int]
	// The game on the board belongs to it.
	Current bool
	// That game is the player's own, finished and unassisted.
	Sendable bool
}

// Summary is the game that Record gives, which for a replay is the whole of it.
type Summary struct {
	Score          int
	Over, Assisted bool
	// It is someone else's.
	Theirs bool
}

// FinishedGame is a game among the scores.
type FinishedGame struct {
	Score int
	// When it ended, in milliseconds since 1970.
	At int64
	// It has its mode's best score.
	Best     bool
	Assisted bool
	// It was played under rules that the mode no longer has.
	EarlierRules bool
	// Who had the second seat of a match, or "".
	Rival string
	// Empty in a mode with no replays.
	Record string
}

// UnfinishedGame is a game that can be resumed.
type UnfinishedGame struct {
	ID           string
	Mode         string
	Kind         Kind
	Score, Drops int
	// When it was last played, in milliseconds since 1970.
	At int64
	// The date that it belongs to, if its mode is dated.
	Date     Optional[int]
	Assisted bool
	OnBoard  bool
	// Who has the second seat of a match, or "".
	Rival string
	Level Optional[Level]
}

// Board is a saved game's board, to make a small picture of.
type Board struct {
	Width, Height, Line float32
	// The radius of a core in the middle, around which the line is a ring; or 0.
	Core     float32
	Pieces   []Piece
	Segments []Segment
}

// Segment is a peg of a Board, or a straight piece of a rail.
type Segment struct {
	FromX, FromY, ToX, ToY, R float32
	Material                  Material
}

// Piece is a body of a Board.
type Piece struct {
	X, Y, R float32
	// Null for a plain ball.
	Tier Optional[int]
}
