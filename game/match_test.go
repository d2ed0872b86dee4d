package game_test

import (
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
)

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
