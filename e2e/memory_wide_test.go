//go:build wide

package e2e

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMemoryIsFlatOverFiftyRestarts(t *testing.T) {
	p := openPlay(t, harness.Options{NoSpy: true, Init: heldDisplay + `
		const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = async (...args) => (window.instance = await instantiate(...args));`})
	games := func(n int) int {
		return harness.Eval[int](p, fmt.Sprintf(`
			for (let n = 0; n < %d; n++) { await game.restart(); %s game.state(); }
			return instance.exports.mem.buffer.byteLength`, n, dropSome(4)))
	}
	if warm, after := games(50), games(50); after > warm+4<<20 {
		t.Errorf("the module's memory grew from %d to %d bytes", warm, after)
	}
}
