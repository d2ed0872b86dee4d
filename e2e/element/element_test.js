import { game } from "../harness/helpers.js";

// Keeps the element's events in log as they reach the document.
export function logEvents() {
	window.log = [];
	for (const type of ["drop", "merge", "over", "error"]) {
		document.addEventListener(`accrete-${type}`, ({ detail }) => log.push({ type, ...detail }));
	}
}

export function scrollToGameCountingShift() {
	window.shift = 0;
	new PerformanceObserver((list) => {
		for (const entry of list.getEntries()) shift += entry.value;
	}).observe({
		type: "layout-shift",
	});
	game.scrollIntoView();
}

// Keeps the details of accrete-change in changes.
export function logChanges() {
	window.changes = [];
	document.addEventListener("accrete-change", ({ detail }) => changes.push(detail));
}

// Says how the last accrete-change differs from the state, and whether any repeated the one before.
export function changeFaults() {
	const { mode, seed, score, drops, over, assisted } = game.state();
	const [told, want] = [
		changes.map((c) => JSON.stringify(c)),
		JSON.stringify({ mode, seed, score, drops, over, assisted }),
	];
	const repeats = told.filter((text, i) => text === told[i - 1]).map((text) => `twice: ${text}`);
	return told.at(-1) === want ? repeats : [`told ${told.at(-1)}, want ${want}`];
}

// A stand-in for the Page Visibility API: a hidden tab gets the event, and then no frames.
export function setTabHidden(hidden) {
	Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
	Object.defineProperty(document, "visibilityState", {
		value: hidden ? "hidden" : "visible",
		configurable: true,
	});
	document.dispatchEvent(new Event("visibilitychange"));
}

// A discarded tab gets no event after it was hidden, and finishes no write that was under way.
export function freezeUntilDiscarded() {
	addEventListener("pagehide", (event) => event.stopImmediatePropagation(), { capture: true });
	IDBDatabase.prototype.transaction = () => new Proxy({}, { get: () => neverAnswers });
}

const neverAnswers = new Proxy(() => {}, {
	get: (_, key) => (key === "then" ? undefined : neverAnswers),
	apply: () => neverAnswers,
});
