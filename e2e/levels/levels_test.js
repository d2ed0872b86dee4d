import { $, game } from "../harness/helpers.js";

// Drops on a held display, and lets the board rest each time. Unlike stepping, that is no assistance.
export function dropAndRest(...aims) {
	for (const x of aims) {
		display.run(6000);
		game.drop(x);
	}
	display.run(6000);
}

export const starsIn = (selector) => Number($(`${selector} .stars`).dataset.stars);

export const openLevels = () => $("#card").querySelectorAll(".stop:not([aria-disabled])").length;

export const fetchedLevels = () =>
	performance.getEntriesByType("resource").some(({ name }) => /levels/.test(name));
