// Plays in a browser that no driver steers, and posts what it saw.
const report = (result) => fetch("/result", { method: "POST", body: JSON.stringify(result) });
for (const type of ["error", "unhandledrejection", "accrete-error"]) {
	addEventListener(type, (e) => report({ error: String(e.message ?? e.reason ?? e.detail.message) }));
}
const frame = () => new Promise(requestAnimationFrame);
const game = document.querySelector("accrete-game");
const canvas = () => game.shadowRoot.querySelector("canvas");
await game.ready;
if (!sessionStorage.colours) {
	await game.restart({ mode: "classic", seed: 1 });
	while (game.state().step < 60) await frame();
	// A canvas can be read only in the frame that drew it, so this is done while a piece falls.
	game.drop(10);
	const copy = new OffscreenCanvas(100, 100).getContext("2d");
	for (let i = 0; i < 3; i++) {
		await frame();
		copy.drawImage(canvas(), 0, 0, 100, 100);
	}
	const at = (x, y) => String(copy.getImageData(x, 100 - y, 1, 1).data);
	sessionStorage.colours = new Set([at(30, 8), at(50, 11), at(70, 6), at(90, 8)]).size;
	location.reload();
} else {
	report({
		colours: Number(sessionStorage.colours),
		bodies: game.state().bodies.length,
		seed: game.state().seed,
	});
}
