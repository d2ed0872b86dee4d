import { $, game } from "../harness/helpers.js";

export function loseNotingTheLastSafeDrop() {
	game.pause();
	window.safe = 0;
	for (let i = 0; !game.state().over; i++) {
		const { step } = game.state();
		if (game.drop(10 + ((i * 37) % 80)) && !$("[data-danger]")) safe = step;
		game.step(70);
	}
}
