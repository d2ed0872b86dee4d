package remote

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
)

const (
	// ReportSteps is how often a seat reports. Both do so at the same steps, so
	// that a room has something to confirm once for each two reports.
	ReportSteps = 6

	// paceWindow is the ticks over which a client finds the margins that jitter never ate into.
	paceWindow = 2 * physics.StepsPerSecond

	// spareSteps is how much of such a margin it leaves.
	spareSteps = ReportSteps

	// While the rival's board is shown later than it need be, it runs one more step in hurryEvery.
	hurryEvery = 8

	// A client that is ahead of its rival gives back one step in easeEvery.
	easeEvery = 16

	// rejoinWithin is how near its rival must be for a client that had to wait to go
	// on. If it went on at once, it would play at its limit from then on.
	rejoinWithin = 2 * ReportSteps
)

// pacing keeps the two clocks together, and the rival's board smooth.
type pacing struct {
	ahead  int // steps that the room has from this seat and has not confirmed
	waited int // ticks on end for which its own board has had to wait

	ticks                   int
	leastUnshown, leastLead int // in this window: of confirmed steps not yet shown, and of ahead
	hurry, ease             int // ticks for which each is still to be done
}

func (p *pacing) observe(unshown int) {
	if p.ticks%paceWindow == 0 {
		p.hurry, p.ease = (p.leastUnshown-spareSteps)*hurryEvery, (p.leastLead-spareSteps)*easeEvery
		p.leastUnshown, p.leastLead = unshown, p.ahead
	}
	p.leastUnshown, p.leastLead = min(p.leastUnshown, unshown), min(p.leastLead, p.ahead)
	p.ticks, p.hurry, p.ease = p.ticks+1, p.hurry-1, p.ease-1
}

// Pace is the share of real time that should become ticks: 1, or a little less while the rival is behind.
func (c *Client) Pace() float64 {
	if c.lead != nil && c.ease > 0 {
		return 1 - 1.0/easeEvery
	}
	return 1
}

// Waited counts the ticks on end for which the client's own board has had to wait.
func (c *Client) Waited() int {
	if c.lead == nil || c.Phase != Playing {
		return 0
	}
	return c.waited
}

// Ticking reports whether [Client.Tick] has anything to do.
func (c *Client) Ticking() bool {
	return c.match != nil && !c.resuming && (c.running() || c.match.Behind(c.log, c.confirmed))
}

func (c *Client) running() bool { return c.lead != nil && c.Phase == Playing && c.Refusal == nil }

// A Change is a step or an action on a seat's [Client.Board], whose events then say what it did.
type Change struct {
	Seat    int
	Stepped bool
}

// Tick lets one step of real time pass, and calls saw after each change.
func (c *Client) Tick(saw func(Change)) {
	if !c.Ticking() {
		return
	}
	if c.stepMatch(saw); c.running() && c.hurry > 0 && c.ticks%hurryEvery == 0 {
		c.stepMatch(saw)
	}
	if !c.running() {
		return
	}
	c.observe(c.confirmed - c.match.Steps())
	if c.step >= c.limit() || c.waited > 0 && c.ahead > rejoinWithin {
		c.waited++
		if c.match.Steps() == c.confirmed {
			c.report()
		}
		return
	}
	if c.waited = 0; c.dropIfDue() {
		saw(Change{Seat: c.Seat})
	}
	if c.stepOwn() {
		saw(Change{Seat: c.Seat, Stepped: true})
	}
	if c.step%ReportSteps == 0 {
		c.report()
	}
}

// stepMatch makes the confirmed actions that are due, and runs a step if that is confirmed.
func (c *Client) stepMatch(saw func(Change)) {
	for from := c.match.Steps(); c.match.Steps() == from && c.match.Behind(c.log, c.confirmed); {
		acted := c.match.Advance(c.log)
		c.follow()
		stepped := c.match.Steps() > from
		for seat := range c.Seats {
			changed := stepped || seat == acted || acted != game.NoSeat && c.match.Over()
			if changed && c.Board(seat) == c.match.GameOf(seat) {
				saw(Change{Seat: seat, Stepped: stepped})
			}
		}
	}
}
