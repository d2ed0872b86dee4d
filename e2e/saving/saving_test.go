package saving

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/accrete-game/accrete/e2e/harness"
)

var grand = harness.Options{Attrs: `mode="grand"`}

// hashAt steps a game on to a step, and returns its hash there.
func hashAt(p *harness.Page, step int) string {
	return harness.Eval[string](p, fmt.Sprintf(`game.step(%d - game.state().step); return game.state().hash`, step))
}

func TestAKilledTabResumesBitForBit(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"classic", "avalanche"} {
		t.Run(mode, func(t *testing.T) {
			p := harness.OpenHeld(t, harness.Options{Attrs: `mode="` + mode + `"`})
			p.Run(`dropSome(45); await sleep(0); dropSome(2); await stored(); stopStoring()`)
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

func TestKillingTheBrowserInMidPlayLosesNoMoveOlderThanTwoSeconds(t *testing.T) {
	t.Parallel()
	o, folder := harness.Options{Path: "/accrete/", Width: 320, Height: 480, NoSpy: true}, t.TempDir()
	origin := harness.Serve(t, o)
	p, kill := harness.OpenInProfile(t, folder, origin, o)
	p.Run(`await game.restart({ mode: "grand" }); window.times = []; setInterval(() => game.drop(50) && times.push(Date.now()), 50)`)
	p.Until(`times[1] < Date.now() - 2000`)
	old := harness.Eval[int](p, `times.filter((time) => time < Date.now() - 2000).length`)
	kill()
	p, _ = harness.OpenInProfile(t, folder, origin, o)
	if s := p.State(); s.Mode != "grand" || s.Drops < old || s.Assisted {
		t.Errorf("%s opens with %d drops, want Grand with at least %d", s.Mode, s.Drops, old)
	}
}

func TestAMoveMadeAsThePageGoesIsKept(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, grand)
	p.Run(`dropSome(1); await stored(); stallDatabase(); dropSome(2)`)
	p.Reload()
	harness.Want(p, `game.state().drops`, 3)
	p.Run(`const parent = game.parentNode; dropSome(2); game.remove(); await sleep(0); parent.append(game); await game.ready`)
	harness.Want(p, `game.state().drops`, 5)
	p.Until(`localStorage.length === 0`)
}

func TestTwoTabsShowOneGame(t *testing.T) {
	t.Parallel()
	a := harness.OpenHeld(t, grand)
	a.Run(`dropSome(3); await stored()`)
	b := a.NewTab("/")
	b.Run(`dropSome(10)`)
	a.Until(`game.state().drops === 13`)
	b.Run(`stallDatabase(); dropSome(2)`)
	b.Reload()
	a.Until(`game.state().drops === 15`)
	b.Run(`await game.hint()`)
	a.Until(`game.state().assisted`)
	b.Run(`finish()`)
	a.AwaitCard("result")
	harness.Want(a, `heard.over.length`, 0)
	b.Close()
	a.Reload()
	harness.Want(a, `game.state().drops + kindsListed()`, "0")
}

func TestATabThatWasNotToldCatchesUpAtItsFocusOrKeepsItsOwnBranch(t *testing.T) {
	t.Parallel()
	a := harness.OpenHeld(t, harness.Options{Attrs: grand.Attrs, Init: `deafen()`})
	a.Run(`dropSome(3); await stored()`)
	b := a.NewTab("/")
	b.Run(`dropSome(2); await stored()`)
	a.Run(`dispatchEvent(new Event("focus"))`)
	a.Until(`game.state().drops === 5`)
	b.Run(`dropSome(4); await stored()`)
	a.Run(`game.swap()`)
	a.Until(`game.state().assisted && notices().includes("another tab")`)
	harness.Want(a, `kindsListed()`, "branch,own")
}

func TestTwoElementsKeepTheirBoardsWhicheverLoadsFirst(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, harness.Options{NoWait: true, Body: `<accrete-game style="height: 230px"></accrete-game>` +
		`<div style="height: 3000px"></div><accrete-game style="height: 230px"></accrete-game>`})
	const load = `await customElements.whenDefined("accrete-game"); const [upper, lower] = elements();`
	const seeds = `return [upper.state().seed, lower.state().seed]`
	want := harness.Eval[[2]uint32](p, load+`await upper.ready; await lower.ready; upper.drop(20); lower.drop(80); lower.scrollIntoView();`+seeds)
	p.Reload()
	if got := harness.Eval[[2]uint32](p, load+`await lower.ready; await upper.ready;`+seeds); got != want || got[0] == got[1] {
		t.Errorf("the seeds are %v after a reload, want %v", got, want)
	}
}

func TestAnElementThatIsAddedAboveAnotherHasAGameOfItsOwn(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, grand)
	p.Run(`dropSome(2); await stored(); game.before(game.cloneNode()); await elements()[0].ready`)
	harness.Want(p, `elements().map((element) => element.state().drops).join()`, "0,2")
}

