import { $, game } from "../harness/helpers.js";

// Runs a held display in real time, so that two pages keep up on a machine with no graphics card.
export function runInRealTime() {
	display.take();
	let last = performance.now();
	setInterval(() => {
		for (; last < performance.now(); last += 1000 / 60) display.run(1);
	}, 8);
}

export const board = (seat) => game.state().seats?.[seat];

export const banner = () => $("#room:not([data-look=none])")?.textContent ?? "";
