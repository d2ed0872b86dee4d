package saving

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// killScript stops the page from storing anything more, as if its process were killed.
const killScript = `Storage.prototype.setItem = Storage.prototype.removeItem = () => {}`

// hashAt steps a game on to a step, and returns its hash there.
func hashAt(p *harness.Page, step int) string {
	return harness.Eval[string](p, fmt.Sprintf(`game.step(%d - game.state().step); return game.state().hash`, step))
}

func TestAKilledTabResumesBitForBit(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"classic", "avalanche"} {
		t.Run(mode, func(t *testing.T) {
			p := harness.OpenHeld(t, harness.Options{Attrs: `mode="` + mode + `"`})
			p.Run(`dropSome(45); await sleep(0); dropSome(2);` + killScript)
			step := p.State().Step + 100
			want := hashAt(p, step)
			next := p.NewTab("/")
			p.Close()
			if got := hashAt(next, step); got != want {
				t.Errorf("the resumed game reaches %s, want %s", got, want)
			}
		})
	}
}

func TestTwoTabsKeepBothGamesAndBothScores(t *testing.T) {
	t.Parallel()
	one := harness.OpenHeld(t, harness.Options{Attrs: `mode="grand"`})
	one.Run(`dropSome(3)`)
	two := one.NewTab("/")
	two.Run(`await game.restart(); dropSome(2)`)
	const saves = `Object.keys(localStorage).filter((key) => key.includes(":game:")).length`
	one.Until(saves + ` === 2`)
	tabs := []*harness.Page{one, two}
	for i, p := range tabs {
		want := p.State().Hash
		p.Reload()
		if got := p.State().Hash; got != want {
			t.Errorf("tab %d resumes another game than its own", i+1)
		}
	}
	for _, p := range tabs {
		p.Until(`dropSome(50); return game.state().over`)
	}
	one.Until(`JSON.parse(localStorage["accrete::profile"]).games.length === 2 && ` + saves + ` === 0`)
}

func TestTwoElementsKeepTheirOwnGames(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, harness.Options{
		Body: `<accrete-game style="height: 230px"></accrete-game><accrete-game style="height: 230px"></accrete-game>`,
	})
	const both = `const games = [...document.querySelectorAll("accrete-game")]; await Promise.all(games.map((g) => g.ready));`
	const hashes = `return games.map((g) => g.state().hash).sort()`
	want := harness.Eval[[2]string](p, both+`games[0].drop(20); await games[1].restart(); games[1].drop(80);`+hashes)
	p.Reload()
	if got := harness.Eval[[2]string](p, both+hashes); got != want {
		t.Errorf("the games are %v after a reload, want %v", got, want)
	}
}

func TestWithoutStorageTheGamePlaysAndSaysSoOnce(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"blocked": `for (const name of ["localStorage", "sessionStorage"])
			Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError") }})`,
		"full": `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`,
	} {
		t.Run(name, func(t *testing.T) {
			p := harness.OpenHeld(t, harness.Options{Init: script})
			notices := harness.Eval[int](p, `dropSome(8); await game.restart(); return $("#notices").children.length`)
			if drops := len(p.Drops()); drops != 8 || notices != 1 {
				t.Errorf("%d drops and %d notices, want 8 and 1", drops, notices)
			}
		})
	}
}

func TestADamagedSaveIsSetAsideWithAMessage(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, harness.Options{})
	damaged := harness.Eval[string](p, `dropSome(2);
		const key = Object.keys(localStorage).find((key) => key.includes(":board:"));
		const damaged = (localStorage[key] = localStorage[key].slice(0, 40));`+killScript+`; return damaged`)
	p.Reload()
	p.Until(`$("#notices").children.length === 1`)
	if !harness.Eval[bool](p, fmt.Sprintf(`game.drop(50) && Object.values(localStorage).includes(%q)`, damaged)) {
		t.Error("the game does not play, or the damaged save is gone")
	}
}

func TestALinkOpensAsMailLeavesItAndNeverReplacesTheOwnGame(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, harness.Options{Attrs: `mode="grand"`})
	p.Run(`dropSome(12); window.theirs = {hash: game.state().hash, text: game.record()};
		await game.restart(); dropSome(2)`)
	own := p.State().Hash
	if err := p.Try(`game.open(theirs.text.slice(0, -9))`); err == nil || p.State().Hash != own {
		t.Errorf("a link cut short gave %v, or changed the game", err)
	}
	if !harness.Eval[bool](p, `
		await game.open("<https://example.org/index.html?utm_source=mail#r=" + theirs.text.replace(/.{30}/g, "$&\r\n") + ">.");
		return game.state().hash === theirs.hash`) {
		t.Error("the link opened another board")
	}
	p.Run(`dropSome(2)`)
	p.Reload()
	if p.State().Hash != own {
		t.Error("the link replaced the player's own game")
	}
}
