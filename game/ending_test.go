package game_test

import (
	"testing"

	"github.com/accrete-game/accrete/game"
)

// lowLine is Classic with its line at this height.
func lowLine(line float32) *game.Mode {
	m := *game.Classic
	m.Line = line
	return &m
}

func TestGameIsLostAfterThreeSecondsAboveTheLine(t *testing.T) {
	g := board(lowLine(20), piece(4, 50, 11.5))
	want(t, "warnings", len(run(g, 3*second/2, game.Warned)), 1)
	want(t, "the danger half way", g.Danger(), 0.5)
	step(g, 3*second/2-1)
	want(t, "idle, over and able to drop", [3]bool{g.Idle(), g.Over(), g.CanDrop()}, [3]bool{false, false, true})
	want(t, "ends", len(run(g, 1, game.Ended)), 1)
	want(t, "idle, over, a drop, a swap", [4]bool{g.Idle(), g.Over(), g.Drop(50), g.Swap()}, [4]bool{true, true, false, false})
	want(t, "later ends", len(run(g, second, game.Ended)), 0)
}

func TestPieceWithItsTopAtTheLineIsSafe(t *testing.T) {
	g := board(lowLine(23), piece(4, 50, 11.5))
	step(g, 4*second)
	want(t, "the danger", g.Danger(), 0)
}

func TestPieceStillFallingFromTheHandDoesNotCount(t *testing.T) {
	slow := *game.Grand
	slow.Gravity = 1
	g := game.New(&slow, 1)
	g.Drop(50)
	step(g, 4*second)
	b := g.Bodies()[0]
	want(t, "above the line", b.Y+b.R > slow.Line, true)
	want(t, "the danger", g.Danger(), 0)
}

func TestTimerStartsAgainWhenThePieceDipsUnderTheLine(t *testing.T) {
	bouncy := lowLine(20)
	bouncy.Restitution = 1
	g := board(bouncy, piece(0, 50, 70))
	cleared := run(g, 10*second, game.Cleared)
	want(t, "over", g.Over(), false)
	want(t, "several warnings were cleared", len(cleared) > 3, true)
}

// lastMoment is a weightless board. Piece 1, of tier 0, bounces at once off the
// left wall and drifts on above the line, so its time is up after three
// seconds. A pair merges far away 0.4 s before that.
func lastMoment(more ...game.Placement) *game.Game {
	m := weightless(lowLine(50))
	m.Restitution = 1
	return board(m, append([]game.Placement{
		{X: 4, Y: 47, VX: -10},
		{X: 40, Y: 10, VX: 10, Tier: 1},
		piece(1, 76.5, 10),
	}, more...)...)
}

func TestOnceTheTimeIsUpDropsAreRefusedAndTheGameEndsASecondAfterTheLastMerge(t *testing.T) {
	g := lastMoment()
	for g.Score() == 0 {
		g.Step()
	}
	step(g, second-1)
	want(t, "danger, over and a drop", [3]any{g.Danger(), g.Over(), g.Drop(50)}, [3]any{float32(1), false, false})
	step(g, 1)
	want(t, "over", g.Over(), true)
}

func TestChainThatClearsTheLineAfterTheTimerRanOutSavesTheGame(t *testing.T) {
	g := lastMoment(piece(0, 40.5, 40))
	step(g, 3*second+2)
	want(t, "danger and score", [2]any{g.Danger(), g.Score()}, [2]any{float32(1), 3})
	step(g, 2*second)
	want(t, "danger, over and a drop", [3]any{g.Danger(), g.Over(), g.Drop(50)}, [3]any{float32(0), false, true})
}

func TestMergeThatStaysAboveTheLineDoesNotRestartTheTimer(t *testing.T) {
	g := lastMoment(piece(0, 22, 47))
	step(g, 3*second+2)
	want(t, "danger and score", [2]any{g.Danger(), g.Score()}, [2]any{float32(1), 4})
}

func TestPlainSceneDropsNothingAndNobodyLoses(t *testing.T) {
	g := load(t, `{"height": 30, "bodies": [{"x": 50, "y": 14.5, "tier": 5}]}`)
	step(g, 5*second)
	want(t, "over, a drop, a swap", [3]bool{g.Over(), g.Drop(50), g.Swap()}, [3]bool{})
	want(t, "the aim's radius", g.Aim(50).R, 0)
}
