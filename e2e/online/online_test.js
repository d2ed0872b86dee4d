import { $, game, sleep } from "../harness/helpers.js";

export { misfits } from "../menus/layout_test.js";
export { axeViolations } from "../menus/menus_wide_test.js";

// Plays to the end on a held display, with no help. Each hand plays another way.
export function playOut(hand = 0) {
	for (let i = 0; !game.state().over; i++) {
		game.drop(30 + ((hand * 7 + i * 37) % 40));
		display.run(6, 10);
	}
	display.run(3);
}

// The entries on the card, as the server's list would give them.
export const listed = () =>
	[...$("#card").querySelectorAll("[data-action^=entry-]")].map((entry) =>
		[".place", ".who", "b"].map((part) => entry.querySelector(part).textContent).join(" "),
	);

// A held display has no frames to wait for.
export async function resize(width, height) {
	const laidOut = new Promise((resolve) => new ResizeObserver(resolve).observe(game));
	game.style.cssText = `width: ${width}px; height: ${height}px; --accrete-font: Verdana, DejaVu Sans, sans-serif`;
	await laidOut;
	await sleep(0);
}

export const fetched = () => performance.getEntriesByType("resource").map(({ name }) => name);
