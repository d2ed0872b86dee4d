package sketch

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
)

func tiers(b *Board) (list []game.Tier) {
	for _, p := range b.Pieces {
		list = append(list, p.Tier)
	}
	return list
}

func TestSketchDealsAsTheGameDoesAndMostlyMergesAlike(t *testing.T) {
	var (
		pad                  Pad
		before, guess, truth Board
		drops, agreed        int
	)
	random := rand.New(rand.NewPCG(1, 0))
	for seed := range uint32(5) {
		g := game.New(game.Grand, seed)
		for range 60 {
			before.Look(g)
			moves := before.Moves(nil, 9, true)
			move, dealt := moves[random.IntN(len(moves))], g.Tally().Dealt
			pad.Drop(&guess, &before, move)
			if move.Swap {
				g.Swap()
			}
			for g.Drop(move.X); !g.Idle(); {
				g.Step()
			}
			truth.Look(g)
			truth.Forget(g.Tally().Dealt - dealt)
			if guess.Held != truth.Held || guess.Reserve != truth.Reserve || guess.Next != truth.Next {
				t.Fatalf("after %+v the sketch is %+v, want %+v", move, guess, truth)
			}
			if drops++; slices.Equal(tiers(&guess), tiers(&truth)) {
				agreed++
			}
		}
	}
	if agreed*100 < drops*80 {
		t.Errorf("the sketch left the right tiers after %d of %d drops", agreed, drops)
	}
}

func TestTopPairVanishesInGrandAndStaysInClassic(t *testing.T) {
	for m, want := range map[*game.Mode]int{game.Grand: 1, game.Classic: 3} {
		top := game.Tier(len(m.Radii) - 1)
		r := m.Radii[top]
		from := Board{Mode: m, Pieces: []Piece{{r, r, r, top}, {r + 1, 3*r - 1, r, top}}}
		var to Board
		if new(Pad).Drop(&to, &from, Move{X: 95}); len(to.Pieces) != want {
			t.Errorf("%s: %d pieces are left, want %d", m.Name, len(to.Pieces), want)
		}
	}
}
