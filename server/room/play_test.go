package room

import (
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/server/room/roomtest"
)

func TestAMatchOverASlowLinkNeverStallsAndAllAgreeOnIt(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", hasty, roomtest.Habits{DropEvery: 45})
		first := roomtest.Agree(r.T, wholeMatch, ace, bit)
		r.want("the ending", first.Ending, remote.Played)
		for i, p := range []*roomtest.Player{ace, bit} {
			p.Do(func() {
				r.want("rounds won by the winner", p.Referee().Wins(first.Winner), 2)
				r.want("ticks of waiting", p.Waits, 0)
				r.want("the allowance", p.Seats[i].Allowance, 30)
				if p.Stutters*100 > p.Ticks {
					r.Errorf("the rival's board stood still in %d of %d ticks", p.Stutters, p.Ticks)
				}
			})
		}

		ace.Do(func() { ace.Ask(remote.Again) })
		bit.Await(r.T, "Ace's wish", second, func() bool { return bit.Seats[0].Again })
		r.want("the match while one wants another", status(bit).Match, 1)
		bit.Do(func() { bit.Ask(remote.Again) })
		ace.Await(r.T, "the rematch", countdown+2*second, ace.CanMove)
		r.want("the rematch has the same seed", status(ace).Seed == first.Seed, false)
		time.Sleep(3 * second)
		bit.Do(func() { bit.Ask(remote.Resign) })
		r.wantResult(2*second, 0, remote.Resigned, ace, bit)
	})
}

func TestNoBoardRunsPastTheEndOfATimedRound(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		slow := roomtest.Habits{DropEvery: 280}
		ace, bit := r.play("ROOM", "Ace", game.TimedVersus, slow), r.play("ROOM", "Bit", nil, slow)
		furthest := 0
		bit.Await(r.T, "the end of the round", 190*second, func() bool {
			if bit.Referee().RoundRuns() {
				furthest = bit.Board(1).Steps()
			}
			return bit.Round == 1
		})
		bit.Do(func() {
			r.want("the rule", bit.Mode, game.TimedVersus)
			r.want("the furthest step of its own board", furthest, bit.Referee().DecidedAt)
		})
		ace.Do(func() { ace.Ask(remote.Leave) })
		r.wantResult(5*second, 1, remote.Resigned, bit)
		r.want("where Ace is", status(bit).Seats[0].Presence, remote.Gone)
	})
}

func TestACutOf30SecondsResumesAndCostsOnlyTheSeatThatWasCut(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", hasty, hasty)
		time.Sleep(5 * second)
		set(&bit.Offline, bit, true)
		time.Sleep(10 * second)
		r.want("how Ace sees Bit", status(ace).Seats[1], remote.Seat{Presence: remote.Here, Late: true, Allowance: 23})
		time.Sleep(20 * second)
		var drops int
		bit.Do(func() { drops, bit.Offline = bit.Board(1).Drops(), false })
		bit.Await(r.T, "the room", 2*second, bit.Linked)
		bit.Do(func() { r.want("the drops that Bit made in the cut are kept", bit.Board(1).Drops() >= drops, true) })

		time.Sleep(3 * second)
		var waits int
		ace.Do(func() { waits = ace.Waits })
		ace.Await(r.T, "the end of the round", wholeMatch, func() bool { return ace.Round == 1 })
		ace.Do(func() { ace.Ask(remote.Resign) })
		r.wantResult(5*second, 1, remote.Resigned, ace, bit)
		ace.Do(func() {
			r.want("Ace's allowance", ace.Seats[0].Allowance, 30)
			r.want("Ace's waits once Bit was back", ace.Waits-waits, 0)
		})
	})
}

func TestALongerCutIsAForfeit(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", steady, steady)
		time.Sleep(5 * second)
		ace.Close()
		bit.Await(r.T, "news of the cut", second, func() bool { return bit.Seats[0].Presence == remote.Cut })
		time.Sleep(30 * second)
		r.want("the phase after 30 s", status(bit).Phase, remote.Playing)
		r.wantResult(4*second, 1, remote.TimedOut, bit)
		r.wantResult(second, 1, remote.TimedOut, bit, r.play("ROOM", "Ace", nil, steady))
	})
}