func TestChangingAnElementsModeDoesNotTakeItsNeighboursGame(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, harness.Options{Body: `<accrete-game mode="grand"></accrete-game><accrete-game mode="classic"></accrete-game>`})
	p.Run(`const [, lower] = elements(); await lower.ready; lower.drop(50); await stored(); await stored(); game.setAttribute("mode", "classic")`)
	p.Until(`game.state().mode === "classic"`)
	harness.Want(p, `elements().map((element) => element.state().drops).join()`, "0,1")
}

func TestWithoutStorageTheGamePlaysAndSaysSoOnce(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"blockStorage()", "fillStorage()"} {
		t.Run(script, func(t *testing.T) {
			p := harness.OpenHeld(t, harness.Options{Init: script})
			p.Run(`dropSome(8); await game.restart(); press("menu"); press("settings")`)
			p.Until(`heard.error.length === 1`)
			p.Import(`new File([JSON.stringify({ accrete: "profile", version: 1, games: [], days: [20270101], settings: {} })], "a.json")`)
			p.Until(`heard.error.length === 2`)
			harness.Want(p, `[heard.drop.length, $("#notices").children.length, ...heard.error.map((e) => e.code)].join()`,
				"8,1,cannot-save,cannot-save")
		})
	}
}

func TestADamagedSaveIsOfferedAsAFile(t *testing.T) {
	t.Parallel()
	p := harness.OpenPhone(t, harness.Options{Init: `spyOnSharing(); localStorage["accrete::game:classic:a"] = "1 damaged"`})
	p.Until(`notices().includes("could not be read") && game.drop(50)`)
	p.Press("menu")
	p.Press("my-games")
	p.Press("save-aside")
	harness.Want(p, `JSON.parse(await saved.text())[0]["game:classic:a"]`, "1 damaged")
}

func TestMyGamesShowsResumesAndDeletes(t *testing.T) {
	t.Parallel()
	p := harness.OpenPhone(t, harness.Options{Attrs: `mode="grand" seed="7"`})
	p.Run(`game.drop(30); game.step(90); await game.restart({ mode: "classic" }); game.drop(50)`)
	p.Press("menu")
	p.Press("my-games")
	p.Until(`rows().length === 2 && rows().every((row) => coloursOf(row) > 20)`)
	p.ClickOn(`rows()[0].querySelector(".round")`)
	p.Press("cancel")
	p.ClickOn(`rows()[1].firstChild`)
	p.Until(`game.state().seed === 7 && game.state().drops === 1 && !game.paused`)

	p.Press("menu")
	p.Press("my-games")
	p.ClickOn(`rows().find((row) => row.dataset.kind === "own").querySelector(".round")`)
	p.Press("confirm")
	harness.Want(p, `rows().length`, 1)
	p.Reload()
	harness.Want(p, `kindsListed()`, "seeded")
}

func TestTheDailyFollowsThePlayersOwnMidnight(t *testing.T) {
	t.Parallel()
	p := harness.OpenPhone(t, harness.Options{Attrs: `mode="daily"`, Init: `sessionStorage.shift ??= 0; setClock()`})
	harness.Call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "America/Los_Angeles"})
	p.Run(`setClock("2027-03-01T16:10:00-08:00")`)
	p.Reload()
	p.Press("menu")
	harness.Want(p, `$("#date").textContent + " " + /Mar 1: not finished yet.*7 h \d\d min/.test($("#today").textContent)`, "Mar 1 true")

	// Nobody touches the page as midnight passes.
	p.Run(`setClock("2027-03-01T23:59:57-08:00")`)
	p.Reload()
	p.Until(`$("#date").textContent === "Mar 2"`)
	p.Run(`game.drop(50); setClock("2027-03-03T09:00:00-08:00")`)
	p.Reload()
	harness.Want(p, `[game.state().seed, notices().includes("Yesterday"), kindsListed()].join()`, "20270303,true,earlier")
}

func TestOnlyOurOwnPageAsksTheBrowserToKeepTheData(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, harness.Options{Init: `window.asked = 0; navigator.storage.persist = async () => asked++`})
	harness.Want(p, `dropSome(2); return asked`, 0)
	p.Goto("/accrete/")
	harness.Want(p, `dropSome(2); return asked`, 1)
}

func TestALinkOpensAsMailLeavesItAndNeverReplacesTheOwnGame(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, grand)
	p.Run(`dropSome(12); window.theirs = { hash: game.state().hash, text: game.record() }; await game.restart(); dropSome(2)`)
	own := p.State().Hash
	if err := p.Try(`game.open(theirs.text.slice(0, -9))`); err == nil || p.State().Hash != own {
		t.Errorf("a link cut short gave %v, or changed the game", err)
	}
	p.Run(`game.open("<https://example.org/index.html?utm_source=mail#r=" + theirs.text.replace(/.{30}/g, "$&\r\n") + ">.")`)
	harness.Want(p, `game.state().hash === theirs.hash`, true)
	p.Run(`dropSome(2)`)
	p.Reload()
	harness.Want(p, `game.state().hash`, own)
}
