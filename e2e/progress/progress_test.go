package progress

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
)

// openOn opens a held game at noon on a day of March 2027.
func openOn(t *testing.T, day int, attrs, init string) *harness.Page {
	t.Helper()
	return harness.OpenHeld(t, harness.Options{Attrs: attrs, Init: fmt.Sprintf(
		`setClock(sessionStorage.shift ? "" : "2027-03-%02dT12:00:00"); spyOnSharing(); %s`, day, init)})
}

// dismissAndOpenMenu presses the menu's button by script, since that moves as the notice gives back its room.
func dismissAndOpenMenu(p *harness.Page) {
	p.Press("dismiss")
	p.Run(`press("menu")`)
}

func nativePar(date uint32) int {
	par := bot.NewPar(game.Daily, date)
	for finished := false; !finished; {
		finished = par.Run(1000)
	}
	return par.Score()
}

func TestTwoDaysOfDailies(t *testing.T) {
	t.Parallel()
	p := openOn(t, 1, `mode="daily"`, "")
	par := nativePar(20270301)
	p.Run(`display.run(100)`)
	p.Until(fmt.Sprintf(`textOf("#par").replace(",", "") === "Par %d"`, par))
	harness.Want(p, `display.idle()`, true)

	p.Run(`playByHand(40); await stored()`)
	p.Reload()
	p.Run(`playByHand()`)
	score := p.State().Score
	p.AwaitCard("result")
	harness.Want(p, `/^(Gold|Silver|Bronze) medal$/.test(textOf("#title")) || textOf("#title")`, true)
	p.Until(`notices().includes("On the podium")`)
	p.Press("share")
	p.Press("copy-text")
	first := harness.Eval[string](p, `copied`)
	if !strings.HasPrefix(first, "Accrete · Daily #60 · 2027-03-01\n") ||
		!strings.Contains(strings.ReplaceAll(first, ",", ""), fmt.Sprintf("Score %d · Par %d (", score, par)) {
		t.Errorf("the text is %q", first)
	}

	p.Press("back")
	p.Press("again")
	p.Run(`playByHand(12)`)
	harness.Want(p, `textOf("#attempt")`, "Attempt 2")
	p.Press("menu")
	p.Press("share")
	p.Press("copy-text")
	harness.Want(p, `copied.replace(/Attempt 2 · Score \d+\n/, "") + copied.includes("Attempt 2")`, first+"true")

	p.Run(`await stored(); setClock("2027-03-02T08:00:00")`)
	p.Reload()
	dismissAndOpenMenu(p)
	p.Press("calendar")
	p.AwaitCard("calendar")
	harness.Want(p, `[!!$("[data-action=day-20270301][data-done] .medal"), !!$("[data-action=day-20270303]")].join()`, "true,false")
	p.Press("day-20270301")
	p.Press("copy-day")
	harness.Want(p, `copied`, first)
	p.Press("earlier")
	p.Press("play-day")
	p.Until(`game.state().seed === 20270228`)
}

func TestRestartingSaysThatItEndsTheFirstAttempt(t *testing.T) {
	t.Parallel()
	p := openOn(t, 1, `mode="daily"`, "")
	other := p.NewTab("/")
	other.Run(`playByHand(8)`)
	score := other.State().Score
	other.Press("menu")
	other.Press("restart")
	harness.Want(other, `textOf("#card").includes("first attempt")`, true)
	other.Press("confirm")
	p.Until(`textOf("#attempt") === "Attempt 2"`)
	p.Run(`press("modes")`)
	harness.Want(p, `textOf("[data-badge=today]")`, fmt.Sprint("First attempt", score))
}

func TestAchievementsAreToldAndListedThoughNothingCanBeStored(t *testing.T) {
	t.Parallel()
	p := openOn(t, 1, `mode="classic" seed="7" modes="classic daily"`, "fillStorage()")
	p.Run(`playByHand(60)`)
	p.Until(`notices().includes("Top of the box")`)
	dismissAndOpenMenu(p)
	p.Press("restart")
	p.Press("confirm")
	p.Run(`finish()`)
	p.AwaitCard("result")
	p.Press("back")
	p.Press("menu")
	p.Press("achievements")
	p.AwaitCard("achievements")
	p.Press("achievement-classicTop")
	harness.Want(p, `textOf("#achievement")`, "Top of the boxReach Meadow in Classic.Earned · Mar 1")
	harness.Want(p, `!!$("[data-action=achievement-grandTop]")`, false)
	// The game that the script finished is not among them.
	harness.Want(p, `[...$("#totals tbody tr").cells].slice(0, 3).map((cell) => cell.textContent).join()`, "Classic,1,60")
}

func TestASlowCardOpensOnceAndOnlyIfItIsStillWanted(t *testing.T) {
	t.Parallel()
	arrive := make(chan struct{})
	p := harness.OpenHeld(t, harness.Options{Attrs: `mode="daily"`, Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, "calendar") || strings.Contains(r.URL.Path, "achievements") {
				select {
				case <-arrive:
				case <-r.Context().Done():
				}
			}
			next.ServeHTTP(w, r)
		})
	}})
	p.Press("menu")
	p.Press("achievements")
	p.Press("cancel-loading")
	p.Until(`notices() === ""`)
	p.Press("calendar")
	p.Press("calendar")
	arrive <- struct{}{}
	arrive <- struct{}{}
	p.Until(`notices() === ""`)
	p.AwaitCard("calendar")
	p.Press("back")
	harness.Want(p, `$("#card").dataset.card`, "menu")
}
