package main

import (
	"math/rand/v2"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

func TestWasteIsWhatMergingWouldFree(t *testing.T) {
	b := sketch.Board{Mode: game.Grand, Reserve: 4, Pieces: []sketch.Piece{{Tier: 0}, {Tier: 4}, {Tier: 5}}}
	want := (10*10 + 10*10 + 12.5*12.5 - 14.5*14.5) / 100
	if got := waste(&b); got < want-0.001 || got > want+0.001 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSearchImprovesOnNoWeights(t *testing.T) {
	short := part{horizon: 25}
	random := rand.New(rand.NewPCG(1, 0))
	var w judge.Weights
	var first, last outcome
	w, first = short.evolve(w, 8, 0.6, random)
	for range 4 {
		w, last = short.evolve(w, 8, 0.6, random)
	}
	if last.loss >= first.loss {
		t.Errorf("the loss went from %v to %v", first.loss, last.loss)
	}
}
