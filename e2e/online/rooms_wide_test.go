//go:build wide

package online

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	seat "github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/server/room/roomtest"
)

func TestARoundAt300MillisecondsWithJitterAndACut(t *testing.T) {
	t.Parallel() // it mostly waits
	r := startRemote(t)
	slow := func() *network { return startNetwork(t, r, 150*time.Millisecond, 60*time.Millisecond) }
	host, cut := visit(t, slow().URL, ""), slow()
	guest := visit(t, cut.URL, invite(host))
	guest.AllowErrors("WebSocket connection")
	both := []*harness.Page{host, guest}
	awaitRound(both...)
	for seat, p := range both {
		p.Run(fmt.Sprintf(`setInterval(() => game.drop(100 * Math.random()), 50); watchPace(%d)`, seat))
	}
	// A busy machine may hold up a page, but a fault of the protocol would leave no such stretch.
	host.Until(`pace.evenSeconds >= 8`)
	guest.Until(`pace.evenSeconds >= 8`)

	cut.setCut(true)
	guest.Until(`banner().includes("Reconnecting")`)
	host.Until(`/lost the connection\d\d$/.test(banner())`)
	cut.setCut(false)
	for _, p := range both {
		p.Until(`banner() === ""`)
	}
	for _, p := range both {
		p.Until(`game.state().rounds.length === 1 && $(".count")`)
	}
	host.Until(`board(1).drops > 1`)
	resign(host)
	wantOneResult(t, 1, host, guest)

	guest.Press("watch")
	guest.Until(`$(".transport").checkVisibility()`)
	host.Press("again")
	guest.Until(`banner().includes("wants a rematch")`)
}

func TestASecondTabTakesTheSeatAndLeavingForfeits(t *testing.T) {
	t.Parallel()
	r := startRemote(t)
	host := visit(t, r.URL, "")
	link := invite(host)
	host.Reload()
	awaitText(host, "#card", "Waiting for your friend")
	friend := friendOf(t, r, link)
	friend.Await(t, "the round", harness.Patience, friend.CanMove)

	tab := host.NewTab("/" + link)
	awaitRound(tab)
	awaitText(host, "#card", "another tab")
	harness.Want(tab, `location.hash`, "")
	tab.Close()
	host.Press("play-here")
	host.Run(`runInRealTime()`)
	host.Until(`game.drop(30)`)

	host.PickMode("grand")
	awaitText(host, "#card", "Your friend will win")
	host.Press("confirm")
	if status := roomtest.Agree(t, harness.Patience, friend); status.Winner != 1 || status.Ending != seat.Resigned {
		t.Errorf("the room is %+v", status)
	}
	host.Reload()
	harness.Want(host, `game.state().mode + banner()`, "grand")
}

func roomOf(r *remote, link string) roomtest.Link {
	return roomtest.Link{URL: r.URL + "/api/rooms/" + strings.TrimPrefix(link, "#room=")}
}

func friendOf(t *testing.T, r *remote, link string) *roomtest.Player {
	t.Helper()
	return roomtest.Play(t, roomOf(r, link), "Bit", nil, roomtest.Habits{DropEvery: 200})
}

func TestTheScreensOfARoomFitAndPassAxe(t *testing.T) {
	t.Parallel()
	r := startRemote(t)
	p := harness.OpenHeld(t, harness.Options{Init: axeScript(t), Body: `<link rel="stylesheet" href="/fill.css">` +
		`<main><accrete-game standalone server="` + r.URL + `"></accrete-game><h1>Host</h1></main>`})
	p.Run(`runInRealTime()`)
	show := func(screen, condition string) {
		p.Until(condition + ` && !$("[data-action=back]")?.ariaDisabled`)
		wantFitAndAccess(p, screen)
	}
	join := func(typed string) {
		p.Run(`$("[data-action=code]").select()`)
		p.Key(typed + "\r")
	}
	p.PickMode("versus")
	show("the rivals", `$("[data-action=enter-code]")`)
	p.Press("enter-code")
	p.AwaitCard("room-join")
	join("oops")
	show("a wrong code", `$("[aria-invalid]")`)
	join("bcd-234")
	show("no room", `$("#card").textContent.includes("code is wrong")`)
	p.Press("leave-room")

	invite(p)
	show("the invitation", `$(".room-code")`)
	p.Press("back")
	show("the game while waiting", `banner()`)

	host := roomtest.Play(t, roomOf(r, "BCD234"), "Ace", game.TimedVersus, roomtest.Habits{Hidden: true})
	host.Await(t, "its room", harness.Patience, host.Linked)
	p.Run(fmt.Sprintf(`location.hash = %q`, "room%3Dbcd234)."))
	show("a host who is away", `$("#card").textContent.includes("come back")`)
	host.Do(func() { host.Hidden = false })
	awaitRound(p)
	p.Press("menu")
	show("the menu", `$("[data-action=resign]")`)
	host.Do(func() { host.Ask(seat.Resign) })
	show("the result", `$(".room-news")?.textContent`)
}
