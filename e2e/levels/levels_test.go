package levels

import (
	"fmt"
	"math"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/solver"
	"github.com/accrete-game/accrete/game/campaign"
	"github.com/accrete-game/accrete/game/record"
)

func readCampaign(t *testing.T) []campaign.Level {
	t.Helper()
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	return levels
}

// winFirstLevel makes the solver's moves.
func winFirstLevel(t *testing.T, p *harness.Page) {
	t.Helper()
	log, err := solver.Solve(t.Context(), readCampaign(t)[0].Scene.Start(), solver.Usual)
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range log {
		if a.Kind == game.Swap {
			p.Run(`game.swap()`)
		} else {
			p.Run(fmt.Sprintf(`dropAndRest(%g)`, a.X))
		}
	}
	p.AwaitCard("result")
}

func TestStarsFromTheFirstLevelOpenMoreOfTheMap(t *testing.T) {
	levels := readCampaign(t)
	p := harness.OpenHeld(t, harness.Options{})
	harness.Want(p, `fetchedLevels()`, false)
	p.PickMode("puzzle")
	p.AwaitCard("map")
	harness.Want(p, `fetchedLevels()`, true)
	harness.Want(p, `$("#card").querySelectorAll(".stop canvas[data-painted]").length`, len(levels))
	harness.Want(p, `openLevels()`, 3)
	harness.Want(p, `game.shadowRoot.activeElement.dataset.action`, "level-1")

	p.Press("level-1")
	p.Until(`game.state().mode === "puzzle" && !game.paused`)
	harness.Want(p, `$("#goal .caption").textContent`, "Level 1 · "+levels[0].Scene.Mode.Level.Title)
	harness.Want(p, `Number($("#left").textContent)`, levels[0].Scene.Mode.DropLimit)
	winFirstLevel(t, p)
	harness.Want(p, `[$("#title").textContent, starsIn(".level-result"), game.state().won, heard.over[0].mode].join()`, "Solved!,3,true,puzzle")
	r, err := record.Parse(harness.Eval[string](p, `heard.over[0].record`))
	if err != nil {
		t.Fatal(err)
	}
	if v := record.Verify(r); v.Err != nil || !v.Won || v.Assisted || !record.SameLevel(r.Scene, levels[0].Scene) {
		t.Errorf("the record verifies as %+v", v)
	}

	p.Press("next-level")
	p.Until(`$("#goal .caption").textContent.startsWith("Level 2") && $("#card").hidden`)
	p.Reload()
	p.Until(`$("#goal .caption")?.textContent.startsWith("Level 2")`)
	p.Press("menu")
	p.Press("map")
	p.AwaitCard("map")
	harness.Want(p, `starsIn("[data-action=level-1]")`, 3)
	harness.Want(p, `openLevels()`, min(6, len(levels)))
}

func TestCampaignIsAskedForAgainAfterAFailedDownload(t *testing.T) {
	var refuse atomic.Bool
	refuse.Store(true)
	p := harness.OpenHeld(t, harness.Options{Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if refuse.Load() && (strings.Contains(r.URL.Path, "levels") || strings.Contains(r.URL.Path, "map")) {
				http.Error(w, "not now", http.StatusServiceUnavailable)
			} else {
				next.ServeHTTP(w, r)
			}
		})
	}})
	p.AllowErrors("503")
	harness.Want(p, `await game.restart({mode: "puzzle", level: 2}).catch((error) => error.code)`, "download-failed")
	harness.Want(p, `game.state().mode`, "classic")

	// A player is told in a notice that goes by itself and covers no button, and may just press again.
	p.PickMode("puzzle")
	p.Until(`$(".notice.brief")?.textContent.startsWith("That could not be loaded")`)
	harness.Want(p, `$("#notices").childElementCount + " " + heard.error.at(-1).code`, "1 download-failed")
	refuse.Store(false)
	p.Press("mode-puzzle")
	p.AwaitCard("map")
	p.Run(`await game.restart({mode: "puzzle", level: 2})`)
	harness.Want(p, `game.state().mode`, "puzzle")
}

func TestTheMapGivesWayToTheLevelThatAScriptStarts(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{})
	p.PickMode("puzzle")
	p.AwaitCard("map")
	p.Run(`await game.restart({mode: "puzzle", level: 14})`)
	harness.Want(p, `[$("#card").hidden, game.paused, $("#goal .caption").textContent.slice(0, 8)].join()`, "true,false,Level 14")
}

