// Package levels tests the Puzzles mode, and levels of a page's own.
package levels

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
