// Package remote is Versus between two devices: the messages that a seat and its
// room exchange, the [Referee] that all three run on the moves, and the [Client]
// that plays a seat. It has no clock and no socket, so the browser's module, the
// server and tests all use it. docs/protocol.md sets out the bytes.
//
// Each seat reports its actions and how far its own board has stepped. The room
// confirms the steps that both have passed, and sends both the same log of them.
package remote

import (
	"encoding/binary"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
)

// Version changes whenever the messages do. The start of a hello, and a refusal,
// are the same in every version.
const Version = 1

// The bounds of a secret, in bytes.
const (
	MinSecret = 16
	MaxSecret = 64
)

// The codes of a refusal, beside [game.OtherRules], [game.IllegalMove] and [game.FalseClaim].
const (
	BadMessage = "bad-message"
	NoRoom     = "no-room"
	RoomTaken  = "room-taken" // others have opened a room under that code
	RoomFull   = "room-full"
	Moved      = "moved" // another connection has taken the seat with its secret
	Idle       = "idle"
	TooMany    = "too-many" // messages, or rooms and connections of one address
	Busy       = "busy"
	Shutdown   = "shutdown"
)

// A Kind says what a seat tells its room.
type Kind uint8

// The kinds of [Request].
const (
	Hello  Kind = iota // the first on a connection
	Report             // its board has run further
	Claim              // the confirmed moves decide a round, or the match
	Ready              // it shows the empty boards of the next round
	Hide               // its player cannot see the game
	Show               // and now can
	Resign             // it gives up the match
	Again              // it wants a rematch
	Leave              // it resigns, and will not be back
)

// A Request is a message from a seat. Each kind has only some of the fields.
type Request struct {
	Kind Kind

	// Of a hello.
	Secret string     // holds the seat
	Opens  *game.Mode // the rules of a room that it opens; nil if it only joins one

	// Of a report.
	Reached int      // the seat will make no more actions before this step
	Aim     float32  // where its hand is
	Actions game.Log // those before Reached that it has not yet reported

	// Of a claim.
	Hash uint64 // of the match, as it was decided
}

// Append writes the request.
func (r *Request) Append(dst []byte) []byte {
	switch dst = append(dst, byte(r.Kind)); r.Kind {
	case Hello:
		rule := ""
		if r.Opens != nil {
			rule = r.Opens.Rule
		}
		return wire.AppendText(wire.AppendText(wire.AppendCounts(dst, Version, game.Versus.Version), r.Secret), rule)
	case Report:
		return appendActions(wire.AppendCounts(dst, r.Reached, aimCode(r.Aim)), r.Actions)
	case Claim:
		return binary.LittleEndian.AppendUint64(dst, r.Hash)
	default:
		return dst
	}
}

// ReadRequest reads what [Request.Append] wrote.
func ReadRequest(data []byte) (r Request, refusal *game.Error) {
	in := &wire.Reader{Data: data}
	switch r.Kind = Kind(in.Count(int(Leave))); r.Kind {
	case Hello:
		if version, rules := in.Count(wire.MaxCount), in.Count(wire.MaxCount); !in.Bad && (version != Version || rules != game.Versus.Version) {
			return r, &game.Error{Code: game.OtherRules, Message: "the game and the server are of different releases, whose rules or messages differ"}
		}
		r.Secret = in.Text()
		in.Require(MinSecret <= len(r.Secret) && len(r.Secret) <= MaxSecret)
		if rule := in.Text(); rule != "" {
			r.Opens = modeOf(in, rule)
		}
	case Report:
		r.Reached, r.Aim, r.Actions = in.Count(wire.MaxCount), readAim(in), readActions(in)
	case Claim:
		r.Hash = in.Uint64()
	default:
	}
	if !in.Done() {
		return r, errBadMessage
	}
	return r, nil
}

var errBadMessage = &game.Error{Code: BadMessage, Message: "a message was not one that rooms have"}

// A Phase is what a room is doing.
type Phase uint8

// The phases, in the order in which a round goes through them.
const (
	Opening  Phase = iota // waiting until both seats are ready for a round
	Counting              // down to it
	Playing
	Judging // simulating, to decide a round or the match
	Over
)

// A Presence is where a seat's player is.
type Presence uint8

// The kinds of [Presence].
const (
	Empty  Presence = iota // nobody has come
	Here                   //
	Hidden                 // connected, but looking at something else
	Cut                    // not connected, and may be back
	Gone                   // for good
)

// An Ending is why a match is over.
type Ending uint8

// The kinds of [Ending]. All but the first are the loser's forfeit.
const (
	Played   Ending = iota
	Resigned        //
	TimedOut        // its allowance was spent
	Fouled          // it made an illegal move or a false claim, or broke the protocol
)