func TestNothingCoversALevelFromTheNewcomerWhoAims(t *testing.T) {
	p := harness.OpenHeld(t, harness.Options{Attrs: `mode="puzzle"`, Touch: true})
	p.Until(`$("#intro").getAnimations().length === 1`)
	p.Run(`$("#intro").getAnimations()[0].pause()`)
	x, y := p.BoardPoint(0.3)
	p.Touch("touchStart", x, y)
	harness.Want(p, `$("#intro").getAnimations().length + getComputedStyle($("#intro")).opacity`, "00")

	// The line is at a sixth of Grand's box, and Orbit's ring at 0.35 of its width from the middle.
	hand, board := p.Rect(`$(".hand")`), p.Rect(`$("canvas")`)
	if below := (hand.Y + hand.Height/2 - board.Y) / board.Height; hand.Height == 0 || below > 1.0/6 {
		t.Errorf("the hand is %.2f of the way down the box", below)
	}
	p.Run(`await game.restart({level: 31})`)
	hand, board = p.Rect(`$(".hand")`), p.Rect(`$("canvas")`)
	dx, dy := hand.X+hand.Width/2-board.X-board.Width/2, hand.Y+hand.Height/2-board.Y-board.Height/2
	if out := math.Hypot(dx, dy) / board.Width; hand.Height == 0 || out < 0.35 || out > 0.5 {
		t.Errorf("the hand is %.2f of the width from the core", out)
	}
}

const ownersLevel = `{"mode": "grand", "seed": 7, "bodies": [{"x": 80, "y": 7.75, "tier": 3}],
	"level": {"title": "<b>Twins</b>", "titles": {"es": "Gemelos"}, "pieces": [3, 0], "seconds": 60, "goal": {"tier": 4}, "stars": [2, 1],
	"aids": ["undo"]}}`

func openOwnersLevel(t *testing.T, attrs string) *harness.Page {
	t.Helper()
	return harness.OpenHeld(t, harness.Options{Attrs: `scene="/level.json" ` + attrs, Files: map[string]string{"/level.json": ownersLevel}})
}

func TestOwnersLevelIsShownToldLostAndRetriedAtOnce(t *testing.T) {
	p := openOwnersLevel(t, "")
	harness.Want(p, `$("#goal .caption").textContent + $("#goal .piece").dataset.tier`, "<b>Twins</b>4")
	harness.Want(p, `$("#left").textContent + " " + $(".dial small").textContent`, "60 Drops×2")
	harness.Want(p, `[...$("#next").children].map((piece) => piece.dataset.tier).join()`, "0,,")
	harness.Want(p, `["swap", "hint", "undo", "retry"].map((name) => $("[data-action=" + name + "]").checkVisibility()).join()`,
		"false,false,true,true")

	p.Run(`$("canvas").focus()`)
	p.Until(`$("#announcer").textContent.includes("Make Frost. Drops: 2. Seconds: 60. Most drops for three stars: 1.")`)
	p.Run(`dropAndRest(20); display.run(1)`)
	p.Until(`game.state().over`) // by the clock
	harness.Want(p, `$("#title").textContent + game.state().won`, "Out of timefalse")
	p.Until(`$("#announcer").textContent.includes("Out of time")`)

	p.Key("r")
	p.Until(`game.state().drops === 0 && $("#card").hidden`)
	p.Run(`game.drop(20)`)
	p.Until(`$("#announcer").textContent.includes("Drops left: 1.")`)
	p.Press("retry")
	p.Until(`game.state().drops === 0 && $("#card").hidden`)

	p.Run(`dropAndRest(80)`)
	p.AwaitCard("result")
	harness.Want(p, `starsIn(".level-result") + " " + game.state().assisted`, "3 false")
	p.Reload()
	p.Press("menu")
	p.Press("games")
	harness.Want(p, `$("#level-best dd").textContent + " " + starsIn("#level-best")`, "10 3")
}

func TestLinkOpensItsLevelOnAPageThatLacksIt(t *testing.T) {
	owners := openOwnersLevel(t, `lang="es"`)
	harness.Want(owners, `$("#goal .caption").textContent`, "Gemelos")
	owners.Run(`dropAndRest(80)`)

	p := harness.OpenHeld(t, harness.Options{Attrs: `standalone`, Path: "/#r=" + harness.Eval[string](owners, `game.record()`)})
	p.AwaitCard("challenge")
	harness.Want(p, `$("#card .half").textContent.startsWith("Make Frost<b>Twins</b> · Drops: 1") + " " + starsIn("#card")`, "true 3")
	p.Press("challenge")
	p.Until(`game.state().won === false && $("#goal").checkVisibility()`)
	p.Run(`game.drop(20)`)
	p.Press("menu")
	p.Press("my-games")
	harness.Want(p, `$(".unfinished b").textContent`, "<b>Twins</b>")
}
