// Package e2e tests the files that we ship in a real browser. Package harness explains how.
package e2e

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) {
	defer harness.Shutdown()
	m.Run()
}
