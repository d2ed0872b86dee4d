package message

// Kind says what the game on the board is.
type Kind string

// The kinds of game. Those before KindGuest are saved.
const (
	KindOwn       Kind = "own"
	KindEarlier   Kind = "earlier"
	KindSeeded    Kind = "seeded"
	KindScene     Kind = "scene"
	KindChallenge Kind = "challenge"
	KindPlayedOn  Kind = "playedOn"
	KindTakenOver Kind = "takenOver"
	KindBranch    Kind = "branch"
	KindGuest     Kind = "guest"
	KindDemo      Kind = "demo"
	KindReplay    Kind = "replay"
	KindOnline    Kind = "online"
)

// Phase says which controls are shown.
type Phase string

// The phases.
const (
	PhasePlaying Phase = "playing"
	PhasePaused  Phase = "paused"
	PhaseOver    Phase = "over"
	PhaseReplay  Phase = "replay"
)

// Leaving says what becomes of a game when another takes the board.
type Leaving string

// What leaving a game costs.
const (
	LeavingIsFree    Leaving = "free"
	LeavingSavesIt   Leaving = "staysSaved"
	LeavingLosesGame Leaving = "willBeLost"
	LeavingForfeits  Leaving = "willForfeit"
)

// Verdict is the headline of a game that has ended.
type Verdict string

// The verdicts.
const (
	VerdictGameOver Verdict = "gameOver"
	VerdictFinished Verdict = "finished"
	VerdictNewBest  Verdict = "newBest"
	VerdictWon      Verdict = "won"
	VerdictLost     Verdict = "lost"
	VerdictTied     Verdict = "tied"
)

// MenuIntent is what a key or a gamepad button asks of the menus. The directions, accept and back come from a
// gamepad while a menu is open.
type MenuIntent string

// The intents for the menus.
const (
	MenuPause   MenuIntent = "pause"
	MenuRestart MenuIntent = "restart"
	MenuMute    MenuIntent = "mute"
	MenuUndo    MenuIntent = "undo"
	MenuUp      MenuIntent = "up"
	MenuDown    MenuIntent = "down"
	MenuLeft    MenuIntent = "left"
	MenuRight   MenuIntent = "right"
	MenuAccept  MenuIntent = "accept"
	MenuBack    MenuIntent = "back"
)

// Aid is help that marks a game as assisted.
type Aid string

// The aids that assist.
const (
	AidUndo Aid = "undo"
	AidHint Aid = "hint"
)

// Aids are those that both the mode and the page allow.
type Aids struct {
	Reserve, Undo, Hint bool
}

// News names something that the player should know.
type News string

// The news.
const (
	NewsAssisted     News = "assisted"
	NewsBranched     News = "branched"
	NewsEarlierDaily News = "earlierDaily"
	NewsPadUnplugged News = "padUnplugged"
	NewsOtherRules   News = "otherRules"
)

// Code is the stable name of an error, for the menus to translate.
type Code string

// The codes. The first three are the page's own.
const (
	CodeNoWebGL2         Code = "no-webgl2"
	CodeNoWebAssembly    Code = "no-webassembly"
	CodeNoSIMD           Code = "no-simd"
	CodeDownloadFailed   Code = "download-failed"
	CodeCrashed          Code = "crashed"
	CodeBadScene         Code = "bad-scene"
	CodeBadSkin          Code = "bad-skin"
	CodeBadSkinFile      Code = "bad-skin-file"
	CodeBadOption        Code = "bad-option"
	CodeBadInvitation    Code = "bad-invitation"
	CodeUnavailable      Code = "unavailable"
	CodeOvertaken        Code = "overtaken"
	CodeRecordTruncated  Code = "record-truncated"
	CodeRecordAltered    Code = "record-altered"
	CodeRecordNewer      Code = "record-newer"
	CodeRecordTooLarge   Code = "record-too-large"
	CodeRecordInvalid    Code = "record-invalid"
	CodeRecordOtherRules Code = "record-other-rules"
	CodeImportInvalid    Code = "import-invalid"
	CodeImportNewer      Code = "import-newer"
	CodeJSONComment      Code = "json-comment"
	CodeJSONComma        Code = "json-comma"
	CodeJSONQuotes       Code = "json-quotes"
	CodeJSONNumber       Code = "json-number"
	CodeJSONTwice        Code = "json-twice"
	CodeCannotSave       Code = "cannot-save"
	CodeSetAside         Code = "set-aside"
)

// Position is how far a replay has been shown.
type Position struct {
	Step, Steps int
	Speed       float32
}

// Rival is the other side of a challenge.
type Rival struct {
	// After as many drops as the player has made.
	Score int
	Final int
}

