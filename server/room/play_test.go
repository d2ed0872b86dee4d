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
		ann, bo := r.pair("ROOM", hasty, roomtest.Habits{DropEvery: 45})
		first := roomtest.Agree(r.T, wholeMatch, ann, bo)
		r.want("the ending", first.Ending, remote.Played)
		for i, p := range []*roomtest.Player{ann, bo} {
			p.Do(func() {
				r.want("rounds won by the winner", p.Referee().Wins(first.Winner), 2)
				r.want("ticks of waiting", p.Waits, 0)
				r.want("the allowance", p.Seats[i].Allowance, 30)
				if p.Stutters*100 > p.Ticks {
					r.Errorf("the rival's board stood still in %d of %d ticks", p.Stutters, p.Ticks)
				}
			})
		}

		ann.Do(func() { ann.Ask(remote.Again) })
		bo.Await(r.T, "Ann's wish", second, func() bool { return bo.Seats[0].Again })
		r.want("the match while one wants another", status(bo).Match, 1)
		bo.Do(func() { bo.Ask(remote.Again) })
		ann.Await(r.T, "the rematch", countdown+2*second, ann.CanMove)
		r.want("the rematch has the same seed", status(ann).Seed == first.Seed, false)
		time.Sleep(3 * second)
		bo.Do(func() { bo.Ask(remote.Resign) })
		r.wantResult(2*second, 0, remote.Resigned, ann, bo)
	})
}

func TestNoBoardRunsPastTheEndOfATimedRound(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		slow := roomtest.Habits{DropEvery: 280}
		ann, bo := r.play("ROOM", "Ann", game.TimedVersus, slow), r.play("ROOM", "Bo", nil, slow)
		furthest := 0
		bo.Await(r.T, "the end of the round", 190*second, func() bool {
			if bo.Referee().RoundRuns() {
				furthest = bo.Board(1).Steps()
			}
			return bo.Round == 1
		})
		bo.Do(func() {
			r.want("the rule", bo.Mode, game.TimedVersus)
			r.want("the furthest step of its own board", furthest, bo.Referee().DecidedAt)
		})
		ann.Do(func() { ann.Ask(remote.Leave) })
		r.wantResult(5*second, 1, remote.Resigned, bo)
		r.want("where Ann is", status(bo).Seats[0].Presence, remote.Gone)
	})
}

func TestACutOf30SecondsResumesAndCostsOnlyTheSeatThatWasCut(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, bo := r.pair("ROOM", hasty, hasty)
		time.Sleep(5 * second)
		set(&bo.Offline, bo, true)
		time.Sleep(10 * second)
		r.want("how Ann sees Bo", status(ann).Seats[1], remote.Seat{Presence: remote.Here, Late: true, Allowance: 23})
		time.Sleep(20 * second)
		var drops int
		bo.Do(func() { drops, bo.Offline = bo.Board(1).Drops(), false })
		bo.Await(r.T, "the room", 2*second, bo.Linked)
		bo.Do(func() { r.want("the drops that Bo made in the cut are kept", bo.Board(1).Drops() >= drops, true) })

		time.Sleep(3 * second)
		var waits int
		ann.Do(func() { waits = ann.Waits })
		ann.Await(r.T, "the end of the round", wholeMatch, func() bool { return ann.Round == 1 })
		ann.Do(func() { ann.Ask(remote.Resign) })
		r.wantResult(5*second, 1, remote.Resigned, ann, bo)
		ann.Do(func() {
			r.want("Ann's allowance", ann.Seats[0].Allowance, 30)
			r.want("Ann's waits once Bo was back", ann.Waits-waits, 0)
		})
	})
}

func TestALongerCutIsAForfeit(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, bo := r.pair("ROOM", steady, steady)
		time.Sleep(5 * second)
		ann.Close()
		bo.Await(r.T, "news of the cut", second, func() bool { return bo.Seats[0].Presence == remote.Cut })
		time.Sleep(30 * second)
		r.want("the phase after 30 s", status(bo).Phase, remote.Playing)
		r.wantResult(4*second, 1, remote.TimedOut, bo)
		r.wantResult(second, 1, remote.TimedOut, bo, r.play("ROOM", "Ann", nil, steady))
	})
}