func TestReloadsAtAnyMomentResumeTheMatch(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", hasty, hasty)
		moments := []func() bool{
			func() bool { return bit.Board(1).Drops() > 10 },
			func() bool { return !bit.CanMove() },
			func() bool { return bit.Round == 1 },
			func() bool { return bit.CanMove() },
			func() bool { return bit.Board(1).Queued() > 0 },
			func() bool { return bit.Referee().Over() },
		}
		for _, moment := range moments {
			bit.Await(r.T, "the moment", wholeMatch, moment)
			bit.Close()
			bit = r.play("ROOM", "Bit", nil, hasty)
		}
		r.want("the ending", roomtest.Agree(r.T, wholeMatch, ace, bit).Ending, remote.Played)
	})
}

func TestTheAllowanceIsForTheWholeMatchWhateverTheReason(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", steady, steady)
		set(&bit.Hidden, bit, true)
		time.Sleep(slack + 20*second)
		bit.Do(func() { bit.Hidden, bit.Speed = false, 0.5 })
		time.Sleep(17 * second)
		r.want("the phase", status(ace).Phase, remote.Playing)
		r.wantResult(5*second, 0, remote.TimedOut, ace, bit)
		r.want("Ace's allowance", status(ace).Seats[0].Allowance, 30)
	})
}

func TestASeatThatIsNotReadyForTheNextRoundIsLate(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", steady, hasty)
		ace.Await(r.T, "the first round", wholeMatch, func() bool { return ace.Round == 1 })
		set(&ace.Hidden, ace, true)
		time.Sleep(30 * second)
		r.want("the phase", status(bit).Phase, remote.Opening)
		r.wantResult(8*second, 1, remote.TimedOut, bit)
	})
}

func TestWhenBothAreGoneTheFirstToLeaveForfeits(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", steady, steady)
		time.Sleep(3 * second)
		bit.Close()
		ace.Close()
		time.Sleep(40 * second)
		ace = r.play("ROOM", "Ace", nil, steady)
		r.wantResult(second, 0, remote.TimedOut, ace)
		ace.Close()
		time.Sleep(emptyTimeout + second)
		r.wantRefusal(r.play("ROOM", "Bit", nil, steady), second, remote.NoRoom)
	})
}

func TestSeatsThatRunFastCannotHurryTheClock(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		fast := roomtest.Habits{DropEvery: 100, Speed: 2}
		ace, _ := r.pair("BOTH", fast, fast)
		_, bit := r.pair("ONE1", fast, steady)
		time.Sleep(10 * second)
		ace.Do(func() {
			if steps, most := ace.Referee().Steps(), int((10*second+countdown+3*second+headStart)/stepTime); steps > most {
				r.Errorf("the match has run %d steps, in the time of %d", steps, most)
			}
		})
		bit.Do(func() {
			r.want("the waits of a seat that keeps time", bit.Waits, 0)
			r.want("its allowance", bit.Seats[1].Allowance, 30)
		})
	})
}

func TestARoundInWhichNobodyDropsClosesTheRoom(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, bit := r.pair("ROOM", roomtest.Habits{}, roomtest.Habits{})
		time.Sleep(115 * second)
		ace.Do(func() { r.want("Ace can still drop", ace.CanMove(), true) })
		r.wantRefusal(ace, 10*second, remote.Idle)
		r.wantRefusal(bit, second, remote.Idle)
	})
}

func TestAPlayerWhoDoesNothingDropsWhenTheRulesSaySo(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ace, _ := r.pair("ROOM", steady, roomtest.Habits{})
		time.Sleep(17 * second)
		ace.Do(func() { r.want("Bit's drops", ace.Board(1).Drops(), 3) })
	})
}
