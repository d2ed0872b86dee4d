import { $, game } from "../harness/helpers.js";

// Runs a held display in real time, so that two pages keep up on a machine with no graphics card.
export function runInRealTime() {
	display.take();
	let last = performance.now();
	setInterval(() => {
		for (; last < performance.now(); last += 1000 / 60) {
			display.run(1);
			window.pace?.frame();
		}
	}, 8);
}

export const board = (seat) => game.state().seats?.[seat];

export const banner = () => $("#room:not([data-look=none])")?.textContent ?? "";

// Keeps in pace.evenSeconds the longest run of seconds in which a seat's board stepped in nearly every frame.
export function watchPace(seat) {
	let [frames, from, run] = [0, 0, 0];
	window.pace = {
		evenSeconds: 0,
		frame() {
			if (++frames % 60) return;
			const { step } = board(seat);
			// The seat that is ahead gives back one step in sixteen.
			run = step - from >= 56 ? run + 1 : 0;
			from = step;
			pace.evenSeconds = Math.max(pace.evenSeconds, run);
		},
	};
}
