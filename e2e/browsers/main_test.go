// Package browsers tests the game in Chromium, WebKit and Firefox, and in browsers that lack something.
package browsers

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