// Versus is how a match of two seats stands.
type Versus struct {
	// "attack" or "timed".
	Rule string
	// The player's own seat.
	Mine int
	// Two people play at this screen.
	Shared bool
	Sides  [2]Side
	// The rounds that take the match.
	ToWin int
	// The one on the boards, from 1.
	Round int
	// The countdown, or 0.
	Count       int
	SecondsLeft Optional[int]
	// The round on the boards has ended. A drawn one has no winner.
	Decided             bool
	RoundWinner, Winner Optional[int]
	// The page picks one, by giving the canvas its shape.
	Beside, Inset Arrangement
}

// Arrangement is a shape of the canvas, and where each seat's board lies on it.
type Arrangement struct {
	Width, Height float32
	Boards        [2]Rect
}

// Rect is measured from the top left.
type Rect struct {
	X, Y, W, H float32
}

// Side is one seat of a match.
type Side struct {
	// "local", "online", or the name of a bot.
	Player string
	// What has the seat, if the screen is shared.
	Device Device
	// Queued counts the stones that wait to fall.
	Score, Wins, Queued int
	Danger              float32
	Next                [3]Optional[int]
	Reserve             Optional[int]
	CanSwap             bool
}

// Device is what a player has joined with.
type Device string

// The devices.
const (
	DeviceNone    Device = "none"
	DeviceLetters Device = "letters"
	DeviceArrows  Device = "arrows"
	DeviceMouse   Device = "mouse"
	DeviceTouch   Device = "touch"
	DevicePad     Device = "pad"
)

// Deed is what stones do.
type Deed string

// The deeds.
const (
	DeedSent      Deed = "sent"
	DeedCancelled Deed = "cancelled"
	DeedQueued    Deed = "queued"
	DeedFell      Deed = "fell"
	DeedCrumbled  Deed = "crumbled"
)

// Rivals is the rival and the rule of the player's last match, and how all have ended.
type Rivals struct {
	Rival, Rule string
	Tallies     []Tally
}

// Tally counts the matches against one rival.
type Tally struct {
	Rival        string
	Wins, Losses int
}

// Room is the player's place in a room.
type Room struct {
	Code string
	// Changes whenever the room has to be dialled afresh.
	Visit int
	Stage Stage
	// The room has answered on this connection; or it has not, and one has failed.
	Linked, Failed bool
	// The player has opened the room, and nobody has come.
	Inviting bool
	Friend   Presence
	// The player's board is waiting for the friend's.
	Held bool
	// The seconds that are left to whoever holds up the match.
	Late, FriendLate Optional[int]

	Ending Ending
	// Who wants a rematch.
	Again, FriendAgain bool
	// The code with which the room has turned the player away, or "", and its cause in English.
	Refusal, Cause string
}

// Stage is how far the player has come in a room.
type Stage string

// The stages. A room that is closed has turned the player away with no result.
const (
	StageLobby   Stage = "lobby"
	StagePlaying Stage = "playing"
	StageOver    Stage = "over"
	StageClosed  Stage = "closed"
)

// Presence is where the other player of a room is.
type Presence string

// Nobody has come; they are here; they are looking at something else; they may be back; they will not.
const (
	PresenceEmpty  Presence = "empty"
	PresenceHere   Presence = "here"
	PresenceHidden Presence = "hidden"
	PresenceCut    Presence = "cut"
	PresenceGone   Presence = "gone"
)

// Ending is why a room's match is over.
type Ending string

// The endings. All but the first are the loser's forfeit.
const (
	EndingPlayed   Ending = "played"
	EndingResigned Ending = "resigned"
	EndingTimedOut Ending = "timedOut"
	EndingFouled   Ending = "fouled"
)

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

// SkinInfo is what the page needs of a skin file.
type SkinInfo struct {
	Title string
	// Of the first few tiers. Any may be "".
	Names []string
	// It has a name or pieces of its own, so nothing speaks of ours.
	Branded bool
	Files   []SkinFile
	// The limits of each file.
	MaxFileBytes, MaxPixels int
}

// SkinFile is a picture or a sound that a skin names.
type SkinFile struct {
	// Such as "tiers[2].image".
	Place string
	// Relative to the skin file.
	Href string
	// "sound", "picture", or "disc" for a picture that is cropped to the square in its middle.
	Kind string
	// The longest side at which a picture is kept, in pixels.
	Side int
}

// SkinPicture is a picture that has been decoded.
type SkinPicture struct {
	Place         string
	Width, Height int
}

// HostColors are the host page's custom properties, each as #rrggbb or "".
type HostColors struct {
	Accent, Background, Panel, Text string
}

// Palette is a skin.Palette, with each colour as #rrggbb.
type Palette struct {
	Dark                              bool
	Background, Panel, Key, Well, Lip string
	Text, Soft, Caption, Title        string
	Accent, OnAccent, AccentLip       string
	Frame, Danger, Outline            string
}
