import { nextFrames } from "../harness/helpers.js";

// Drops a piece as soon as the game takes one, and returns the time of the frame after it.
export async function timeFirstDrop() {
	await customElements.whenDefined("accrete-game");
	const game = document.querySelector("accrete-game");
	await game.ready;
	while (!game.drop(50)) await nextFrames(1);
	await nextFrames(1);
	return performance.now();
}
