package live

import (
	"math"
	"testing"
)

func TestMotionIsSmoothAndAsFastAtAnyRefreshRate(t *testing.T) {
	for _, hz := range []float64{15, 30, 59.94, 60, 144, 165} {
		var c clock
		steps := 0
		for frame := range int(10 * hz) {
			seconds := float64(frame) / hz
			steps += c.tick(5000+1000*seconds, 1)
			if shown := float64(steps-1) + float64(c.alpha()); math.Abs(shown-60*seconds) > 1e-3 {
				t.Fatalf("at %v Hz, frame %d shows step %v, want %v", hz, frame, shown, 60*seconds)
			}
		}
	}
}

func TestALongGapBringsNoBurstOfSteps(t *testing.T) {
	var c clock
	c.tick(0, 1)
	if steps := c.tick(600_000, 1); steps > maxCatchUp {
		t.Errorf("%d steps are due after ten minutes", steps)
	}
	if steps := c.tick(600_017, 1); steps != 1 {
		t.Errorf("%d steps are due in the frame after, want 1", steps)
	}
}

func TestASlowDeviceSlowsEvenlyAndStaysResponsive(t *testing.T) {
	for _, cost := range []float64{18, 25, 60} {
		var c clock
		now := 0.0
		for frame := range 200 {
			steps := c.tick(now, 1)
			c.spent(steps, cost*float64(steps))
			now += math.Ceil((cost*float64(steps)+1)/stepMillis) * stepMillis
			if frame > 30 && steps != 1 {
				t.Fatalf("with steps of %v ms, frame %d ran %d of them, want 1", cost, frame, steps)
			}
		}
	}
}

func TestOneSlowStepDoesNotSlowTheGame(t *testing.T) {
	var c clock
	c.tick(0, 1)
	c.spent(1, 500)
	if steps := c.tick(51, 1); steps != 3 {
		t.Errorf("%d steps are due after 51 ms, want 3", steps)
	}
}
