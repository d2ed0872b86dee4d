// Package progress tests the Daily's medals and calendar, the achievements and the statistics.
package progress

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
