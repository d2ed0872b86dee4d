package play

import (
	"math"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestAHintAimsAndAutoplayPlaysUntilAClick(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Attrs: `mode="grand" seed="5"`})
	p.Run(`dropSome(6); display.run(Infinity)`)
	hint := harness.Eval[[2]float64](p, `hintCountingTasks()`)
	p.Run(`$("canvas").focus()`)
	p.Key(" ")
	if x := p.Drops()[6]; math.Abs(x-hint[0]) > 1e-6 || hint[1] == 0 || !p.State().Assisted {
		t.Errorf("the hint was %v, the page ran %v tasks meanwhile, and the key dropped at %v", hint[0], hint[1], x)
	}

	p.Run(`game.setAttribute("autoplay", "")`)
	p.Until(`display.run(60); return heard.drop.length >= 10`)
	p.Click(p.BoardPoint(0.5))
	p.Until(`display.run(60); return display.idle()`)
}
