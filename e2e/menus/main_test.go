// Package menus tests the HUD, the cards, their layout and the sound.
package menus

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
