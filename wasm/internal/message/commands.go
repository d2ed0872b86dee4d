package message

// Handlers answer the page's commands. A command whose last parameter is a
// function answers through that, when it is done; the others answer at once.
type Handlers struct {
	Page    Page
	Table   Table
	Games   Games
	Levels  Levels
	Rooms   Rooms
	Library Library
	Skins   Skins
}

// Page takes the facts about the page that the game depends on.
type Page interface {
	// Resize gives the canvas's size in device pixels.
	Resize(width, height int)
	SetLook(dark, reducedMotion bool)
	// SetHidden says that the game is off screen, where nothing runs.
	SetHidden(hidden bool)
	SetContextLost(lost bool)
	// Picture draws the board without the hand, or the last of a replay, that many pixels wide, for the bridge to hand over.
	Picture(width int) error
}

// Table acts on the game that is on the board.
type Table interface {
	// Key reports whether the game takes the key from the page.
	Key(key Key) bool
	// Release lets go of every key and button, as when the focus is lost.
	Release()
	// SetMenu says that a menu is open: the board takes no input, and a gamepad steers the menu.
	SetMenu(open bool)
	SetPaused(paused bool)

	State() JSON
	// Drop drops nothing for an x that is not a number. It and Swap act for the player's own seat unless given another.
	Drop(x, seat any) bool
	Swap(seat any) bool
	Undo() bool
	// PressUndo and PressHint are a player's wishes, which may lead to Confirm.
	PressUndo()
	PressHint()
	// TakeBack undoes a loss.
	TakeBack()
	// Hint marks the suggested drop on the board, and moves the aim there.
	Hint(done func(float32, error))
	// Record is the game so far, or the whole of the one being watched.
	Record() string
	// Pace is ten levels from 0 to 4: the points won in each tenth of the game's drops.
	Pace() []int

	Seek(step int) error
	// SetSpeed takes from 1 to 16.
	SetSpeed(speed int) error
	// ToggleReplay plays or pauses a replay, and starts one that has ended again.
	ToggleReplay() error
}

// Games put another game on the board. The last one asked for is the one that stays.
type Games interface {
	// SetOffer takes the attributes modes and aids as written. It may come before Start.
	SetOffer(modes, aids string)
	// Start must come before the rest. It opens the game that this tab had, or else the one that the attributes name.
	Start(attributes Attributes, autoplay bool, done func(error))
	// FollowAttributes opens the game that changed attributes name, saved or new.
	FollowAttributes(attributes Attributes, done func(error))
	SetAutoplay(on bool)
	// TakeOver gives the visitor the game that the bot is playing.
	TakeOver()

	// Restart starts the player's own game anew, by {mode, seed}, a puzzle by {mode, level}, or a match by {mode, rival, rule}.
	Restart(options any, done func(error))
	// Again starts the same kind of game afresh or, if it has no start to go back to, goes home.
	Again(done func(error))
	// GoHome opens the game that this page has for a mode, or with "" for the mode played last.
	GoHome(mode string, done func(error))
	// PlayDay opens the Daily of today or an earlier date, saved or new.
	PlayDay(date int, done func(error))
	// Resume opens one of the unfinished games.
	Resume(id string, done func(error))

	// Load shows a parsed scene, which is not saved.
	Load(scene any) error
	// Open goes on from the end of a record or a link, which is not saved.
	Open(record string, done func(error))
	// Inspect replays a record or a link out of sight.
	Inspect(record string, done func(RecordInfo, error))
	// Watch shows a record as a replay. One of other rules is played on from its board instead.
	Watch(record string, done func(error))
	// Challenge plays a record's pieces against its score.
	Challenge(record string, done func(error))
	// Cancel gives up on every game that is still being replayed. The one on the board stays.
	Cancel()
	// PlayOn turns the replay into an assisted game, from the step shown.
	PlayOn() error

	Summary() Summary

	// Rankings lists the boards of the page's level, of its modes and of the game in play, with titles in a language.
	Rankings(language string) []Ranking

	// Refresh catches up with other tabs and with the date. If thorough, it also looks at what closed tabs and older
	// releases have left.
	Refresh(thorough bool)
	// Leave says that the page may be about to close.
	Leave()
}

// Levels are the campaign of the Puzzles mode.
type Levels interface {
	// SetLevels answers WantLevels with the parsed files by name, or with none and the cause.
	SetLevels(files map[string]any, failure string)
	// FetchCampaign is done once Campaign has its levels.
	FetchCampaign(done func(error))
	Campaign() []MapLevel
	// PlayLevel opens a level's game, saved or new. It counts from 1.
	PlayLevel(number int, done func(error))
}

// Rooms are Versus over the network. While the HUD has a room, the page keeps a connection to it.
type Rooms interface {
	// OpenRoom opens one for a rule, under a new code.
	OpenRoom(rule string) error
	// JoinRoom takes a code as it was typed, or a link.
	JoinRoom(code string) error
	// LeaveRoom forfeits a match that is on, and goes home from it.
	LeaveRoom()
	Resign()
	Rematch()

	SetConnected(connected bool)
	// HearRoom takes a message in base64.
	HearRoom(message string)
}

// Library reads and changes what is stored.
type Library interface {
	Modes() []ModeInfo
	// Finished lists a mode's kept games: the best, and then the others from the latest.
	Finished(mode string) ([]FinishedGame, error)
	// Unfinished lists every game that can be resumed, the one played last first.
	Unfinished() []UnfinishedGame
	Board(id string) (Board, error)
	Delete(id string)

	// Day gives the results of a date's Daily. A par that they lack is then worked out.
	Day(date int) Day
	// WaitForPars is done once no par is being worked out.
	WaitForPars(done func(error))
	Lifetime() Lifetime
	Rivals() Rivals

	// Settings have no meaning to the module.
	Settings() map[string]any
	// SaveSettings stores these and keeps the others.
	SaveSettings(changed map[string]any) error

	// ExportFile is the text of a file with everything of the player's.
	ExportFile() string
	// ImportFile merges such a file, erases nothing, and is done once that is stored.
	ImportFile(text string, done func(error))
	// Unreadable is the text of a file with the data that was set aside, or "".
	Unreadable() string
	DeleteUnreadable()
}

// Skins give the game its owner's look. The page fetches and decodes the files.
type Skins interface {
	// ReadSkin checks the text of a skin file.
	ReadSkin(text string) (SkinInfo, error)
	// SetSkin draws the board with a skin, and those of its pictures that the bridge holds. It returns the light
	// and the dark palette, or none if the colours stay ours.
	SetSkin(text string, pictures []SkinPicture, host HostColors) ([]Palette, error)
	// WhyUnreadable knows some formats by the start of a picture that did not decode. For others it gives "".
	WhyUnreadable(head string) string
}
