//go:build wide

package record

import "testing"

func TestKillingManyTabsLosesNoMove(t *testing.T) { killAtRandom(t, 40) }
