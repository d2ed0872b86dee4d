// Package display tests what the game draws, and how it meets a screen or a browser that changes or fails.
package display

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
