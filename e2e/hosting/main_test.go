// Package hosting tests our own page, the hosts in the manual and the ways to install.
package hosting

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
