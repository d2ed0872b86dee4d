package menus

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestAudioRestsInSilenceAndWakesForANote(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Init: `spyOnSound(); cutLongWaitsShort()`})
	p.Run(`game.pause()`)
	p.ClickOn(`$("#score")`)
	p.Until(`heard.contexts[0]?.state === "suspended" && heard.contexts[0].currentTime > 0`)
	p.Run(`window.rested = heard.contexts[0].currentTime; game.drop(50)`)
	p.Until(`heard.pitches.length === 1 && heard.contexts[0].currentTime > rested`)
	p.Until(`heard.contexts[0].state === "suspended"`)
}

func TestSoundStartsAtAGestureAndComesBackAtTheNext(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Init: `spyOnSound()`})
	p.Run(`game.drop(50); game.pause()`)
	harness.Want(p, `heard.contexts.length + heard.buzzes.length`, 0)

	p.ClickOn(`$("#score")`)
	p.Until(`heard.contexts[0]?.currentTime > 0`)
	harness.Want(p, `heard.pitches.length`, 0) // music is off by default

	// Each merge is three notes, of which the first is its chime.
	p.Run(`await loadChain(); game.step(30)`)
	chimes := harness.Eval[[]float64](p, `heard.pitches.filter((_, i) => i % 3 === 0)`)
	if len(chimes) != 3 || chimes[0] >= chimes[1] || chimes[1] >= chimes[2] {
		t.Errorf("a chain of three chimed at %v Hz, want three rising pitches", chimes)
	}
	harness.Want(p, `heard.buzzes.length`, 3)

	p.Run(`await heard.contexts[0].suspend(); window.stopped = heard.contexts[0].currentTime`)
	p.ClickOn(`$("#score")`)
	p.Until(`heard.contexts[0].currentTime > stopped`)

	p.Run(`heard.pitches.length = 0; game.resume()`)
	p.Press("menu")
	p.Press("settings")
	p.Press("musicVolume")
	p.Until(`heard.pitches.length >= 3`)

	p.Key(kb.Escape + "m")
	p.Until(`heard.contexts[0].state === "suspended"`)
	p.Reload()
	harness.Want(p, `$("[data-action=mute]").title`, "Unmute")
	p.ClickOn(`$("canvas")`)
	p.Until(`$("[data-action=undo]").ariaDisabled !== "true"`)
	harness.Want(p, `heard.pitches.length`, 0)
	p.Run(`game.remove()`)
	p.Until(`heard.contexts.every((context) => context.state === "closed")`)
}

func TestLockedSoundHasASignAndATapOnItFreesTheSound(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{Attrs: "standalone", Touch: true, Init: `lockAudioAsIOSDoes()`})
	const button = `$("[data-action=mute]")`
	for _, before := range []string{`nextFrames(3)`, `audio.interrupt()`} {
		p.Run(before)
		x, y := p.BoardPoint(0.2)
		p.Touch("touchStart", x, y)
		p.Touch("touchMove", x+60, y)
		p.Touch("touchEnd")
		p.Until(button + `.title === "Unmute" && audio.state !== "running"`)

		box := p.Rect(button)
		p.Tap(box.X+box.Width/2, box.Y+box.Height/2)
		p.Until(button + `.title === "Mute" && audio.state === "running"`)
	}
}
