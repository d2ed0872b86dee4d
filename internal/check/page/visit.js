// Tells how far a page has got with its game.

import { game } from "./stage.js";

// Whether this is the document in which the game was found. A reload makes another.
export let visited = false;

export const sighting = () => ({
	parsed: document.readyState !== "loading",
	loaded: document.readyState === "complete",
	present: !!game(),
	defined: !!customElements.get("accrete-game"),
	frames: !!document.querySelector("iframe"),
	status: performance.getEntriesByType("navigation")[0]?.responseStatus,
});

// Waits for the game to run, and returns why it does not, or "".
export function awaitGame() {
	visited = true;
	return game().ready.then(
		() => "",
		(error) => error?.message || String(error),
	);
}
