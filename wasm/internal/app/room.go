package app

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/live"
	"github.com/accrete-game/accrete/wasm/internal/message"
)

const (
	// codeLetters has no vowels, which would spell words, and none that look alike.
	codeLetters = "BCDFGHJKMNPQRSTVWXZ23456789"
	codeLength  = 6

	// noticedWait is the ticks for which a board waits before the player is told why.
	noticedWait = physics.StepsPerSecond / 3

	// lastSeatKey has the ticket of the seat that any tab took last.
	lastSeatKey = "room"
)

// A ticket is what it takes to get into a room, or back in.
type ticket struct {
	code, secret string
	rule         string // "" unless the room is this player's to open
}

func (t ticket) String() string { return t.code + " " + t.secret + " " + t.rule }

func readTicket(text string, _ bool) (t ticket) {
	t.code, text, _ = strings.Cut(text, " ")
	t.secret, t.rule, _ = strings.Cut(text, " ")
	return t
}

// room is the element's place in a room of its server, if it has one. The page
// carries the messages. Until a match starts, the player's game stays on the table.
type room struct {
	games *games

	ticket
	client *remote.Client // nil while it is in no room
	visit  int            // counts the clients
	failed bool           // a connection has been lost, or could not be made
	stored ticket         // as this tab has it, for a reload

	match             *live.Match // the client's, once it has been on the table
	referee           *remote.Referee
	scripted, counted bool // of that match
}

func (r *room) key() string { return "room" + r.games.page.name() }

// recall goes back into the room that this tab was in.
func (r *room) recall() {
	_, tab := r.games.host.Stores()
	if r.stored = readTicket(tab.Get(r.key())); r.stored.code != "" {
		r.enter(r.stored)
	}
}

func (r *room) store(t ticket) {
	shared, tab := r.games.host.Stores()
	switch {
	case t == r.stored:
	case t.code == "":
		tab.Remove(r.key())
	default:
		tab.Set(r.key(), t.String())
		shared.Set(lastSeatKey, t.String())
	}
	r.stored = t
}

func (r *room) randomText(length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = codeLetters[r.games.host.Random()%uint32(len(codeLetters))]
	}
	return string(text)
}

func (r *room) enter(t ticket) {
	opens, _ := game.VersusRule(t.rule)
	if len(t.secret) < remote.MinSecret {
		t.secret = r.randomText(2 * remote.MinSecret)
	}
	r.ticket, r.client, r.visit, r.failed = t, remote.NewClient(t.secret, opens), r.visit+1, false
}

func (r *room) OpenRoom(rule string) error {
	mode, err := game.VersusRule(rule)
	if err != nil {
		return err
	}
	return r.enterAnother(ticket{code: r.randomText(codeLength), rule: mode.Rule})
}

func (r *room) JoinRoom(typed string) error {
	code := readCode(typed)
	switch {
	case code == "":
		return message.Refuse(message.CodeBadInvitation, "a room's code has six of the letters and digits "+codeLetters)
	case r.client == nil || code != r.code:
		return r.enterAnother(ticket{code: code})
	case r.client.Refusal != nil:
		r.enter(ticket{code: code, secret: r.secret})
	}
	return nil
}

// readCode finds the code in what a player has typed, or in a link as a chat app has left it. It is "" if there is none.
func readCode(typed string) string {
	var code []byte
	text := []byte(typed)
	for i, c := range text {
		if 'a' <= c && c <= 'z' {
			text[i] -= 'a' - 'A'
		}
	}
	_, rest, isLink := strings.Cut(string(text), "#ROOM")
	if isLink {
		text = []byte(strings.TrimPrefix(strings.TrimPrefix(rest, "="), "%3D"))
		text = text[:min(len(text), codeLength)]
	}
	for _, c := range text {
		if strings.IndexByte(codeLetters, c) >= 0 {
			code = append(code, c)
		} else if c > ' ' && c != '-' {
			return ""
		}
	}
	if len(code) != codeLength {
		return ""
	}
	return string(code)
}

func (r *room) enterAnother(t ticket) error {
	err := r.games.offer.check(game.Versus)
	if err == nil {
		r.LeaveRoom()
		r.enter(t)
	}
	return err
}

func (r *room) LeaveRoom() {
	if r.leave(); r.games.table.match.Online() {
		r.games.GoHome("", func(error) {})
	}
}

// leave gives up the seat, and with it any match that is on.
func (r *room) leave() {
	if c := r.client; c != nil {
		if c.Ask(remote.Leave); r.seated() && c.Refusal == nil {
			r.count(false)
		}
		r.flush()
		r.store(ticket{})
		r.client, r.match, r.referee = nil, nil, nil
	}
}

// followTable comes before another game takes the table. Only a replay of the match leaves the way open for a rematch.
func (r *room) followTable(next *live.Match) {
	if r.seated() && !next.Online() && (next.Replay() == nil || !r.match.Over()) {
		r.leave()
	}
}

