// Package skin tests the game as an owner's pictures, colours, names and sounds change it.
package skin

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
