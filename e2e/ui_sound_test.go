package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

// soundSpy keeps each audio context, each note's pitch and each vibration.
const soundSpy = `window.heard = { contexts: [], pitches: [], buzzes: [] };
window.AudioContext = class extends AudioContext {
	constructor() { super(); heard.contexts.push(this); }
};
window.OscillatorNode = class extends OscillatorNode {
	constructor(context, options) { super(context, options); heard.pitches.push(options.frequency); }
};
navigator.vibrate = (pattern) => heard.buzzes.push(pattern);`

// soundChain is a board on which two pebbles, then two comets, then two moons merge.
const soundChain = `await game.load({ mode: "classic", bodies: [
	{ x: 46, y: 4, tier: 0 }, { x: 54, y: 4, tier: 0 }, { x: 50, y: 13, tier: 1 }, { x: 50, y: 21, tier: 2 }] });`

func TestAudioRestsInSilenceAndWakesForANote(t *testing.T) {
	// Long waits are cut short.
	p := uiOpen(t, harness.Options{Init: soundSpy + `{
		const wait = setTimeout;
		window.setTimeout = (task, millis) => wait(task, Math.min(millis, 300));
	}`})
	p.Run(`game.pause()`)
	uiClick(p, `$("#score")`)
	p.Until(`heard.contexts[0]?.state === "suspended" && heard.contexts[0].currentTime > 0`)
	p.Run(`window.rested = heard.contexts[0].currentTime; game.drop(50)`)
	p.Until(`heard.pitches.length === 1 && heard.contexts[0].currentTime > rested`)
	p.Until(`heard.contexts[0].state === "suspended"`)
}

func TestSoundStartsAtAGestureAndComesBackAtTheNext(t *testing.T) {
	p := uiOpen(t, harness.Options{Init: soundSpy})
	p.Run(`game.drop(50); game.pause()`)
	uiWant(t, p, `heard.contexts.length + heard.buzzes.length`, 0)

	uiClick(p, `$("#score")`)
	p.Until(`heard.contexts[0]?.currentTime > 0`)
	uiWant(t, p, `heard.pitches.length`, 0) // music is off by default

	// Each merge is three notes, of which the first is its chime.
	p.Run(soundChain + `game.step(30)`)
	chimes := harness.Eval[[]float64](p, `heard.pitches.filter((_, i) => i % 3 === 0)`)
	if len(chimes) != 3 || chimes[0] >= chimes[1] || chimes[1] >= chimes[2] {
		t.Errorf("a chain of three chimed at %v Hz, want three rising pitches", chimes)
	}
	uiWant(t, p, `heard.buzzes.length`, 3)

	p.Run(`await heard.contexts[0].suspend(); window.stopped = heard.contexts[0].currentTime`)
	uiClick(p, `$("#score")`)
	p.Until(`heard.contexts[0].currentTime > stopped`)

	p.Run(`heard.pitches.length = 0; game.resume()`)
	uiPress(p, "menu")
	uiPress(p, "settings")
	uiPress(p, "musicVolume")
	p.Until(`heard.pitches.length >= 3`)

	p.Key(kb.Escape + "m")
	p.Until(`heard.contexts[0].state === "suspended"`)
	p.Reload()
	uiWant(t, p, `$("[data-action=mute]").title`, "Unmute")
	uiClick(p, `$("canvas")`)
	p.Until(`$("[data-action=undo]").ariaDisabled !== "true"`)
	uiWant(t, p, `heard.pitches.length`, 0)
	p.Run(`game.remove()`)
	p.Until(`heard.contexts.every((context) => context.state === "closed")`)
}
