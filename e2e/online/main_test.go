// Package online tests the rankings in a browser, and the servers of the manual.
package online

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
