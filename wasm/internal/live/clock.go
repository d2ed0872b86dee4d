package live

import "github.com/accrete-game/accrete/physics"

const (
	stepMillis = 1000.0 / physics.StepsPerSecond

	// maxCatchUp is the most steps of real time that one frame makes up for.
	// Below 10 frames a second the game slows down instead.
	maxCatchUp = 6

	// frameBudget is the most milliseconds that a frame spends stepping, if
	// one step fits in it. It is enough for any game that a 30 Hz display can
	// show at full speed, and short enough for input to feel answered.
	frameBudget = 28

	// costMemory is the weight of the past in the cost of a step. It is high
	// so that one slow frame does not change the game's pace.
	costMemory = 0.9
)

// clock turns the display's time into fixed steps.
type clock struct {
	running bool
	last    float64 // the time of the last frame, in milliseconds
	owed    float64 // the part of a step that has passed since the last one
	cost    float64 // of a step lately, in milliseconds
}

// tick returns how many steps are due at now, at a speed that is 1 in play.
// Time that the device cannot make up for is let go, in whole steps, so a
// slow game is as even as a fast one.
func (c *clock) tick(now, speed float64) int {
	if !c.running {
		// What is on the screen is the end of the last step, which is where
		// the next one starts.
		c.running, c.last, c.owed = true, now, 0
		return 1
	}
	limit := maxCatchUp * speed
	if c.cost*limit > frameBudget {
		limit = max(1, float64(int(frameBudget/c.cost)))
	}
	c.owed += min(max(0, now-c.last)*speed/stepMillis, limit)
	c.last = now
	steps := int(c.owed)
	c.owed -= float64(steps)
	return steps
}

// atEase reports whether the device keeps up so easily that timing these steps
// is not worth two calls to the browser.
func (c *clock) atEase(due int) bool { return due <= 1 && c.cost*maxCatchUp < frameBudget }

// spent tells the clock how long some steps took.
func (c *clock) spent(steps int, millis float64) {
	if steps > 0 {
		c.cost = costMemory*c.cost + (1-costMemory)*min(millis/float64(steps), frameBudget)
	}
}

// stop makes the time until the next tick count for nothing.
func (c *clock) stop() { c.running = false }

// alpha is how far the picture stands between the last two steps.
func (c *clock) alpha() float32 {
	if !c.running {
		return 1
	}
	return float32(c.owed)
}
