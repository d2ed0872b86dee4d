//go:build wide

package saving

import (
	"fmt"
	"net/http"
	"path/filepath"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMemoryIsFlatOverFiftyRestarts(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Init: `keepInstance()`})
	games := func(n int) int {
		return harness.Eval[int](p, fmt.Sprintf(`
			for (let n = 0; n < %d; n++) { await game.restart(); dropSome(4); game.state(); }
			return instance.exports.mem.buffer.byteLength`, n))
	}
	if warm, after := games(50), games(50); after > warm+4<<20 {
		t.Errorf("the module's memory grew from %d to %d bytes", warm, after)
	}
}

func TestAnExportImportsAsOtherEditorsSaveIt(t *testing.T) {
	from := harness.OpenHeld(t, harness.Options{Init: `spyOnSharing()`})
	file := harness.Eval[string](from, `dropSome(3); press("menu"); press("settings"); press("export"); return await saved.text()`)
	for _, saved := range []string{
		`text`,
		`"\ufeff" + text.replaceAll("\n", "\r\n")`,
		`Uint16Array.from("\ufeff" + text, (c) => c.charCodeAt(0))`,
	} {
		p := harness.OpenHeld(t, harness.Options{})
		p.Run(fmt.Sprintf(`window.text = JSON.stringify(%s, null, 2); press("menu"); press("settings")`, file))
		p.Import(`new File([` + saved + `], "accrete.json")`)
		p.Until(`game.state().drops === 3 && notices().includes("merged")`)
	}
}

// released is the commit of release 0.1.0, which stores version 1.
const released = "683c7fe"

func TestTheOldAndTheNewReleaseShareAnOrigin(t *testing.T) {
	dir := t.TempDir()
	harness.Exec(t, harness.Root(), nil, "git", "archive", "--output", filepath.Join(dir, "old.tar"), released)
	harness.Exec(t, dir, nil, "tar", "xf", "old.tar")
	harness.Exec(t, dir, nil, "go", "run", "./cmd/accrete", "export", "site")
	site := http.StripPrefix("/old", http.FileServer(http.Dir(filepath.Join(dir, "site"))))
	o := harness.Options{
		Attrs: `mode="grand"`, Path: "/old.html",
		Files: map[string]string{"/old.html": `<script type="module" src="/old/accrete.js"></script><accrete-game mode="grand"></accrete-game>`},
		Wrap: func(next http.Handler) http.Handler {
			mux := http.NewServeMux()
			mux.Handle("/", next)
			mux.Handle("/old/", site)
			return mux
		},
	}
	const board = `JSON.stringify([game.state().seed, game.state().score, game.state().assisted, game.state().bodies])`
	old := harness.OpenHeld(t, o)
	old.Run(`dropSome(5); display.run(Infinity, 10); press("mute")`)
	now := old.NewTab("/")
	harness.Want(now, board, harness.Eval[string](old, board))
	harness.Want(now, `$("[data-action=mute]").title`, "Unmute")

	// The old tab writes its game again under another name, and plays on.
	old.Run(`dropSome(4); display.run(Infinity, 10)`)
	now.Until(`dispatchEvent(new Event("focus")); return game.state().drops === 9`)
	harness.Want(now, board, harness.Eval[string](old, board))
	harness.Want(now, `kindsListed()`, "own")

	// A game that it finishes is scored, and does not wait half played.
	old.Until(`dropSome(50); return game.state().over`)
	link := harness.Eval[string](old, `game.record()`)
	now.Reload()
	harness.Want(now, `game.state().drops + " " + $("#best").textContent.replace(",", "")`, fmt.Sprint("0 ", old.State().Score))
	now.Run(`game.open("` + link + `")`)
	harness.Want(now, board, harness.Eval[string](old, board))

	// Nothing that the old release then does harms the new one's games.
	now.Run(`await game.restart(); dropSome(7); display.run(Infinity, 10); await stored()`)
	want := harness.Eval[string](now, board)
	old.Reload()
	harness.Want(old, `game.state().bodies.length + $("#notices").textContent`, "0")
	old.Run(`await game.restart(); dropSome(2)`)
	now.Reload()
	harness.Want(now, board, want)
	harness.Want(now, `kindsListed() + notices()`, "earlier,own")
}