// seated reports whether the client's match, or the one before it, has been on the table.
func (r *room) seated() bool { return r.match != nil }

func (r *room) Resign()  { r.ask(remote.Resign) }
func (r *room) Rematch() { r.ask(remote.Again) }

func (r *room) ask(kind remote.Kind) {
	if r.client != nil {
		r.client.Ask(kind)
	}
}

func (r *room) SetConnected(connected bool) {
	switch {
	case r.client == nil:
	case connected:
		r.client.Connect()
	default:
		r.client.Disconnect()
		r.failed = true
	}
}

func (r *room) HearRoom(text string) {
	c := r.client
	if c == nil {
		return
	}
	data, _ := base64.StdEncoding.DecodeString(text) // the client refuses what is damaged
	if c.Receive(data); c.Refusal == nil {
		if c.Phase != remote.Opening {
			r.rule = ""
		}
		r.store(r.ticket)
		return
	}
	r.store(ticket{})
	// One of the seats may be this player's, in a tab that is closed or forgotten.
	shared, _ := r.games.host.Stores()
	if last := readTicket(shared.Get(lastSeatKey)); c.Refusal.Code == remote.RoomFull && last.code == r.code && last.secret != r.secret {
		r.enter(ticket{code: r.code, secret: last.secret})
	}
}

func (r *room) busy() bool { return r.client != nil && r.client.Busy() }

// follow comes after each call.
func (r *room) follow(seen bool) {
	c, g := r.client, r.games
	if c == nil {
		return
	}
	c.SetHidden(!seen)
	if c.Referee() != r.referee && !c.Busy() && (c.Phase != remote.Opening || c.Round > 0) {
		r.referee, r.match = c.Referee(), live.Join(c, g.out, g.table.views[:]...)
		r.scripted, r.counted, g.table.scripted = false, false, false
		g.table.autoplay, g.table.paused = false, false
		g.seat(spec{kind: message.KindOnline, origin: r.match.Origin()}, r.match, nil)
	}
	if r.match == g.table.match && c.Referee() == r.referee {
		r.match.FollowRoom()
		if r.scripted = r.scripted || g.table.scripted; r.match.Over() {
			r.count(r.match.Winner() == c.Seat)
		}
	}
	r.flush()
}

// count adds the match to the player's wins or losses, if anything was played.
func (r *room) count(won bool) {
	if m := r.match; !r.counted && !r.scripted && len(m.Log()) > 1 {
		id := r.code + strconv.FormatUint(uint64(m.Origin().Seed), 36)
		r.games.shelf.UpdateProfile(func(p *profile.Profile) { p.FinishMatch(game.Online.String(), id, won) })
		r.games.achieve(nil)
	}
	r.counted = true
}

func (r *room) flush() {
	for _, data := range r.client.Outgoing() {
		r.games.out.ToRoom(message.ToRoom{Message: base64.StdEncoding.EncodeToString(data)})
	}
}

var (
	presenceNames = [...]message.Presence{
		remote.Empty: message.PresenceEmpty, remote.Here: message.PresenceHere, remote.Hidden: message.PresenceHidden,
		remote.Cut: message.PresenceCut, remote.Gone: message.PresenceGone,
	}
	endingNames = [...]message.Ending{
		remote.Played: message.EndingPlayed, remote.Resigned: message.EndingResigned,
		remote.TimedOut: message.EndingTimedOut, remote.Fouled: message.EndingFouled,
	}
)

func (r *room) describe(h *message.Hud) {
	c := r.client
	if c == nil {
		return
	}
	own, friend := c.Seats[c.Seat], c.Seats[1-c.Seat]
	room := message.Room{
		Code: r.code, Visit: r.visit, Stage: message.StageLobby, Linked: c.Linked(), Failed: r.failed && !c.Linked(),
		Inviting: r.rule != "" && friend.Presence == remote.Empty, Friend: presenceNames[friend.Presence],
		Held: c.Waited() > noticedWait, Ending: endingNames[c.Ending], Again: own.Again, FriendAgain: friend.Again,
	}
	if friend.Late {
		room.FriendLate = message.Some(friend.Allowance)
	} else if own.Late {
		room.Late = message.Some(own.Allowance)
	}
	if c.Refusal != nil && !c.Busy() {
		room.Refusal, room.Cause = c.Refusal.Code, c.Refusal.Message
	}
	switch {
	case r.seated() && r.match.Over():
		room.Stage = message.StageOver
		// Until the rematch starts, the room has forgotten the wishes that led to it.
		room.Again = room.Again || c.Referee() != r.referee
	case room.Refusal != "":
		room.Stage = message.StageClosed
	case r.seated():
		room.Stage, h.Leaving = message.StagePlaying, message.LeavingForfeits
	}
	h.Room = message.Some(room)
}
