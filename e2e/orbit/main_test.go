// Package orbit plays Orbit in a browser, with each device.
package orbit

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
