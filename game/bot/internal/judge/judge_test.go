package judge

import (
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

func at(tier game.Tier, x, y float32) sketch.Piece {
	return sketch.Piece{X: x, Y: y, R: game.Grand.Radii[tier], Tier: tier}
}

func board(pieces ...sketch.Piece) *sketch.Board {
	return &sketch.Board{Mode: game.Grand, Pieces: pieces, Reserve: game.NoTier}
}

func TestJudgePrefersTheTidierBoard(t *testing.T) {
	for name, c := range map[string]struct{ better, worse *sketch.Board }{
		"merged":         {board(at(5, 12.5, 12.5)), board(at(4, 10, 10), at(4, 31, 10))},
		"not buried":     {board(at(0, 62, 3.75), at(10, 29, 29)), board(at(0, 3.75, 3.75), at(10, 29, 29))},
		"twins together": {board(at(6, 14.5, 14.5), at(6, 45, 14.5)), board(at(6, 14.5, 14.5), at(6, 85.5, 14.5))},
		"under the line": {board(at(4, 10, 115)), board(at(4, 10, 117))},
	} {
		var j Judge
		for _, w := range []*Weights{&Main, &Endgame} {
			if better, worse := j.Cost(c.better, w), j.Cost(c.worse, w); better >= worse {
				t.Errorf("%s: costs %v, against %v", name, better, worse)
			}
		}
	}
}

func TestMirrorImageCostsTheSame(t *testing.T) {
	b := board(at(1, 60, 5), at(3, 50, 45), at(7, 82.5, 17.5), at(9, 24.5, 24.5))
	mirrored := board(slices.Clone(b.Pieces)...)
	for i := range mirrored.Pieces {
		mirrored.Pieces[i].X = b.Mode.Width - b.Pieces[i].X
	}
	var j Judge
	if one, other := j.Cost(b, &Main), j.Cost(mirrored, &Main); abs(one-other) > 0.001 {
		t.Errorf("%v and %v", one, other)
	}
}

func TestEndgameBeginsWithHalfOfASecondSun(t *testing.T) {
	sun := at(10, 29, 29)
	if For(board(at(8, 80, 20), sun)) != &Main || For(board(at(9, 75.5, 55.5), sun)) != &Endgame {
		t.Error("the wrong weights were chosen")
	}
}
