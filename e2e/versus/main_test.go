// Package versus plays matches in a browser, as two people and against a bot.
package versus

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
