package message

// Hud is everything that is shown around the board. It is sent when it has
// changed, so every field is as coarse as its display.
type Hud struct {
	// Null for a plain scene, in which nothing is dropped.
	Mode Optional[string]
	// The modes on offer, separated by spaces.
	Offered string
	Aids    Aids
	Kind    Kind
	Seed    uint32
	// The box in world units. The canvas must be given this shape.
	Width, Height float32

	Score int
	// The mode's best score, this game included once it has ended.
	Best          int
	Held, Reserve Optional[int]
	// Null where no piece will come.
	Next [3]Optional[int]
	// The highest tier made or dropped so far, or -1.
	Largest                int
	LongestChain, Drops    int
	DropsLeft, SecondsLeft Optional[int]
	// How much of the danger timer has run, from 0 to 1 in tenths.
	Danger float32
	// The tier that the held piece would first touch; null for the floor.
	Under Optional[int]
	// It is a stone, which has no tier.
	UnderIsStone bool
	// The player's aim in whole percent of the box's width, or in degrees if round. A pointer's move alone brings no new HUD.
	Aim int
	// Pieces fall toward a centre, and an aim is an angle.
	Round bool
	// Holding the button keeps dropping, too fast to tell of each piece.
	Pours bool

	Phase Phase
	// A person has the board: it is no plain scene, replay or demonstration.
	Played bool
	// The board takes a player's moves now.
	Steerable bool
	// The clock waits for the player's first press.
	Waiting                   bool
	CanSwap, CanUndo, CanHint bool
	// A hint is being searched for.
	Thinking bool
	// The game has moves that can be shown again.
	CanWatch bool
	// The game can begin afresh. Otherwise the way on is back to the player's own.
	CanRestart bool
	// It is not the game that this page opens for its mode.
	Away bool
	// What becomes of the game if another takes the board.
	Leaving Leaving

	Assisted bool
	// The game went on from a stored board instead of its moves.
	Unverified bool
	Over       bool
	// Set once a game that a person played has ended.
	Verdict Optional[Verdict]

	Paused, Autoplay bool
	// The WebGL context is lost, and the game waits for it.
	ContextLost bool

	Replay Optional[Position]
	Rival  Optional[Rival]
	Level  Optional[Level]
	// With two seats, the rest is of the player's own, and the box is that of both side by side.
	Versus Optional[Versus]
	Room   Optional[Room]
	// In that level, if there is one.
	Standing Standing
	// The date of the game on the board, if its mode is dated, as 20270102.
	Date  Optional[int]
	Today Today
	// Which attempt at its date's Daily the game is, and that date's par. Each is 0 if there is none.
	Attempt, Par int
}

// Drop tells of a piece that was let go.
type Drop struct {
	Seat int
	X    float32
	Tier int
}

// Impact is the hardest bounce of a step.
type Impact struct {
	Seat int
	X    float32
	// The radius, as a share of the box's width.
	Size float32
	// In units/s.
	Speed float32
	// Of what was hit.
	Material Material
}

// Material is what an obstacle is made of.
type Material string

// The materials. A wall, a core and a piece have none.
const (
	MaterialNone     Material = "none"
	MaterialPlain    Material = "plain"
	MaterialSpringy  Material = "springy"
	MaterialSlippery Material = "slippery"
)

// Merge tells of a pair that merged.
type Merge struct {
	Seat int
	X, Y float32
	// Of the piece made.
	Tier   int
	Points int
	// Counts from 1.
	Chain int
	// It was a pair of the top tier, and made no piece.
	Vanished bool
	// What the chain has multiplied the points by; 1 where chains do not pay.
	Multiplier int
}

// Danger tells that the pile has stayed over the line, or is under it again.
type Danger struct {
	Seat int
	On   bool
}

// Stones tells what stones have done on a seat's board.
type Stones struct {
	Seat  int
	Did   Deed
	Count int
}

// Over tells of the end of a game.
type Over struct {
	Score    int
	Mode     string
	Seed     uint32
	Assisted bool
	// The seat that has won a match of two.
	Winner Optional[int]
	// Empty in a replay.
	Record string
}

// Swap tells that the held piece was traded for the reserve.
type Swap struct {
	Seat int
}

// Undo tells that a drop was taken back.
type Undo struct{}

// Hint tells of the drop that the bot suggests.
type Hint struct {
	X float32
}

// Start tells that another game is on the board.
type Start struct{}

// Menu tells what a key or a gamepad button asks of the menus.
type Menu struct {
	Intent MenuIntent
}

// Confirm tells that the player has asked for an aid that would be the first to assist the game. It is not given.
type Confirm struct {
	Aid Aid
}

// WantLevels asks the page for the campaign.
type WantLevels struct{}

// ToRoom is a message for the page to send to the room, in base64.
type ToRoom struct {
	Message string
}

// Stored tells that the settings, the scores or the list of games may have changed.
type Stored struct{}

// Earned tells of an achievement.
type Earned struct {
	Name string
}

// Notice is news for the player.
type Notice struct {
	News News
}

// Fault is an error that the game survives. The player and the host are told.
type Fault struct {
	Code Code
	// The cause, in English.
	Message string
}
