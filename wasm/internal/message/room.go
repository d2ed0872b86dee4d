package message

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
