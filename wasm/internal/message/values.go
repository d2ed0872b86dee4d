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
