package game_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
)

func versus(m *game.Mode, seed uint32) *game.Match { return game.NewMatch(game.New(m, seed)) }

func dropAt(m *game.Match, seat int, x float32) bool {
	return m.Do(game.Action{Seat: seat, Kind: game.Drop, X: x})
}

// playStep runs a step in which each seat drops at random every so many steps, or when it must.
func playStep(m *game.Match, source *rand.Rand, every ...int) {
	for seat, steps := range every {
		if m.Steps()%steps == 0 || m.GameOf(seat).MustDrop() {
			dropAt(m, seat, 100*source.Float32())
		}
	}
	m.Step()
}

func source(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func stonesIn(g *game.Game, kind game.EventKind) (stones int) {
	for _, e := range g.Events() {
		if e.Kind == kind {
			stones += max(e.Stones, 1)
		}
	}
	return stones
}

// armed is a match in which both boards begin with the same bodies.
func armed(bodies ...game.Placement) *game.Match { return game.NewMatch(board(game.Versus, bodies...)) }

func TestTheLastBoardStandingTakesARoundAndTwoRoundsTheMatch(t *testing.T) {
	m, random := versus(game.TimedVersus, 3), source(1)
	var hands [][3]game.Tier
	for !m.Over() {
		want(t, "the winner before the end", m.Winner(), game.NoSeat)
		if !m.RoundRuns() && !m.BetweenRounds() {
			want(t, "bodies as a round opens", len(m.GameOf(0).Bodies())+len(m.GameOf(1).Bodies()), 0)
			want(t, "the other seat's pieces", m.GameOf(1).Next(), m.GameOf(0).Next())
			hands = append(hands, m.GameOf(0).Next())
			dropAt(m, 0, 50)
		}
		if m.BetweenRounds() {
			want(t, "a drop in the break", dropAt(m, 1, 50), false)
		}
		playStep(m, random, 30, 250)
	}
	want(t, "the winner", m.Winner(), 1)
	want(t, "the rounds are 1, 1", slices.Equal(m.Rounds(), []int{1, 1}), true)
	want(t, "both rounds dealt alike", hands[0] == hands[1], false)
	want(t, "the winner's game is over", m.GameOf(1).Over(), true)
	want(t, "a drop after the end", dropAt(m, 1, 50), false)
	want(t, "an undo", m.Do(game.Action{Kind: game.Undo}), false)
}

func TestADrawnRoundIsPlayedAgain(t *testing.T) {
	m := versus(game.Versus, 5)
	for len(m.Rounds()) == 0 {
		dropAt(m, 0, 50)
		dropAt(m, 1, 50)
		m.Step()
	}
	want(t, "the round's winner", m.Rounds()[0], game.NoSeat)
	for m.BetweenRounds() {
		m.Step()
	}
	want(t, "a drop in the next round", dropAt(m, 0, 50), true)
}

func TestTimedRoundGoesToTheHigherScoreAfterThreeMinutes(t *testing.T) {
	m, random := versus(game.TimedVersus, 3), source(2)
	m.Run(500)
	dropAt(m, 1, 50)
	for len(m.Rounds()) == 0 {
		playStep(m, random, 290, 180)
		want(t, "stones", len(m.GameOf(0).Volleys()), 0)
	}
	want(t, "steps", m.Steps(), 500+3*60*60)
	want(t, "the second seat has more", m.GameOf(1).Score() > m.GameOf(0).Score(), true)
	want(t, "the round's winner", m.Rounds()[0], 1)
}

func TestEachSeatMustDropWithin300StepsOfTheRoundsFirstDrop(t *testing.T) {
	m := versus(game.Versus, 1)
	m.Run(1000)
	want(t, "the limit before any drop", m.GameOf(1).StepsToDrop(), -1)
	dropAt(m, 0, 50)
	for !m.GameOf(1).MustDrop() {
		m.Step()
	}
	want(t, "the last step to drop at", m.Steps(), 1300)
	dropAt(m, 0, 50)

	late := append(m.Log(), game.Action{Step: 1301, Seat: 1, Kind: game.Drop, X: 50})
	var err error
	for again, done := versus(game.Versus, 1), false; !done && err == nil; {
		done, err = again.Follow(late, 1400)
	}
	if game.Code(err) != game.IllegalMove || !strings.Contains(err.Error(), "seat 1 has not dropped within 300 steps") {
		t.Errorf("a late drop gave %v", err)
	}

	m.Step()
	want(t, "the round goes to the other seat", slices.Equal(m.Rounds(), []int{0}), true)
}

func TestStonesJoinTheQueueAfter60StepsAndFallTwoSecondsLater(t *testing.T) {
	m := armed(piece(7, 30, 17.5), piece(7, 64, 17.5))
	g := m.GameOf(1)
	m.Step()
	sent := stonesIn(m.GameOf(0), game.StonesSent)
	want(t, "stones sent", sent, game.Versus.StonesByTier[7])
	for g.Queued() == 0 {
		m.Step()
	}
	want(t, "the step at which they join", m.Steps(), 1+60)
	want(t, "the queue", g.Queued(), sent)
	for stonesIn(g, game.StoneFell) == 0 {
		m.Step()
	}
	want(t, "the step at which the first falls", m.Steps(), 1+60+120)
	for !m.Idle() {
		m.Step()
	}
	var state struct {
		Seats []struct{ Bodies []struct{ Stone bool } }
	}
	if err := json.Unmarshal(m.AppendState(nil), &state); err != nil {
		t.Fatal(err)
	}
	stones := 0
	for _, b := range state.Seats[1].Bodies {
		if b.Stone {
			stones++
		}
	}
	want(t, "stones on the board, which never merge", stones, sent)
}

func TestAFloodOfStonesSlowsAfterTheFirstTen(t *testing.T) {
	m := armed(piece(10, 29, 29), piece(10, 71, 69))
	var fell []int
	for range 1000 {
		if m.Step(); stonesIn(m.GameOf(1), game.StoneFell) > 0 {
			fell = append(fell, m.Steps())
		}
	}
	want(t, "stones", len(fell), 24)
	want(t, "steps for the first ten", fell[9]-fell[0], 9*6)
	want(t, "steps for the last ten", fell[23]-fell[14], 9*50)
}

func TestAMergeCrumblesOnlyTheStonesAgainstIt(t *testing.T) {
	r := game.Versus.StoneRadius
	g := board(game.Versus, ball(r, 15-r, r), piece(1, 20, 5), piece(1, 30, 5), ball(r, 80, r))
	crumbled := run(g, 1, game.Crumbled)
	want(t, "stones crumbled", len(crumbled), 1)
	want(t, "the crumbled stone", crumbled[0].ID, 1)
	wantTiers(t, g, game.NoTier, 2)
}

func TestStonesCountAtTheLine(t *testing.T) {
	var tower []game.Placement
	for i := range 11 * 16 {
		tower = append(tower, ball(4.5, 4.6+9.08*float32(i%11), 4.5+9*float32(i/11)))
	}
	g := board(game.Versus, tower...)
	step(g, 2*game.DangerSteps)
	want(t, "over", g.Over(), true)
}

func TestEveryStoneIsCancelledOrFallsAndMergesCancelFirst(t *testing.T) {
	m, random := versus(game.Versus, 9), source(3)
	var sent, cancelled, fell int
	for g := m.GameOf(1); len(m.Rounds()) == 0; {
		playStep(m, random, 70, 80)
		sent += stonesIn(m.GameOf(0), game.StonesSent)
		cancelled += stonesIn(g, game.StonesCancelled)
		fell += stonesIn(g, game.StoneFell)
		if stonesIn(g, game.StonesSent) > 0 {
			want(t, "the queue of a seat that sends", g.Queued(), 0)
		}
		coming := 0
		for _, v := range g.Volleys() {
			coming += v.Stones
		}
		want(t, "stones accounted for", cancelled+fell+coming, sent)
	}
	if cancelled == 0 || fell == 0 {
		t.Errorf("%d stones were cancelled and %d fell; want some of each", cancelled, fell)
	}
}

func TestForfeitGivesTheMatchToTheOtherSeat(t *testing.T) {
	m := versus(game.Versus, 1)
	dropAt(m, 0, 50)
	want(t, "a forfeit", m.Do(game.Action{Seat: 0, Kind: game.Forfeit}), true)
	want(t, "the winner", m.Winner(), 1)
	want(t, "over", m.Over() && m.Idle(), true)
	want(t, "a second forfeit", m.Do(game.Action{Seat: 1, Kind: game.Forfeit}), false)
	want(t, "a forfeit in solo play", versus(game.Grand, 1).Do(game.Action{Kind: game.Forfeit}), false)
}

func TestABoardThatRunsAheadGoesExactlyAsTheMatchWill(t *testing.T) {
	for seed := range uint32(4) {
		m, random := versus(game.Versus, seed), source(uint64(seed))
		seat := int(seed % 2)
		lead := m.Lead(seat)
		g := lead.Game()
		var own game.Log
		hashes, stones, furthest := map[int]uint64{}, 0, 0
		for len(m.Rounds()) == 0 {
			for n := 1 + random.IntN(90); n > 0 && lead.CanStep(); n-- {
				// The second seat makes no drop of its own at first, so the first sets its limit.
				if g.Steps() > 400*seat && random.IntN(60) == 0 || g.MustDrop() {
					if a, ok := lead.Do(game.Drop, 100*random.Float32()); ok {
						own = append(own, a)
					}
				}
				lead.Step()
				hashes[g.Steps()], stones = g.Hash(), stones+stonesIn(g, game.StoneFell)
			}
			furthest = max(furthest, g.Steps()-m.Steps())
			for n := 1 + random.IntN(90); n > 0 && m.Steps() < g.Steps() && len(m.Rounds()) == 0; n-- {
				for ; len(own) > 0 && own[0].Step == m.Steps(); own = own[1:] {
					want(t, "the match takes the lead's drop", m.Do(own[0]), true)
				}
				if random.IntN(50) == 0 || m.GameOf(1-seat).MustDrop() {
					dropAt(m, 1-seat, 100*random.Float32())
				}
				if m.Step(); len(m.Rounds()) == 0 && m.GameOf(seat).Hash() != hashes[m.Steps()] {
					t.Fatalf("seed %d: the lead differed at step %d", seed, m.Steps())
				}
			}
		}
		want(t, "the furthest lead", furthest, game.StoneFlight)
		want(t, "stones fell on it", stones > 0, true)
		want(t, "it can step after the round", lead.CanStep(), false)
	}
}
