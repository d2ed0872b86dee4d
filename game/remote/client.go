package remote

import "github.com/accrete-game/accrete/game"

// A Client plays one seat of a room. It keeps the confirmed match, which shows the
// rival and becomes the record, and runs its own board ahead of that.
//
// Its owner carries messages both ways, calls [Client.Work] while it is
// [Client.Busy], and otherwise [Client.Tick] for each step of real time.
type Client struct {
	// Status is as the room last gave it. Its Match is 0 until then.
	Status
	// Seat is this client's.
	Seat int
	// Aim is where its hand is, and so where a drop falls that can wait no longer.
	Aim float32
	// Refusal is why the room has turned it away for good, or nil.
	Refusal *game.Error

	hello  Request
	outbox [][]byte
	linked bool // the room has answered on this connection
	hidden bool
	asked  bool // the claim or the readiness that this phase calls for has been sent

	match     *Referee
	log       game.Log
	confirmed int
	rivalAim  float32

	lead     *game.Lead // nil unless a round is open
	step     int        // of its own board
	reported int        // the step up to which the room has been told
	own      game.Log   // its actions that are not known to be confirmed
	resuming bool       // the match has to catch up, and the lead be made again

	pacing
}

// NewClient returns a client that opens a room for a mode or, with nil, joins one.
func NewClient(secret string, opens *game.Mode) *Client {
	return &Client{hello: Request{Kind: Hello, Secret: secret, Opens: opens}, Aim: game.Versus.FirstAim()}
}

// Connect begins a connection, in place of any other.
func (c *Client) Connect() {
	c.Disconnect()
	if c.outbox = append(c.outbox, c.hello.Append(nil)); c.hidden {
		c.outbox = append(c.outbox, []byte{byte(Hide)})
	}
}

// Disconnect notes that the connection is lost. The client's own board runs on for as far as it may.
func (c *Client) Disconnect() { c.linked, c.outbox = false, nil }

// Linked reports whether the room has answered on the present connection.
func (c *Client) Linked() bool { return c.linked }

// Outgoing takes the messages that are to be sent.
func (c *Client) Outgoing() (messages [][]byte) {
	messages, c.outbox = c.outbox, nil
	return messages
}

func (c *Client) send(r Request) {
	if c.linked {
		c.outbox = append(c.outbox, r.Append(nil))
	}
}

// Ask sends a request that has no fields: [Resign], [Again] or [Leave].
func (c *Client) Ask(kind Kind) { c.send(Request{Kind: kind}) }

// SetHidden says whether the player is looking at something else. No round starts while one is.
func (c *Client) SetHidden(hidden bool) {
	if kind := Show; hidden != c.hidden {
		if c.hidden = hidden; hidden {
			kind = Hide
		}
		c.outbox = append(c.outbox, []byte{byte(kind)})
	}
}

// Receive takes a message from the room.
func (c *Client) Receive(message []byte) {
	u, refusal := ReadUpdate(message)
	if refusal == nil && !u.Afresh && (!c.linked || u.Match != c.Match) {
		refusal = errBadMessage
	}
	if refusal != nil {
		// The log may end in a forfeit, which is to be shown at once.
		c.Refusal, c.resuming = refusal, c.match != nil
		c.Disconnect()
		return
	}
	if u.Match != c.Match || u.Seed != c.Seed {
		c.match, c.lead, c.step, c.own = NewReferee(u.Mode, u.Seed), nil, 0, nil
	}
	if u.Afresh {
		c.resume(&u)
	}
	if u.Round != c.Round || (u.Phase == Playing) != (c.Phase == Playing) {
		c.asked = false
	}
	if u.Phase != Opening { // a room that is lost after this is not to be opened again
		c.hello.Opens = nil
	}
	c.Status, c.Seat, c.linked = u.Status, u.Seat, true
	c.log, c.confirmed, c.rivalAim, c.ahead = append(c.log, u.Actions...), u.Confirmed, u.Aim, u.Reached-u.Confirmed
	c.follow()
}

// resume goes on from what the room has. The actions that never reached it are made again.
func (c *Client) resume(u *Update) {
	c.own = append(u.Pending, c.own[len(c.own.Before(u.Reached)):]...)
	c.log, c.reported, c.step = nil, u.Reached, max(c.step, u.Reached)
	c.resuming, c.asked = true, false
}

// Busy reports whether the client is catching up with its room.
func (c *Client) Busy() bool { return c.resuming }