func TestReloadsAtAnyMomentResumeTheMatch(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, bo := r.pair("ROOM", hasty, hasty)
		moments := []func() bool{
			func() bool { return bo.Board(1).Drops() > 10 },
			func() bool { return !bo.CanMove() },
			func() bool { return bo.Round == 1 },
			func() bool { return bo.CanMove() },
			func() bool { return bo.Board(1).Queued() > 0 },
			func() bool { return bo.Referee().Over() },
		}
		for _, moment := range moments {
			bo.Await(r.T, "the moment", wholeMatch, moment)
			bo.Close()
			bo = r.play("ROOM", "Bo", nil, hasty)
		}
		r.want("the ending", roomtest.Agree(r.T, wholeMatch, ann, bo).Ending, remote.Played)
	})
}

func TestTheAllowanceIsForTheWholeMatchWhateverTheReason(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, bo := r.pair("ROOM", steady, steady)
		set(&bo.Hidden, bo, true)
		time.Sleep(slack + 20*second)
		bo.Do(func() { bo.Hidden, bo.Speed = false, 0.5 })
		time.Sleep(17 * second)
		r.want("the phase", status(ann).Phase, remote.Playing)
		r.wantResult(5*second, 0, remote.TimedOut, ann, bo)
		r.want("Ann's allowance", status(ann).Seats[0].Allowance, 30)
	})
}

func TestASeatThatIsNotReadyForTheNextRoundIsLate(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, bo := r.pair("ROOM", steady, hasty)
		ann.Await(r.T, "the first round", wholeMatch, func() bool { return ann.Round == 1 })
		set(&ann.Hidden, ann, true)
		time.Sleep(30 * second)
		r.want("the phase", status(bo).Phase, remote.Opening)
		r.wantResult(8*second, 1, remote.TimedOut, bo)
	})
}

func TestWhenBothAreGoneTheFirstToLeaveForfeits(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, bo := r.pair("ROOM", steady, steady)
		time.Sleep(3 * second)
		bo.Close()
		ann.Close()
		time.Sleep(40 * second)
		ann = r.play("ROOM", "Ann", nil, steady)
		r.wantResult(second, 0, remote.TimedOut, ann)
		ann.Close()
		time.Sleep(emptyTimeout + second)
		r.wantRefusal(r.play("ROOM", "Bo", nil, steady), second, remote.NoRoom)
	})
}

func TestSeatsThatRunFastCannotHurryTheClock(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		fast := roomtest.Habits{DropEvery: 100, Speed: 2}
		ann, _ := r.pair("BOTH", fast, fast)
		_, bo := r.pair("ONE1", fast, steady)
		time.Sleep(10 * second)
		ann.Do(func() {
			if steps, most := ann.Referee().Steps(), int((10*second+countdown+3*second+headStart)/stepTime); steps > most {
				r.Errorf("the match has run %d steps, in the time of %d", steps, most)
			}
		})
		bo.Do(func() {
			r.want("the waits of a seat that keeps time", bo.Waits, 0)
			r.want("its allowance", bo.Seats[1].Allowance, 30)
		})
	})
}

func TestARoundInWhichNobodyDropsClosesTheRoom(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, bo := r.pair("ROOM", roomtest.Habits{}, roomtest.Habits{})
		time.Sleep(115 * second)
		ann.Do(func() { r.want("Ann can still drop", ann.CanMove(), true) })
		r.wantRefusal(ann, 10*second, remote.Idle)
		r.wantRefusal(bo, second, remote.Idle)
	})
}

func TestAPlayerWhoDoesNothingDropsWhenTheRulesSaySo(t *testing.T) {
	inFakeTime(t, func(r *rig) {
		ann, _ := r.pair("ROOM", steady, roomtest.Habits{})
		time.Sleep(17 * second)
		ann.Do(func() { r.want("Bo's drops", ann.Board(1).Drops(), 3) })
	})
}
