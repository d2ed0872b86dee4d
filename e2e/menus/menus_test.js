import { $, game, press } from "../harness/helpers.js";

export function loseNotingTheLastSafeDrop() {
	game.pause();
	window.safe = 0;
	for (let i = 0; !game.state().over; i++) {
		const { step } = game.state();
		if (game.drop(10 + ((i * 37) % 80)) && !$("[data-danger]")) safe = step;
		game.step(70);
	}
}

// From now on timers fire only in passTime, so that a slow machine cannot let a guard lapse.
export function holdTimers() {
	const timers = new Map();
	let [now, last] = [0, 1e6];
	window.setTimeout = (task, millis = 0) => {
		timers.set(++last, { task, at: now + millis });
		return last;
	};
	window.clearTimeout = (id) => timers.delete(id);
	window.passTime = (millis) => {
		now += millis;
		for (const [id, { task, at }] of [...timers]) if (at <= now && timers.delete(id)) task();
	};
}

// The tier and the width on screen of each piece that is shown as coming, by tier.
export function comingPieces() {
	return [...game.shadowRoot.querySelectorAll(".tray .piece[data-tier]")]
		.map((piece) => ({ tier: Number(piece.dataset.tier), width: piece.getBoundingClientRect().width }))
		.sort((a, b) => a.tier - b.tier);
}

// What Help says: the controls that it lists, and how many keys and buttons it shows.
export function readHelp() {
	game.resume();
	press("menu");
	press("help");
	const all = (selector) => [...$("#card").querySelectorAll(selector)];
	const controls = all("tr").map((row) => row.dataset.control);
	return `${controls.join(" ")}; ${all("kbd:not(.pad)").length} keys, ${all("kbd.pad").length} buttons`;
}

// A stand-in for the Web Share API. It needs a gesture, and refuses as window.sheetRefusal says. The
// app behind it keeps only the first of a share's files, text and URL, in received.
export function fakeShareSheet() {
	navigator.canShare = (data) => ["files", "text", "url", "title"].some((key) => key in data);
	navigator.share = async (data) => {
		const refusal = navigator.userActivation.isActive ? window.sheetRefusal : "NotAllowedError";
		if (refusal) throw new DOMException("refused", refusal);
		window.received = data.files?.[0] ?? data.text ?? data.url;
	};
}
