// Plays the golden runs through the element, and exports their hashes.
await customElements.whenDefined("accrete-game");
const game = document.querySelector("accrete-game");
await game.ready;
game.pause();
export const hashes = {};
for (const { name, scene, mode, seed, drops, steps } of await (await fetch("/runs.json")).json()) {
	await (scene ? game.load(scene) : game.restart({ mode, seed }));
	for (const x of drops ?? []) {
		game.drop(x);
		game.step(steps);
	}
	game.step(steps);
	hashes[name] = game.state().hash;
}