// Work catches up a little.
func (c *Client) Work() {
	const advances = 16
	for range advances {
		if !c.match.Behind(c.log, c.confirmed) {
			c.resuming = false
			c.remakeLead()
			c.follow()
			return
		}
		c.match.Advance(c.log)
	}
}

func (c *Client) remakeLead() {
	actions, end := c.own[len(c.own.Before(c.match.Steps())):], c.step
	if c.lead = nil; c.Phase != Playing || c.decided() || c.Refusal != nil {
		return
	}
	for c.openLead(); ; c.stepOwn() {
		for ; len(actions) > 0 && actions[0].Step <= c.step; actions = actions[1:] {
			c.Do(actions[0].Kind, actions[0].X)
		}
		if c.step >= min(end, c.limit()) {
			break
		}
		c.dropIfDue()
	}
	c.report()
}

func (c *Client) openLead() {
	c.lead, c.step, c.own, c.pacing = c.match.Lead(c.Seat), c.match.Steps(), nil, pacing{ahead: c.ahead}
	c.reported = max(c.reported, c.step)
}

// decided reports whether the match has come to a decision that the room has yet to give.
func (c *Client) decided() bool { return c.match.Over() || c.match.Decisions > c.Round }

// follow does what the room's phase and the match call for.
func (c *Client) follow() {
	if c.resuming {
		return
	}
	if c.match.Over() || c.match.BetweenRounds() {
		c.lead = nil
	}
	switch ask := c.linked && !c.asked; {
	case c.Phase == Playing && c.decided():
		if ask {
			c.send(Request{Kind: Claim, Hash: c.match.DecidedHash})
			c.asked = true
		}
	case c.Phase == Playing && c.lead == nil && c.Refusal == nil:
		c.openLead()
	case c.Phase == Opening && ask && c.match.Steps() == c.confirmed:
		c.send(Request{Kind: Ready})
		c.asked = true
	}
}

// Referee has the confirmed match, to read. It is nil until the room has answered, and is another for a rematch.
func (c *Client) Referee() *Referee { return c.match }

// Board is the game that a seat shows. The client's own is another in each round, and after each cut.
func (c *Client) Board(seat int) *game.Game {
	if seat == c.Seat && c.lead != nil {
		return c.lead.Game()
	}
	return c.match.GameOf(seat)
}

// RivalAim is where the rival's hand is heading: for its next drop if that has been heard of.
func (c *Client) RivalAim() float32 {
	for _, a := range c.log[min(c.match.next, len(c.log)):] {
		if a.Seat != c.Seat && a.Kind == game.Drop {
			return a.X
		}
	}
	return c.rivalAim
}

// CanMove reports whether a round is open, and the client's board in it.
func (c *Client) CanMove() bool {
	return c.lead != nil && c.Phase == Playing && c.Refusal == nil && !c.lead.Game().Over() && !c.timeUp()
}

// Do drops or swaps on the client's own board at once, and reports whether the rules allow it.
func (c *Client) Do(kind game.ActionKind, aim float32) bool {
	if c.resuming || !c.CanMove() {
		return false
	}
	a, ok := c.lead.Do(kind, aim)
	if ok {
		c.own = append(c.own, a)
	}
	return ok
}

func (c *Client) dropIfDue() bool { return c.lead.Game().MustDrop() && c.Do(game.Drop, c.Aim) }

func (c *Client) timeUp() bool {
	left := c.match.RoundStepsLeft()
	return left >= 0 && c.match.RoundRuns() && c.step >= c.match.Steps()+left
}

// limit is as far as the client's own board may run.
func (c *Client) limit() int { return c.match.Steps() + game.StoneFlight }

// stepOwn reports whether the board has moved. The clock of one that is out of play
// runs on, so that the seat is not late while the round is being decided.
func (c *Client) stepOwn() (moved bool) {
	if moved = !c.timeUp() && c.lead.CanStep(); moved {
		c.lead.Step()
	}
	c.step++
	return moved
}

func (c *Client) report() {
	if !c.linked || c.step <= c.reported {
		return
	}
	told := len(c.own.Before(c.reported))
	c.send(Request{Kind: Report, Reached: c.step, Aim: c.Aim, Actions: c.own.Before(c.step)[told:]})
	c.own, c.reported = c.own[len(c.own.Before(c.confirmed)):], c.step
}
