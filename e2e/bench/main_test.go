//go:build bench

// Package bench measures the game in the browser and through the command. Each test prints a table.
package bench

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
