//go:build pictures

// Package pictures draws the icons and the pictures in the manual.
package pictures

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
