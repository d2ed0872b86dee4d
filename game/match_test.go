package game_test

import (
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
)

func twoSeats() *game.Match {
	mode := *game.Classic
	mode.Seats = 2
	return game.NewMatch(game.New(&mode, 3))
}

func TestTwoSeatsHaveTheSamePiecesOnOneClockAndTheLastStandingWins(t *testing.T) {
	m := twoSeats()
	want(t, "the other seat's pieces", m.GameOf(1).Next(), m.GameOf(0).Next())
	for !m.Over() {
		want(t, "the winner before the end", m.Winner(), game.NoSeat)
		m.Do(game.Action{Seat: 0, Kind: game.Drop, X: float32(m.Steps() % 100)})
		if m.Steps()%200 == 0 {
			m.Do(game.Action{Seat: 1, Kind: game.Drop, X: 20})
		}
		m.Step()
	}
	want(t, "the winner", m.Winner(), 1)
	want(t, "the other seat's steps", m.GameOf(1).Steps(), m.Steps())
	want(t, "a drop after the end", m.Do(game.Action{Seat: 1, Kind: game.Drop, X: 50}), false)
	want(t, "an undo", m.Do(game.Action{Kind: game.Undo}), false)

	again := twoSeats()
	for done := false; !done; {
		var err error
		if done, err = again.Follow(m.Log(), m.Steps()); err != nil {
			t.Fatal(err)
		}
	}
	for seat := range m.Seats() {
		want(t, "a replayed seat's hash", again.GameOf(seat).Hash(), m.GameOf(seat).Hash())
	}
}

func TestTheLogOnlyGrows(t *testing.T) {
	m := game.NewMatch(game.New(game.Grand, 1))
	m.Do(game.Action{Kind: game.Drop, X: -5})
	for range 40 {
		m.Step()
	}
	before := m.Log()
	for _, kind := range []game.ActionKind{game.Swap, game.Swap, game.Undo, game.Undo, game.Assist} {
		m.Do(game.Action{Kind: kind})
	}
	log := game.Log{before[0], {Step: 40, Kind: game.Swap}, {Step: 40, Kind: game.Undo}, {Kind: game.Assist}}
	want(t, "the log of what was allowed", slices.Equal(m.Log(), log) && len(before) == 1, true)
	want(t, "the logged aim", before[0].X, m.GameOf(0).Aim(-5).X)
}

func TestAnIdleMatchRunsAnyNumberOfStepsAtOnce(t *testing.T) {
	slow, quick := game.NewMatch(game.New(game.Classic, 1)), game.NewMatch(game.New(game.Classic, 1))
	calls := 0
	for left := 5000; left > 0; calls++ {
		left -= quick.Run(left)
	}
	for range 5000 {
		slow.Step()
	}
	want(t, "the hash", quick.GameOf(0).Hash(), slow.GameOf(0).Hash())
	want(t, "that few calls ran them", calls < 500, true)
}

func TestUndoLeadsBackUnderTheLineHoweverFastTheLoss(t *testing.T) {
	for seed := range uint32(10) {
		m := game.NewMatch(game.New(game.Grand, seed))
		for !m.Over() {
			m.Do(game.Action{Kind: game.Drop, X: float32(m.Steps() * 7 % 100)})
			m.Step()
		}
		for m.GameOf(0).Danger() > 0 && m.CanUndo() {
			m.Do(game.Action{Kind: game.Undo})
		}
		want(t, "the danger", m.GameOf(0).Danger(), 0)
	}
}
