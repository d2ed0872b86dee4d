//go:build wide

package saving

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMemoryIsFlatOverFiftyRestarts(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Init: `
		const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = async (...args) => (window.instance = await instantiate(...args));`})
	games := func(n int) int {
		return harness.Eval[int](p, fmt.Sprintf(`
			for (let n = 0; n < %d; n++) { await game.restart(); dropSome(4); game.state(); }
			return instance.exports.mem.buffer.byteLength`, n))
	}
	if warm, after := games(50), games(50); after > warm+4<<20 {
		t.Errorf("the module's memory grew from %d to %d bytes", warm, after)
	}
}

func TestAProfileImportsAsOtherEditorsSaveIt(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{})
	p.Run(`$("[data-action=menu]").click(); $("[data-action=settings]").click()`)
	for i, saved := range []string{
		`text`,
		`"\ufeff" + text.replaceAll("\n", "\r\n")`,
		`Uint16Array.from("\ufeff" + text, (c) => c.charCodeAt(0))`,
	} {
		p.Run(fmt.Sprintf(`
			const settings = {note%d: {value: "café", at: 1}};
			const text = JSON.stringify({accrete: "profile", version: 1, games: [], days: [], settings}, null, 2);
			const chosen = new DataTransfer();
			chosen.items.add(new File([%s], "scores.json"));
			$("#import").files = chosen.files;
			$("#import").dispatchEvent(new Event("change"))`, i, saved))
		p.Until(fmt.Sprintf(`JSON.parse(localStorage["accrete::profile"] ?? "{}").settings?.note%d?.value === "café"`, i))
	}
}