// A Seat is what both players are told of one.
type Seat struct {
	Presence  Presence
	Late      bool // the match is waiting for it
	Again     bool // it wants a rematch
	Allowance int  // whole seconds for which it may still be late
}

// A Status is how a room stands.
type Status struct {
	Mode   *game.Mode
	Match  int // counts the room's matches, from 1
	Seed   uint32
	Round  int // counts the rounds that have been decided
	Phase  Phase
	Seats  [2]Seat
	Winner int // [game.NoSeat] until the phase is Over
	Ending Ending
}

// An Update is a room's message to a seat. It says all that is so, but for the
// part of the log that the connection has carried already.
type Update struct {
	Status
	Seat      int
	Confirmed int      // the log has all the actions before this step
	Actions   game.Log // the next of the log
	Aim       float32  // of the rival's hand
	Reached   int      // as the room has it from this seat

	// Afresh marks the first update of a connection or of a match. Its Actions are
	// the whole log, and Pending has the seat's own from Confirmed to Reached.
	Afresh  bool
	Pending game.Log
}

// What a room's message starts with.
const (
	refusalKind = iota
	updateKind
)

// AppendRefusal writes a room's last message on a connection.
func AppendRefusal(dst []byte, why *game.Error) []byte {
	return wire.AppendText(wire.AppendText(append(dst, refusalKind), why.Code), why.Message)
}

// Append writes the update.
func (u *Update) Append(dst []byte) []byte {
	dst = binary.LittleEndian.AppendUint32(wire.AppendText(append(dst, updateKind), u.Mode.Rule), u.Seed)
	dst = wire.AppendCounts(dst, u.Match, u.Round, int(u.Phase), u.Winner-game.NoSeat, int(u.Ending))
	for _, s := range u.Seats {
		dst = wire.AppendCounts(dst, int(s.Presence), s.Allowance, wire.Flags(s.Late, s.Again))
	}
	dst = wire.AppendCounts(dst, u.Seat, u.Confirmed, u.Reached-u.Confirmed, aimCode(u.Aim), wire.Flags(u.Afresh))
	return appendActions(appendActions(dst, u.Actions), u.Pending)
}

// ReadUpdate reads a room's message. The refusal is the room's, or says that the message is bad.
func ReadUpdate(data []byte) (u Update, refusal *game.Error) {
	in := &wire.Reader{Data: data}
	if in.Count(updateKind) == refusalKind {
		refusal = &game.Error{Code: in.Text(), Message: in.Text()}
	} else {
		u.Mode, u.Seed = modeOf(in, in.Text()), in.Uint32()
		u.Match, u.Round, u.Phase = in.Count(wire.MaxCount), in.Count(wire.MaxCount), Phase(in.Count(int(Over)))
		u.Winner, u.Ending = in.Count(len(u.Seats))+game.NoSeat, Ending(in.Count(int(Fouled)))
		for i := range u.Seats {
			s := &u.Seats[i]
			s.Presence, s.Allowance = Presence(in.Count(int(Gone))), in.Count(wire.MaxCount)
			in.Flags(&s.Late, &s.Again)
		}
		u.Seat, u.Confirmed = in.Count(1), in.Count(MaxSteps)
		u.Reached, u.Aim = u.Confirmed+in.Count(game.StoneFlight), readAim(in)
		in.Flags(&u.Afresh)
		u.Actions, u.Pending = readActions(in), readActions(in)
	}
	if !in.Done() {
		return u, errBadMessage
	}
	return u, refusal
}

func modeOf(in *wire.Reader, rule string) *game.Mode {
	mode, err := game.VersusRule(rule)
	in.Require(err == nil)
	return mode
}

func aimCode(aim float32) int { return int(aim * game.AimsPerUnit) }

func readAim(in *wire.Reader) float32 {
	return float32(in.Count(aimCode(game.Versus.AimRange()))) / game.AimsPerUnit
}

// appendActions writes a log whose steps do not fall.
func appendActions(dst []byte, log game.Log) []byte {
	dst = wire.AppendCounts(dst, len(log))
	step := 0
	for _, a := range log {
		dst, step = wire.AppendCounts(dst, a.Step-step, int(a.Kind)<<1|a.Seat, aimCode(a.X)), a.Step
	}
	return dst
}

func readActions(in *wire.Reader) (log game.Log) {
	for n, step := in.Count(len(in.Data)), 0; n > 0 && !in.Bad; n-- {
		step += in.Count(wire.MaxCount - step)
		what := in.Count(int(game.Forfeit)<<1 | 1)
		log = append(log, game.Action{Step: step, Seat: what & 1, Kind: game.ActionKind(what >> 1), X: readAim(in)})
	}
	return log
}
