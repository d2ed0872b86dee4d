//go:build wide

package online

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// device is a browser of its own on the contest's page.
func device(t *testing.T, r *remote) *harness.Page {
	options := r.page(`scene="/contest.json"`)
	options.Init = `spyOnSharing()`
	return harness.OpenHeld(t, options)
}

// sendHand plays a game and sends it, and leaves the page freshly loaded.
func sendHand(p *harness.Page, hand int, name string) {
	p.Run(fmt.Sprintf(`await game.restart(); playOut(%d)`, hand))
	sendAs(p, name)
	p.Until(`$(".own-place")`)
	p.Reload()
}

func inSettings(p *harness.Page, do func()) {
	p.Press("menu")
	p.Press("settings")
	do()
	p.Reload()
}

func exported(p *harness.Page) (file string) {
	inSettings(p, func() {
		p.Press("export")
		p.Until(`window.saved`)
		file = harness.Eval[string](p, `return await saved.text()`)
	})
	return file
}

func imports(p *harness.Page, file, notice string) {
	inSettings(p, func() {
		p.Import(fmt.Sprintf(`new File([JSON.stringify(%s)], "accrete.json")`, file))
		awaitText(p, "#notices", notice)
	})
}

func openOwnEntries(p *harness.Page) {
	p.Press("menu")
	p.Press("rankings")
	p.Press("own-entries")
}

const claimCodes = `[...$("#card").querySelectorAll("code")].map((code) => code.textContent).join()`

func TestEntriesAndClaimCodesGoToAnotherDeviceInAnExport(t *testing.T) {
	t.Parallel()
	r := startRemote(t)
	old := device(t, r)
	sendHand(old, 0, "comet")
	file := exported(old)
	openOwnEntries(old)
	claim := harness.Eval[string](old, claimCodes)

	fresh := device(t, r)
	imports(fresh, file, "merged")
	sendHand(fresh, 1, "comet")
	if list := r.list(r.contest()); len(list) != 1 {
		t.Errorf("one player became %v", list)
	}
	openOwnEntries(fresh)
	harness.Want(fresh, claimCodes+`.split(",").slice(1).join()`, claim)

	// A browser that has sent a score stays its own player, and can remove the entries of both.
	used := device(t, r)
	used.AllowErrors("damaged")
	sendHand(used, 2, "pebble")
	imports(used, fmt.Sprintf(`{...%s, servers: {"%s/": {player: 7}}}`, file, r.URL), "Nothing was changed")
	fresh.Reload()
	imports(used, exported(fresh), "merged")
	imports(used, file, "merged")
	openOwnEntries(used)
	harness.Want(used, claimCodes+`.split(",").length`, 3)
	used.Press("remove-all")
	used.Press("confirm")
	awaitText(used, "#notices", "Removed")
	if list := r.list(r.contest()); len(list) != 0 {
		t.Errorf("the server still has %v", list)
	}

	// Nothing of them stays in the profile, to be exported again.
	used.Reload()
	harness.Want(used, `"servers" in `+exported(used), false)
}

func TestAScoreThatIsRemovedOnItsWayDoesNotStayOnTheServer(t *testing.T) {
	t.Parallel()
	r := startRemote(t)
	p := device(t, r)
	p.Run(`playOut()
		const real = fetch;
		window.fetch = async (url, request) => {
			const answer = await real(url, request);
			if (request?.method === "POST") await new Promise((resolve) => { window.deliver = resolve });
			window.removed ||= request?.method === "DELETE";
			return answer;
		}`)
	sendAs(p, "comet")
	p.Until(`window.deliver`)
	p.Press("back")
	p.Press("rankings")
	p.Press("own-entries")
	p.Press("own-0")
	p.Press("remove")
	p.Press("confirm")
	awaitText(p, "#notices", "Removed")
	p.Run(`deliver()`)
	p.Until(`window.removed`)
	if list := r.list(r.contest()); len(list) != 0 {
		t.Errorf("the server still has %v", list)
	}
}
