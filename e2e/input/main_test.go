// Package input tests the mouse, touch, keys and gamepads, on our page and as a guest.
package input

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
