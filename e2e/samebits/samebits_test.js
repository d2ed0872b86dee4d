import { game } from "../harness/helpers.js";

// Plays the golden runs through the element, and returns their hashes.
export async function goldenHashes() {
	game.pause();
	const hashes = {};
	for (const { name, scene, mode, seed, drops, steps } of await (await fetch("/runs.json")).json()) {
		await (scene ? game.load(scene) : game.restart({ mode, seed }));
		for (const x of drops ?? []) {
			game.drop(x);
			game.step(steps);
		}
		game.step(steps);
		hashes[name] = game.state().hash;
	}
	return hashes;
}
