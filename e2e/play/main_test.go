// Package play plays whole games in a browser, by hand and by the bot.
package play

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
