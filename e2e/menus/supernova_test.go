package menus

import (
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestTwoSunsAreHeardAndAnnouncedAsNoOtherMerge(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Init: `spyOnSound()`})
	p.ClickOn(`$("#score")`)
	p.Until(`heard.contexts[0]?.currentTime > 0`)
	notes := func(tier string) int {
		p.Run(`game.pause(); await game.load({ mode: "grand", bodies: [30, 70].map((x) => ({ x, y: x - 1, tier: ` + tier + ` })) })`)
		return harness.Eval[int](p, `heard.pitches.length = 0; while (!game.state().score) game.step(1); return heard.pitches.length`)
	}
	if suns, titans := notes("10"), notes("9"); suns < 2*titans || titans == 0 {
		t.Errorf("two suns gave %d notes, and making one sun %d", suns, titans)
	}
	p.Until(`$("#announcer").textContent.includes("Sun met its twin and both vanished, plus 66.")`)
}
