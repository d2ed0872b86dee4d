package online

import (
	"fmt"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game/record"
)

// visit opens a page of its own that names a server, in a browser with storage of its own. It runs in real time.
func visit(t *testing.T, server, fragment string) *harness.Page {
	t.Helper()
	p := harness.OpenWithDisplay(t, harness.Options{Attrs: `share-url="/" server="` + server + `"`, Path: "/" + fragment, Width: 900, Height: 500})
	p.Run(`runInRealTime()`)
	return p
}

// invite opens a room, and returns the fragment of its link.
func invite(p *harness.Page) string {
	p.PickMode("versus")
	p.Press("rival-online")
	p.Until(`$(".room-code") && $("#card").textContent.includes("Waiting for your friend")`)
	return strings.TrimPrefix(harness.Eval[string](p, `$("#link").value`), p.URL+"/")
}

func awaitRound(pages ...*harness.Page) {
	for _, p := range pages {
		p.Until(`board(0)?.step > 0 && !game.state().over`)
	}
}

func resign(p *harness.Page) {
	p.Press("menu")
	p.Press("resign")
	p.Press("confirm")
}

// wantOneResult fails unless both pages end with the same record, whose replay has that winner.
func wantOneResult(t *testing.T, winner int, host, guest *harness.Page) {
	t.Helper()
	host.AwaitCard("result")
	guest.AwaitCard("result")
	text := harness.Eval[string](host, `game.record()`)
	harness.Want(guest, `game.record()`, text)
	played, err := record.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	if verdict := record.Verify(played); verdict.Err != nil || verdict.Winner != winner || verdict.Assisted {
		t.Errorf("the replay gives %+v, want the winner %d", verdict, winner)
	}
	for seat, p := range []*harness.Page{host, guest} {
		harness.Want(p, `$("#title").textContent === "You win!"`, seat == winner)
	}
}

func TestAMatchBetweenTwoBrowsers(t *testing.T) {
	r := startRemote(t)
	host := visit(t, r.URL, "")
	guest := visit(t, r.URL, invite(host))
	awaitRound(host, guest)

	for seat, p := range []*harness.Page{host, guest} {
		// Either player has the board on the left, and a drop is on it within its event.
		p.Run(fmt.Sprintf(`addEventListener("accrete-drop", () => { window.atOnce ??= board(%d).drops; }, {once: true})`, seat))
		p.Click(p.BoardPoint(0.1))
		p.Until(fmt.Sprintf(`board(%d).drops > 0 && board(%[1]d).bodies[0].x < 30`, seat))
	}
	harness.Want(host, `atOnce`, 1)
	host.Until(`board(1).drops > 0`)
	harness.Want(host, `(game.pause(), game.step(60), game.drop(50, 1) || game.state().assisted)`, false)

	guest.Reload()
	guest.Run(`runInRealTime()`)
	guest.Until(`board(1)?.drops > 0 && banner() === ""`)
	resign(guest)
	wantOneResult(t, 0, host, guest)
	awaitText(host, ".room-news", "Your friend gave up.")

	seed := host.State().Seed
	guest.Press("again")
	awaitText(host, ".room-news", "wants a rematch")
	host.Press("again")
	guest.Until(fmt.Sprintf(`game.state().seed !== %d && $(".count") && !$("#card").dataset.card`, seed))
}
