// Package scenetest reads scenes for tests.
package scenetest

import (
	"encoding/json"
	"testing"

	"github.com/accrete-game/accrete/game"
)

// Parse returns the scene in a JSON text, or the reason why it is not one. The JSON must be valid.
func Parse(tb testing.TB, text string) (*game.Scene, error) {
	tb.Helper()
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		tb.Fatal(err)
	}
	return game.ReadScene(value)
}

// Read returns the scene in a JSON text, and fails the test if there is none.
func Read(tb testing.TB, text string) *game.Scene {
	tb.Helper()
	scene, err := Parse(tb, text)
	if err != nil {
		tb.Fatal(err)
	}
	return scene
}
