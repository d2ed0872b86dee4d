// Package spy reads what a page hands to WebGL2, from outside the game.
package spy

import (
	"context"
	_ "embed"

	"github.com/accrete-game/accrete/internal/chrome"
)

// Script lets a tab's drawing be read. It has to run before the page's own.
//
//go:embed spy.js
var Script string

const (
	handle    = `window[Symbol.for("accrete.spy")]`
	firstGame = `document.querySelector("accrete-game")`
)

// Disc is a body as the GPU was given it, in world units.
type Disc struct{ X, Y, R float32 }

// Counts tallies a page's WebGL2 calls since it loaded. A frame is one drawing of the bodies.
type Counts struct{ Frames, Draws, Uploads int }

// Drawn returns the bodies that the page's first game drew last on its first board.
func Drawn(ctx context.Context) ([]Disc, error) {
	numbers, err := chrome.Eval[[]float32](ctx, `[...`+handle+`.of(`+firstGame+`).bodies]`)
	return discs(numbers), err
}

// Count returns the page's tallies.
func Count(ctx context.Context) (Counts, error) {
	return chrome.Eval[Counts](ctx, handle+`.counts`)
}

func discs(numbers []float32) []Disc {
	out := make([]Disc, len(numbers)/3)
	for i := range out {
		out[i] = Disc{numbers[3*i], numbers[3*i+1], numbers[3*i+2]}
	}
	return out
}
