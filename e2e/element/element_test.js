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
