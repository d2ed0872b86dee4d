// Package settling tests that boards come to rest on the screen, and the check that says so.
package settling

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
