// Package samebits tests that every browser and processor computes the same bits.
package samebits

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
